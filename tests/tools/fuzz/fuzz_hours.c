/* Any hours that are accepted read back the same from their standard spelling. */
#include "coinop/base/text.h"
#include "fuzz.h"
#include "venue/hours.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct hours hours = {0}, again = {0};
	struct error error;
	char spelling[512];
	char *text = strndup((const char *)bytes, size);

	if (hours_parse(text, &hours, &error)) {
		require(hours_format(&hours, spelling, sizeof(spelling)));
		require(hours_parse(spelling, &again, &error));
		require(memcmp(&hours, &again, sizeof(hours)) == 0);
		for (int i = 0; i < hours.count; i++)
			require(hours.spans[i].start + hours.spans[i].length <=
			        2 * MINUTES_PER_DAY);
	}
	hours_looks_like_rule(text);
	free(text);
	return 0;
}
