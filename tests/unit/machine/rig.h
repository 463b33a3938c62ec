/* The whole cabinet as `coinop run` assembles it, with no screen, on a database in scratch. */
#pragma once

#include "app/machine/machine.h"
#include "support/environment.h"
#include "support/scratch.h"
#include "support/unit.h"

/* Settings are "section.key=value", ended by NULL. */
struct machine *rig_start(const char *const *settings);

/* Changes one while it runs. The text must last. */
void rig_set(const char *setting);

/* Fails unless everything reached the disk. */
void rig_stop(struct machine *machine);

bool rig_is_on(const struct machine *machine, const char *screen);

/* Asks the database for one number. */
int64_t rig_query(const char *sql);
