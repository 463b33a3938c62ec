/* The virtual terminal that the cabinet runs on. */
#include <linux/kd.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rig.h"

static int report_fd;

static struct sim_card *sit_at_terminal(int number, bool on_stdin)
{
	sim.terminal = (struct sim_terminal){
		.number = number, .active = number, .on_stdin = on_stdin, .keyboard_mode = K_XLATE};
	return sim_add_monitor(320, 240, 60000);
}

static bool is_restored(void)
{
	return sim.terminal.display_mode == KD_TEXT && sim.terminal.keyboard_mode == K_XLATE &&
	       sim.terminal.switching.mode == VT_AUTO;
}

TEST(the_terminal_is_muted_and_blank_while_we_run_and_restored_after)
{
	for (int on_stdin = 0; on_stdin < 2; on_stdin++) {
		sim_reset();
		sit_at_terminal(3, on_stdin);
		rig_start();
		assert_int_equal(sim.terminal.display_mode, KD_GRAPHICS);
		assert_int_equal(sim.terminal.keyboard_mode, K_OFF);
		assert_true(rig.status->has_console);
		rig_stop();
		assert_true(is_restored());
	}
}

TEST(a_serial_line_is_left_alone)
{
	sit_at_terminal(64, true);
	sim.terminal.active = 1;
	rig_start();
	assert_true(rig.status->visible && rig.status->has_console && is_restored());
}

TEST(started_from_afar_it_leaves_the_keyboard_to_a_desktop_even_one_with_no_monitor)
{
	struct sim_card *card = sit_at_terminal(0, false);

	card->master_is_held = true;
	rig_start();
	assert_false(rig.status->has_console);
	sim_unplug(&card->connectors[0]);
	rig_run(1200);
	assert_false(rig.status->has_console);
	assert_contains(rig.status->screen, "holds /dev/dri/card0");

	card->master_is_held = false;
	rig_run(1200);
	assert_contains(rig.status->screen, "no monitor");
	assert_true(rig.status->has_console);
}

TEST(our_own_terminal_keeps_its_keyboard_behind_a_boot_splash)
{
	sit_at_terminal(1, true)->master_is_held = true;
	rig_start();
	assert_false(rig.status->visible);
	assert_true(rig.status->has_console);
}

TEST(someone_who_cannot_read_the_keyboard_keeps_ctrl_c)
{
	sit_at_terminal(1, true);
	sim.terminal.events_denied = true;
	rig_start();
	rig_run(2000);
	assert_int_equal(sim.terminal.keyboard_mode, K_XLATE);

	sim.terminal.events_denied = false;
	rig_run(1100);
	assert_int_equal(sim.terminal.keyboard_mode, K_OFF);
}

TEST(with_no_screen_the_console_stays_readable)
{
	sit_at_terminal(1, true)->denied = true;
	rig_start();
	assert_int_equal(sim.terminal.display_mode, KD_TEXT);
}

TEST(a_terminal_left_muted_by_a_kill_is_mended)
{
	sit_at_terminal(1, true);
	sim.terminal.keyboard_mode = K_OFF;
	sim.terminal.display_mode = KD_GRAPHICS;
	rig_start();
	rig_stop();
	assert_int_equal(sim.terminal.keyboard_mode, K_UNICODE);
	assert_int_equal(sim.terminal.display_mode, KD_TEXT);
}

TEST(switching_away_gives_up_the_card_and_switching_back_retakes_it)
{
	struct sim_card *card = sit_at_terminal(1, true);

	rig_start();
	rig_run(100);
	display_switch_terminal(rig.display, 2);
	rig_run(200);
	assert_int_equal(sim.terminal.active, 2);
	assert_false(rig.status->visible || rig.status->has_console);
	assert_contains(rig.status->screen, "Ctrl-Alt-F1");

	int probes = card->probes;
	sim.uevent = true;
	assert_in_range(rig_run(3000).ticks, 179, 181);
	assert_int_equal(card->probes, probes);

	sim.terminal.active = 1;
	rig_run(250);
	assert_true(rig.status->has_console);
	assert_int_equal(sim.terminal.display_mode, KD_GRAPHICS);
	rig_assert_shown(&card->shown, CANVAS_AREA);
}

TEST(started_behind_another_terminal_it_waits_its_turn)
{
	struct sim_card *card = sit_at_terminal(1, true);

	sim.terminal.active = 7;
	rig_start();
	rig_run(2000);
	assert_int_equal(card->probes, 0);
	assert_int_equal(rig_logged("another terminal is in front"), 1);
	sim.terminal.active = 1;
	rig_run(250);
	assert_true(rig.status->visible);
}

TEST(a_switch_that_is_asked_for_just_before_exit_still_happens)
{
	sit_at_terminal(1, true);
	rig_start();
	display_switch_terminal(rig.display, 2);
	rig_stop();
	assert_int_equal(sim.terminal.active, 2);
}

static void report_when_restored(void)
{
	if (is_restored() && write(report_fd, "!", 1) != 1)
		_exit(1);
}

TEST(a_crash_restores_the_terminal_and_still_ends_the_process)
{
	int ends[2], status = 0;
	char report = 0;

	sit_at_terminal(1, true);
	assert_int_equal(pipe(ends), 0);

	pid_t child = fork();
	if (child == 0) {
		setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
		signal(SIGABRT, SIG_DFL);
		rig_start();
		report_fd = ends[1];
		sim.terminal.on_change = report_when_restored;
		raise(SIGABRT);
		_exit(0);
	}
	close(ends[1]);
	assert_int_equal(read(ends[0], &report, 1), 1);
	assert_int_equal(waitpid(child, &status, 0), child);
	assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
	close(ends[0]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_terminal_is_muted_and_blank_while_we_run_and_restored_after),
		rig_test(a_serial_line_is_left_alone),
		rig_test(
			started_from_afar_it_leaves_the_keyboard_to_a_desktop_even_one_with_no_monitor),
		rig_test(our_own_terminal_keeps_its_keyboard_behind_a_boot_splash),
		rig_test(someone_who_cannot_read_the_keyboard_keeps_ctrl_c),
		rig_test(with_no_screen_the_console_stays_readable),
		rig_test(a_terminal_left_muted_by_a_kill_is_mended),
		rig_test(switching_away_gives_up_the_card_and_switching_back_retakes_it),
		rig_test(started_behind_another_terminal_it_waits_its_turn),
		rig_test(a_switch_that_is_asked_for_just_before_exit_still_happens),
		rig_test(a_crash_restores_the_terminal_and_still_ends_the_process),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
