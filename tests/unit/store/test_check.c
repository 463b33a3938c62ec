/* What `coinop doctor` says of the store. */
#include <sys/stat.h>
#include <unistd.h>

#include "rig.h"

#define ANOTHER_USER 65534

static char said[4096];

static int count_failures(void)
{
	struct checkup checkup = {.out = fmemopen(said, sizeof(said), "w"), .area = "storage"};
	struct store_options options = rig_options();

	store_check(&options, &checkup);
	fclose(checkup.out);
	return checkup.failures;
}

TEST(a_check_creates_nothing_and_is_safe_beside_a_cabinet)
{
	assert_int_equal(count_failures(), 0);
	assert_contains(said, "will be made when the cabinet first runs");
	assert_contains(said, "synchronised");
	assert_int_equal(access(scratch_path("disk"), F_OK), -1);

	rig_open();
	rig_play(10);
	rig_play(20);
	rig_saved();
	assert_int_equal(count_failures(), 0);
	assert_contains(said, "is sound (plays: 2)");
	assert_contains(said, "a cabinet is running on it");
	rig_play(30);
	rig_saved();
}

TEST(damage_is_reported_with_a_remedy_and_left_alone)
{
	uint64_t before = file_fingerprint(scratch_write(RIG_DATABASE, "wreck"));

	scratch_write(RIG_DATABASE ".damaged-4", "");
	assert_int_equal(count_failures(), 1);
	assert_contains(said, "is damaged, or is not a database\n");
	assert_contains(said, "remedy: start the cabinet");
	assert_contains(said, "set aside as");
	assert_true(file_fingerprint(rig_path()) == before);
}

TEST(a_database_that_has_gone_is_not_taken_for_a_new_one)
{
	scratch_write(RIG_DATABASE ".backup-1", "");
	assert_int_equal(count_failures(), 1);
	assert_contains(said, "is missing, but has backups");
}

TEST(a_file_that_the_cabinet_cannot_write_is_named)
{
	rig_open();
	rig_close();

	/* Root can write anything, and asks on behalf of whoever owns the folder. */
	if (geteuid() == 0)
		assert_int_equal(chown(scratch_path("disk"), ANOTHER_USER, ANOTHER_USER), 0);
	assert_int_equal(chmod(rig_sibling(".lock"), 0444), 0);
	assert_true(count_failures() >= 1);
	assert_contains(said, "scores.db.lock\n");
	assert_contains(said, "remedy: sudo chown");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_check_creates_nothing_and_is_safe_beside_a_cabinet),
		rig_test(damage_is_reported_with_a_remedy_and_left_alone),
		rig_test(a_database_that_has_gone_is_not_taken_for_a_new_one),
		rig_test(a_file_that_the_cabinet_cannot_write_is_named),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
