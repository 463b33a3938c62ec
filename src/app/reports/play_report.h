/* The JSON that `play` and `replay` print. */
#pragma once

#include <stdio.h>

#include "game/play.h"
#include "os/cpu.h"

void play_report_result(const struct play *play, enum simd simd);

/* One line of a trace, for the tick that has just run. */
void play_report_tick(const struct play *play, FILE *out);
