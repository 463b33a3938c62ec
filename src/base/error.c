#include "error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void error_format(struct error *error, const char *format, ...)
{
	int cause = errno;
	va_list args;

	va_start(args, format);
	vsnprintf(error->text, sizeof(error->text), format, args);
	va_end(args);
	errno = cause;
}

void *error_calloc(size_t size, struct error *error)
{
	void *memory = calloc(1, size);

	if (!memory)
		error_format(error, "out of memory");
	return memory;
}
