#include "harness.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "os/clock.h"

#define MIN_ROUNDS 15
#define MAX_ROUNDS 1000

bool bench_is_counted(void)
{
	return getenv("BENCH_COUNTED") != NULL;
}

int64_t bench_clock_ns(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

static int compare_times(const void *left, const void *right)
{
	int64_t a = *(const int64_t *)left;
	int64_t b = *(const int64_t *)right;

	return (a > b) - (a < b);
}

void bench_time(struct bench_task *tasks, int count)
{
	int64_t times_ns[BENCH_MAX_TASKS][MAX_ROUNDS];
	int64_t end_ns = bench_clock_ns() + count * NS_PER_SECOND;
	int most = bench_is_counted() ? 1 : MAX_ROUNDS;
	int rounds = 0;

	if (count > BENCH_MAX_TASKS)
		bench_fail("%d tasks are more than BENCH_MAX_TASKS", count);
	for (; rounds < most && (rounds < MIN_ROUNDS || bench_clock_ns() < end_ns); rounds++) {
		for (int i = 0; i < count; i++) {
			int64_t start_ns = bench_clock_ns();

			tasks[i].run(tasks[i].context);
			times_ns[i][rounds] = bench_clock_ns() - start_ns;
		}
	}
	for (int i = 0; i < count; i++) {
		int middle = rounds / 2;

		qsort(times_ns[i], rounds, sizeof(times_ns[i][0]), compare_times);
		tasks[i].median_ns = (double)times_ns[i][middle];
	}
}

void bench_report(const char *name, double ours, double peer, const char *unit,
                  const char *peer_name)
{
	double scale = 1;
	int decimals = 3;

	if (bench_is_counted()) {
		scale = *unit == 'm' ? NS_PER_MS : *unit == 'u' ? NS_PER_US : 1;
		decimals = *unit == 'n';
		unit = "instructions";
	}
	printf("%s\t%.*f\t%.*f\t%s\t%s\t%.2f\n", name, decimals, ours * scale, decimals,
	       peer * scale, unit, peer_name, peer / ours);
}

enum simd bench_simd(void)
{
	enum simd simd;
	struct error error;

	if (!simd_choose(&simd, &error))
		bench_fail("%s", error.text);
	return simd;
}

void bench_fail(const char *format, ...)
{
	va_list arguments;

	fprintf(stderr, "%s: ", program_invocation_short_name);
	va_start(arguments, format);
	vfprintf(stderr, format, arguments);
	va_end(arguments);
	fputc('\n', stderr);
	exit(EXIT_FAILURE);
}
