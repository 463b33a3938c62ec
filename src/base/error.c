#include "error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "coinop/base/text.h"

void error_format(struct error *error, const char *format, ...)
{
	int cause = errno;
	va_list args;

	va_start(args, format);
	vsnprintf(error->text, sizeof(error->text), format, args);
	va_end(args);
	errno = cause;
}

void error_prefix(struct error *error, const char *format, ...)
{
	struct error inner = *error;
	va_list args;

	va_start(args, format);
	vsnprintf(error->text, sizeof(error->text), format, args);
	va_end(args);
	text_append(error->text, sizeof(error->text), ": %s", inner.text);
}

void *error_calloc(size_t size, struct error *error)
{
	void *memory = calloc(1, size);

	if (!memory)
		error_format(error, "out of memory");
	return memory;
}
