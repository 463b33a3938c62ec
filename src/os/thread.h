/* Threads that do the frame thread's waiting for it. */
#pragma once

#include <pthread.h>

#include "base/error.h"

/* The thread starts with signals from outside blocked, so that they reach the frame thread. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *context, struct error *error);

/*
 * For a thread that the frame thread has woken, before long work. The kernel's worker for that
 * frame's flip is woken later, and on the same CPU would wait its turn until the flip is missed.
 */
void thread_yield_to_flip(void);

/* For one whose work lasts into later frames: that worker then takes the CPU from it at once. */
void thread_run_behind_flips(void);
