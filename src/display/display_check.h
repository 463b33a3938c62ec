/* Lets a test give `coinop doctor` a /sys and a /dev of its own. */
#pragma once

#include "display.h"

/* display_check(), with /sys and /dev looked for under `root`. */
void display_check_under(const char *root, const struct display_options *options,
                         struct checkup *checkup);
