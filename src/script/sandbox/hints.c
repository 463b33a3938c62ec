#include "hints.h"

#include <string.h>

#define ABSENT_NAMES                                                                               \
	" os io debug package coroutine utf8 load loadfile dofile pcall xpcall collectgarbage "    \
	"warn find match gmatch gsub dump pack packsize randomseed love btn "

static const struct {
	const char *part, *hint;
} habits[] = {
	{"near '!'", "Lua writes ~= for !=, and not for !"},
	{"syntax error near '+'", "Lua writes x = x + 1, and has no +="},
	{"syntax error near '-'", "Lua writes x = x - 1, and has no -="},
	{"nil value (field 'atan2')", "write math.atan(y, x)"},
	{"nil value (field 'pow')", "write x ^ y"},
	{"nil value (global 'unpack')", "write table.unpack"},
	{"arithmetic on a table value",
         "any metamethod for that must be there before setmetatable"},
};

struct text_value hint_for(const char *error)
{
	const char *quote = strstr(error, "a nil value (") ? strchr(error, '\'') : NULL;
	int length = quote ? (int)strcspn(quote + 1, "'") : 0;

	if (quote && strstr(ABSENT_NAMES, TEXT_OF(" %.*s ", length, quote + 1)))
		return text_value("; games do not have %.*s", length, quote + 1);
	for (int i = 0; i < ARRAY_LEN(habits); i++) {
		if (strstr(error, habits[i].part))
			return text_value("; %s", habits[i].hint);
	}
	return (struct text_value){""};
}
