#include "machine_settings.h"

bool machine_settings_init(struct machine *machine, struct error *error)
{
	return settings_sync_init(&machine->settings_sync, machine->invocation, error);
}

void machine_settings_finish(struct machine *machine)
{
	settings_sync_finish(&machine->settings_sync);
}

const char *machine_settings_problem(const struct machine *machine)
{
	return machine->settings_sync.error.text;
}

void machine_settings_update(struct machine *machine, const struct cabinet_requests *requests)
{
	struct config *config = machine->invocation->config;
	struct error error;

	if (requests->setting_step)
		config_step(config, requests->setting_row, requests->setting_step);
	if (*requests->assignment && !config_change(config, requests->assignment, &error))
		log_warning("%s", error.text);
	if (settings_sync_update(&machine->settings_sync, &machine->leaderboard) ||
	    requests->setting_step || *requests->assignment)
		devices_apply(&machine->devices, config_settings(config));
}
