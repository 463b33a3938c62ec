/* Strings in buffers of a fixed size. */
#pragma once

#include <stddef.h>

#include "coinop/base/util.h"

/* These three cut what does not fit, always terminate, and return whether it all fitted. */
bool text_copy(char *out, size_t size, const char *text);
bool text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
