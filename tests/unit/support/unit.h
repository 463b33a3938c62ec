/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* The signature of a test that needs no fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)

static inline void assert_contains_at(const char *text, const char *part, const char *file,
                                      int line)
{
	if (!strstr(text, part)) {
		print_error("\"%s\" lacks \"%s\"\n", text, part);
		_fail(file, line);
	}
}
