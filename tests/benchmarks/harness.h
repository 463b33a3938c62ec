/*
 * What every benchmark program shares. A program checks that we and the peer agree, times both
 * with bench_time(), and prints each result with bench_report(). Only rows go to standard output.
 */
#pragma once

#include <stdint.h>

#include "os/cpu.h"

#define BENCH_MAX_TASKS 10

/* One pass over a contender's cases. A millisecond or so is best: few are then interrupted. */
struct bench_task {
	void (*run)(void *context);
	void *context;
	double median_ns; /* of one pass; set by bench_time() */
};

/* In the guest of bench-arm, a nanosecond is an instruction, and one round gives the exact count.
 */
bool bench_is_counted(void);

/* This thread's CPU time. */
int64_t bench_clock_ns(void);

/*
 * Runs the tasks in turn for at least 15 rounds, and at most about a second a task. The clock is
 * this thread's CPU time, so other programs disturb the result little, and all tasks alike.
 */
void bench_time(struct bench_task *tasks, int count);

/* Prints a row of bench.tsv. The unit is "ns", "us" or "ms". */
void bench_report(const char *name, double ours, double peer, const char *unit,
                  const char *peer_name);

/* The instruction set that the cabinet would use, COINOP_SIMD included. */
enum simd bench_simd(void);

/* Prints a line to standard error, and fails the program. */
_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1, 2);
