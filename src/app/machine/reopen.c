/*
 * Makes the machine again, for a restore, a setting that is read only at the start, or a game that
 * has been saved. The input lives on, and counts the coins that come meanwhile.
 */
#include "machine.h"

/* The last picture stays on the screen until the helper has replaced the files. */
static struct helper_reply restore(struct machine *machine)
{
	struct error error;

	if (!machine_close_files(machine, &error))
		log_error("%s", error.text);
	helper_link_proceed(&machine->helper);
	do
		systemd_notify_reopening("restoring");
	while (!helper_link_wait(&machine->helper, 1000));
	return machine->helper.reply;
}

struct machine *reopen(struct machine *machine, struct error *error)
{
	if (machine->watcher.has_changed && machine->helper.reply.state != HELPER_READY) {
		if (machine_reload_games(machine, error))
			return machine;
		machine_destroy(machine, ERROR_IGNORED);
		return NULL;
	}

	const struct invocation *invocation = machine->invocation;
	struct input *input = machine->devices.input;
	bool restoring = machine->helper.reply.state == HELPER_READY;
	struct helper_reply reply;

	machine->devices.input = NULL;
	systemd_notify_reopening("reopening");
	input_pause(input, systemd_notify_still_reopening);
	if (restoring)
		reply = restore(machine);
	log_info("opening the scores, the theme and the devices again, with the new settings");
	if (!machine_destroy(machine, error))
		log_error("%s", error->text);
	if (restoring && !invocation_reload(invocation, error))
		log_warning("%s; the settings stay as they were", error->text);
	invocation_reload_games(invocation);

	machine = machine_create(invocation, input, error);
	if (machine && restoring) {
		machine->helper.reply = reply;
		machine->facts.just_restored = true;
	}
	return machine;
}
