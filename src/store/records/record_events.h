/* Writes the entries that become rows of `events`: all that has to do with money. */
#pragma once

#include "record.h"

bool record_events(struct db *db, const struct stamp *stamp, const struct record *record);
