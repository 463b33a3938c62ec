#include <unistd.h>

#include "app/machine/file_writer.h"
#include "os/clock.h"
#include "os/file.h"
#include "rig.h"

static struct file_writer writer;
static int64_t now_ns;

int64_t clock_now_ns(void)
{
	return now_ns;
}

static void save(const char *text)
{
	memcpy(writer.text.bytes, text, strlen(text));
	file_writer_save(&writer, strlen(text));
}

/* One tick starts a write, and the next collects it. */
static void pass_seconds(int seconds)
{
	now_ns += seconds * NS_PER_SECOND;
	file_writer_update(&writer);
	file_writer_update(&writer);
}

static void assert_holds(const char *text)
{
	struct error error;
	size_t size;
	char *bytes = file_read(scratch_path("state/menu.conf"), 64, &size, &error);

	assert_non_null(bytes);
	assert_string_equal(bytes, text);
	free(bytes);
}

/* A file in the place of the folder makes every write fail. */
static void fail_to_save(const char *text)
{
	struct error error;

	writer = (struct file_writer){0};
	scratch_write("state", "in the way");
	assert_true(file_writer_init(&writer, scratch_path("state/menu.conf"), &error));
	save(text);
	pass_seconds(0);
	assert_contains(writer.error.text, "state");
	assert_int_equal(unlink(scratch_path("state")), 0);
}

TEST(a_failed_write_is_tried_again_after_a_while)
{
	fail_to_save("first");
	pass_seconds(4);
	assert_contains(writer.error.text, "state");
	pass_seconds(1);
	assert_string_equal(writer.error.text, "");
	assert_holds("first");

	save("the latest");
	file_writer_finish(&writer);
	assert_holds("the latest");
}

TEST(a_failed_write_is_tried_again_at_the_end)
{
	fail_to_save("first");
	file_writer_finish(&writer);
	assert_holds("first");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(a_failed_write_is_tried_again_after_a_while),
		scratch_test(a_failed_write_is_tried_again_at_the_end),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
