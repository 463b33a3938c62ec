#include "panel_status.h"

#include <ctype.h>
#include <string.h>

#include "coinop/base/text.h"

/* The cabinet's font has capitals, and makers pad their names with spaces. */
static void make_caption(char *text)
{
	char *out = text;

	for (const char *in = text; *in; in++) {
		if (*in != ' ' || (out > text && in[1] != ' ' && in[1]))
			*out++ = (char)(isascii(*in) ? toupper(*in) : '?');
	}
	*out = '\0';
}

/* The name gives way, so that the line fits across the switch test. */
static void describe(const struct device_node *entry, char *out, size_t size)
{
	const size_t columns = 49;
	const char *seat = device_node_seat_name(entry);
	char name[sizeof(entry->node->name)];
	char origin[32] = "(own mapping)";

	if (!entry->mapped)
		text_format(origin, sizeof(origin),
		            entry->device->has_pins ? "(%.16s)" : "(%.16s profile)",
		            entry->profile.title);
	text_copy(name, sizeof(name), entry->node->name);
	make_caption(name);

	size_t room = columns - strlen(seat) - strlen(origin) - 2;
	if (strlen(name) > room) {
		char *space = memrchr(name, ' ', room + 1);

		*(space ? space : name + room) = '\0';
	}
	text_format(out, size, "%s %s %s", seat, name, origin);
	make_caption(out);
}

void panel_status_describe(struct panel_status *status, const struct device_list *list)
{
	make_caption(status->wizard.device);
	status->device_count = 0;
	for (int i = 0; i < MAX_DEVICES && status->device_count < PANEL_MAX_DEVICES; i++) {
		const struct device *device = &list->devices[i];

		if (device->node_count > 0)
			describe(device_list_main_node(list, device),
			         status->devices[status->device_count++], sizeof(*status->devices));
	}
}
