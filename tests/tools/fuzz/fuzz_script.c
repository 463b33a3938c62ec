#include "coinop/model/controls.h"
#include "fuzz.h"
#include "replay/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct script script;
	struct error error;

	if (script_parse(&script, "in", (const char *)bytes, size, &error)) {
		for (size_t i = 0; i < script.count; i++)
			require(script_controls(&script, script.steps[i].tick).seats[0] <=
			        CONTROL_ALL);
	} else {
		require(strncmp(error.text, "in:", 3) == 0);
	}
	script_finish(&script);
	return 0;
}
