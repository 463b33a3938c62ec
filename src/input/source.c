#include "source.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <string.h>

#include "base/words.h"

int source_twin(int source)
{
	int distance = 2 * (ABS_HAT0X - ABS_X);

	if (source >= source_of_axis(ABS_X, false) && source <= source_of_axis(ABS_Y, true))
		return source + distance;
	if (source >= source_of_axis(ABS_HAT0X, false) && source <= source_of_axis(ABS_HAT0Y, true))
		return source - distance;
	return NO_SOURCE;
}

int source_parse(const char *word)
{
	char name[SOURCE_NAME_SIZE];
	int64_t number;

	if (!*word || !text_copy(name, sizeof(name), word))
		return NO_SOURCE;
	if (text_to_int(name, 1, KEY_MAX, &number))
		return (int)number;
	for (char *letter = name; *letter; letter++)
		*letter = (char)toupper((unsigned char)*letter);
	if (strncmp(name, "GPIO", 4) == 0 && text_to_int(name + 4, 0, GPIO_LINE_COUNT - 1, &number))
		return source_of_line((int)number);

	size_t last = strlen(name) - 1;
	if (name[last] == '-' || name[last] == '+') {
		int axis = libevdev_event_code_from_name_n(EV_ABS, name, last);

		if (axis < 0 || axis >= SOURCE_AXIS_COUNT)
			return NO_SOURCE;
		return source_of_axis(axis, name[last] == '+');
	}

	/* libevdev looks the name up among those of every type of event. */
	bool key = strncmp(name, "KEY_", 4) == 0 || strncmp(name, "BTN_", 4) == 0;
	int code = key ? libevdev_event_code_from_name(EV_KEY, name) : -1;
	return code > 0 && code < KEY_CNT ? code : NO_SOURCE;
}

void source_name(int source, char out[SOURCE_NAME_SIZE])
{
	if (source_is_button(source)) {
		const char *name =
			source < KEY_CNT ? libevdev_event_code_get_name(EV_KEY, source) : NULL;

		if (!name || !text_copy(out, SOURCE_NAME_SIZE, name))
			source_code(source, out);
		return;
	}

	int end = source - KEY_CNT;
	text_format(out, SOURCE_NAME_SIZE, "%s%c", libevdev_event_code_get_name(EV_ABS, end / 2),
	            end % 2 ? '+' : '-');
}

void source_code(int source, char out[SOURCE_NAME_SIZE])
{
	int end = source - KEY_CNT;

	if (source_is_line(source))
		text_format(out, SOURCE_NAME_SIZE, "GPIO%d", source_line(source));
	else if (source_is_button(source))
		text_format(out, SOURCE_NAME_SIZE, "%d", source);
	else
		text_format(out, SOURCE_NAME_SIZE, "%d%c", end / 2, end % 2 ? '+' : '-');
}

int source_next(const bool set[SOURCE_COUNT], int from)
{
	const bool *found = memchr(set + from, true, SOURCE_COUNT - from);

	return found ? (int)(found - set) : NO_SOURCE;
}
