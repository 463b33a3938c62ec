/*
 * Makes the machine again, for a restore or for a setting that is read only at the start. The input
 * alone lives on, and counts the coins that come meanwhile.
 */
#pragma once

#include "machine.h"

/* Destroys the machine, and returns the next one or NULL. */
struct machine *reopen(struct machine *machine, struct error *error);
