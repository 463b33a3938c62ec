/* The JSON that `play` and `replay` print, and the browser's `coinop.replay()` gives. */
#pragma once

#include <stdio.h>

#include "game/play.h"

void play_report_result(const struct play *play, const char *simd, FILE *out);

/* One line of a trace, for the tick that has just run. */
void play_report_tick(const struct play *play, FILE *out);
