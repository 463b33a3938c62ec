#include "coinop/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(3, 0)
static bool format_args(char *out, size_t size, const char *format, va_list args)
{
	int length = vsnprintf(out, size, format, args);

	return length >= 0 && (size_t)length < size;
}

bool text_copy(char *out, size_t size, const char *text)
{
	return text_format(out, size, "%s", text);
}

bool text_format(char *out, size_t size, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	bool fitted = format_args(out, size, format, args);
	va_end(args);
	return fitted;
}

bool text_append(char *out, size_t size, const char *format, ...)
{
	size_t used = strlen(out);
	va_list args;

	va_start(args, format);
	bool fitted = format_args(out + used, size - used, format, args);
	va_end(args);
	return fitted;
}

struct text_value text_value(const char *format, ...)
{
	struct text_value value;
	va_list args;

	va_start(args, format);
	format_args(value.text, sizeof(value.text), format, args);
	va_end(args);
	return value;
}
