#include "overhear.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "unit.h"

static int real_stderr = -1;
static char heard[4096];

void overhear_start(void)
{
	int memory = memfd_create("overheard", 0);

	real_stderr = dup(STDERR_FILENO);
	assert_true(memory >= 0 && real_stderr >= 0 && dup2(memory, STDERR_FILENO) >= 0);
	close(memory);
}

const char *overhear_stop(void)
{
	ssize_t size = pread(STDERR_FILENO, heard, sizeof(heard) - 1, 0);

	dup2(real_stderr, STDERR_FILENO);
	close(real_stderr);
	heard[size > 0 ? size : 0] = '\0';
	fputs(heard, stderr);
	return heard;
}

int overhear_line_count(void)
{
	int count = 0;

	for (const char *at = heard; *at; at++)
		count += *at == '\n';
	return count;
}
