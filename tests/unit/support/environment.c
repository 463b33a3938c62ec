#include "support/environment.h"

#include <stdlib.h>

#include "base/words.h"
#include "support/unit.h"

int environment_number(const char *name, int fallback)
{
	const char *text = getenv(name);
	int64_t number = fallback;

	assert_true(!text || text_to_int(text, 1, INT32_MAX, &number));
	return (int)number;
}
