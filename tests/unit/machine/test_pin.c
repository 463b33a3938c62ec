/* The ways into the service menu of a whole cabinet that has a PIN. */
#include <linux/input.h>
#include <signal.h>

#include "app/machine/signals.h"
#include "rig.h"

TEST(the_switch_asks_for_it_and_the_signal_does_not)
{
	signals_listen();

	struct machine *machine = rig_start((const char *[]){"service.pin=2468", NULL});
	input_feed_key(machine->devices.input, KEY_F2, true);
	machine_tick(machine);
	assert_true(rig_is_on(machine, "pin"));
	raise(SIGUSR1);
	machine_tick(machine);
	assert_true(rig_is_on(machine, "service"));
	rig_stop(machine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(the_switch_asks_for_it_and_the_signal_does_not),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
