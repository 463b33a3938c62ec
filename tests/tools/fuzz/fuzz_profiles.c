/* Whatever was read is written back as text that reads without a problem. */
#include "fuzz.h"
#include "input/input.h"
#include "input/profile_file.h"

static void ignore(void *context, const char *text)
{
	(void)context, (void)text;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	static struct profile_set read, reread;
	static char text[INPUT_MAPPINGS_MAX_BYTES];
	struct profile_problems problems = {.report = ignore};

	read.count = reread.count = 0;
	profile_file_parse(&read, "first", (const char *)bytes, size, &problems);

	size_t length = profile_file_write(&read, text);
	problems.count = 0;
	profile_file_parse(&reread, "second", text, length, &problems);
	require(length < sizeof(text) - 1 && problems.count == 0 && reread.count <= read.count);
	return 0;
}
