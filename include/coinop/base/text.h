/* Strings in buffers of a fixed size. */
#pragma once

#include <stddef.h>

#include "coinop/base/util.h"

/* These three cut what does not fit, always terminate, and return whether it all fitted. */
bool text_copy(char *out, size_t size, const char *text);
bool text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

struct text_value {
	char text[512];
};

struct text_value text_value(const char *format, ...) PRINTF_LIKE(1, 2);

/* Formatted text that lasts until the end of its statement. It too is cut to fit. */
#define TEXT_OF(...) (text_value(__VA_ARGS__).text)
