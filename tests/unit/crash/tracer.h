/* Kills a process at a chosen system call, counted over all of its threads, through ptrace. */
#pragma once

#include <stdbool.h>

/*
 * Runs `action` in a child, and kills it as it enters its nth call that can change a disk. Returns
 * false if it made fewer, and succeeded. Writes to pages, which are most, count only if asked.
 */
bool tracer_kill_at(int nth, bool counts_pages, bool (*action)(void));
