/* Characters of UTF-8, and text that is safe to show. */
#pragma once

#include <uchar.h>

#include "coinop/base/text.h"

/* U+FFFD, which stands in for each byte that is not UTF-8. */
#define TEXT_REPLACEMENT "\xef\xbf\xbd"

/* The length of the UTF-8 character at `text`, or 0 if it is not valid or is the NUL. */
int text_utf8_length(const char *text);

/* The same, with its code point, which is 0 where the length is. */
int text_utf8_decode(const char *text, char32_t *code);

/* Whether the character at `text` is one that a terminal might obey: C0, DEL or C1. */
bool text_is_control(const char *text);

/* Puts '?' in place of control characters and broken UTF-8, so no terminal obeys the text. */
void text_make_printable(char *text);
