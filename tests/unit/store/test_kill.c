/* A cabinet that is killed at seeded moments while it saves. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "coinop/base/rng.h"
#include "rig.h"

#define KILLS 12

/* Sends a byte for each coin and play that the store has called durable. */
_Noreturn static void play_until_killed(int confirmations)
{
	rig_open();
	for (int64_t score = 1;; score++) {
		rig_money(LEDGER_COIN, 1, 10);
		uint64_t serial = rig_play(score);
		while (rig_view()->durable_serial < serial)
			usleep(100);
		if (write(confirmations, "", 1) != 1)
			_exit(1);
	}
}

static int count_until_killed(int delay_us)
{
	int ends[2];
	int count = 1;
	char byte;

	assert_int_equal(pipe(ends), 0);
	pid_t child = fork();
	assert_true(child >= 0);
	if (child == 0) {
		close(ends[0]);
		alarm(60);
		play_until_killed(ends[1]);
	}
	close(ends[1]);
	assert_int_equal(read(ends[0], &byte, 1), 1);
	usleep(delay_us);
	kill(child, SIGKILL);
	waitpid(child, NULL, 0);
	while (read(ends[0], &byte, 1) == 1)
		count++;
	close(ends[0]);
	return count;
}

TEST(all_that_was_confirmed_is_there_once)
{
	struct rng rng = rng_seeded(6, 0);
	int64_t plays = 0;

	for (int i = 0; i < KILLS; i++) {
		int64_t confirmed = plays + count_until_killed(rng_range(&rng, 0, 20000));

		assert_sql("PRAGMA integrity_check", "ok");
		plays = sql_number(rig_path(), "SELECT count(*) FROM play_history");
		assert_in_range(plays, confirmed, confirmed + 1);
		assert_true(sql_number(rig_path(), "SELECT count(*) FROM coins") >= plays);
		assert_sql("SELECT balance - 10 * (SELECT count(*) FROM coins) FROM cabinet_status",
		           "0");
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(all_that_was_confirmed_is_there_once),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
