/* Finds what the fonts would draw as '?', so that whoever wrote the text can be told. */
#pragma once

#include "base/error.h"

/* The first character of UTF-8, or stray byte, that the fonts lack. NULL if there is none. */
const char *text_first_undrawable(const char *text);

/* The error starts with `what`, and names that character and its code. */
bool text_check_drawable(const char *what, const char *text, struct error *error);
