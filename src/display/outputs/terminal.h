/*
 * The virtual terminal that we were started on, if any. Its keyboard is muted, so that play types
 * nothing, and the kernel asks before it switches away. It is put back on release and on a crash.
 * A process has one terminal, so this has no object; with none, every call does nothing.
 */
#pragma once

#include <stdbool.h>

void terminal_acquire(void);
void terminal_release(void);

/* Muting waits for the right to read every input device, which at boot may come late. */
void terminal_mute(void);

/* In graphics mode the console draws nothing. In text mode it shows why there is no picture. */
void terminal_set_graphics(bool graphics);

/* False from the moment that a switch away is asked for, until we are switched back to. */
bool terminal_is_ours(void);

/* Lets a switch that was asked for go ahead. Call it once the screen is closed. */
void terminal_yield(void);

void terminal_switch(int number);

/* Ours, from 1; 0 for none. */
int terminal_number(void);
