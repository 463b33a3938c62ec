/*
 * Puts an operator's backup in the database's place. No restore undoes the money that came in or
 * was collected, the cabinet's runs, or the end of a tournament: assets/sqlite/merge-*.sql add
 * those to the backup, matching records by their uids.
 */
#pragma once

#include <limits.h>

#include "store/store.h"

struct restore_report {
	char kept[PATH_MAX]; /* the new name of the old database, or "" if there was none */
	char summary[320];   /* sentences on what was kept and what was set aside */
};

/*
 * The copy is checked, and takes the database's owner and mode. Fails if a cabinet is running on
 * it. `copy_terms` are for a copy from an older release.
 */
bool store_restore(const struct store_options *options, const char *copy,
                   const struct store_terms *copy_terms, struct restore_report *report,
                   struct error *error);
