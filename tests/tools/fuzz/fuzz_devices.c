/* A dump gives a list of nodes or an error, and never both. */
#include "fuzz.h"
#include "input/device_dump.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct error error = {""};
	struct node *nodes;

	if (!device_dump_parse(&nodes, "devices", (const char *)bytes, size, &error))
		require(!nodes && *error.text);
	for (const struct node *node = nodes; node; node = node->next)
		require((node->kind == NODE_OTHER) == (node->reason != NULL));
	node_close_all(&nodes);
	return 0;
}
