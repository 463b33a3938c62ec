#include "coinop/model/controls.h"
#include "fuzz.h"
#include "replay/inputs.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct inputs inputs;
	struct error error;

	if (inputs_parse(&inputs, "in", (const char *)bytes, size, &error)) {
		for (size_t i = 0; i < inputs.count; i++)
			require(inputs_controls(&inputs, inputs.steps[i].tick).seats[0] <=
			        CONTROL_ALL);
	} else {
		require(strncmp(error.text, "in:", 3) == 0);
	}
	inputs_finish(&inputs);
	return 0;
}
