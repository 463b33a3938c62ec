/* Keeps a running cabinet's settings and their files in step, in both directions. */
#pragma once

#include "machine.h"

bool machine_settings_init(struct machine *machine, struct error *error);

/* Makes a last try at anything unsaved. */
void machine_settings_finish(struct machine *machine);

/* For every tick. */
void machine_settings_update(struct machine *machine, const struct cabinet_requests *requests);

/* Why the menu's changes are not saved, or "". */
const char *machine_settings_problem(const struct machine *machine);
