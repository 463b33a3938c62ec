#include "device_dump.h"

#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>

#include "base/text_lines.h"
#include "base/words.h"
#include "evdev_node.h"

#define HEX_DIGITS "0123456789abcdefABCDEF"
#define BLANKS " \t"
#define LINE_SIZE 1024
#define MAX_WORDS 32
#define MAX_NODES 1000
#define COPY_AGAIN "copy /proc/bus/input/devices again, whole"

/* The words as they are printed: the highest first. */
struct bitmap {
	uint64_t words[MAX_WORDS];
	int count;
};

struct parser {
	struct node **end; /* of the list */
	struct node *node; /* the last in it */
	int node_count;
	int word_bits;
	bool keys_due; /* the node has said that it has keys, but not yet which */
};

/* The next line, less any indent or e-mail quoting; NULL at the end. */
static char *next_line(struct text_lines *lines, char buffer[LINE_SIZE])
{
	if (!text_lines_next(lines, buffer, LINE_SIZE))
		return NULL;
	return text_trim(buffer + strspn(buffer, BLANKS ">"));
}

/* What follows the prefix, or NULL. A space in the prefix stands for any number. */
static char *after(char *line, const char *prefix)
{
	for (; *prefix; prefix++) {
		if (*prefix == ' ')
			line += strspn(line, BLANKS);
		else if (*line++ != *prefix)
			return NULL;
	}
	return line;
}

static bool parse_bitmap(const char *text, struct bitmap *bitmap)
{
	for (bitmap->count = 0; *text; text += strspn(text, BLANKS)) {
		size_t digits = strspn(text, HEX_DIGITS);

		if (digits == 0 || digits > 16 || bitmap->count == MAX_WORDS)
			return false;
		bitmap->words[bitmap->count++] = strtoull(text, NULL, 16);
		text += digits;
	}
	return bitmap->count > 0;
}

/*
 * A bitmap is printed in longs with no leading zeros, so their size has to be inferred: from a word
 * too large for 32 bits, or a mouse or joystick with too few words to reach any button.
 */
static int infer_word_bits(struct text_lines lines)
{
	char buffer[LINE_SIZE];
	bool has_buttons = false;

	for (char *line; (line = next_line(&lines, buffer));) {
		const char *keys = after(line, "B: KEY=");
		struct bitmap bitmap;

		if (after(line, "H: Handlers="))
			has_buttons = strstr(line, "mouse") || strstr(line, "js");
		if (!after(line, "B: ") || !strchr(line, '=') ||
		    !parse_bitmap(strchr(line, '=') + 1, &bitmap))
			continue;
		for (int i = 0; i < bitmap.count; i++) {
			if (bitmap.words[i] > UINT32_MAX)
				return 64;
		}
		if (keys && has_buttons && bitmap.words[0] && bitmap.count <= BTN_MISC / 32)
			return 64;
	}
	return 32;
}

static bool has_bit(const struct bitmap *bitmap, int word_bits, int bit)
{
	int word = bitmap->count - 1 - bit / word_bits;

	return word >= 0 && bitmap->words[word] >> bit % word_bits & 1;
}

static bool take_bitmap(struct parser *parser, char *text, struct error *error)
{
	static const struct input_absinfo range = {.minimum = -1, .maximum = 1};
	struct libevdev *evdev = parser->node->evdev;
	const char *name = strsep(&text, "=");
	struct bitmap bitmap;

	if (!text || !parse_bitmap(text, &bitmap))
		return error_set(error, "this is no bitmap of hexadecimal words; " COPY_AGAIN);
	for (int bit = 0; bit < KEY_CNT; bit++) {
		if (!has_bit(&bitmap, parser->word_bits, bit))
			continue;
		if (strcmp(name, "KEY") == 0)
			libevdev_enable_event_code(evdev, EV_KEY, bit, NULL);
		else if (strcmp(name, "ABS") == 0 && bit < SOURCE_AXIS_COUNT)
			libevdev_enable_event_code(evdev, EV_ABS, bit, &range);
		else if (strcmp(name, "PROP") == 0)
			libevdev_enable_property(evdev, bit);
		else if (strcmp(name, "EV") == 0 && bit == EV_KEY)
			parser->keys_due = true;
	}
	parser->keys_due &= strcmp(name, "KEY") != 0;
	return true;
}

static bool parse_id(const char *line, const char *name, int *value)
{
	const char *field = strstr(line, name);
	const char *digits = field ? field + strlen(name) : "";

	*value = (int)strtol(digits, NULL, 16);
	return strspn(digits, HEX_DIGITS) == 4;
}

static bool end_node(struct parser *parser, struct error *error)
{
	if (parser->keys_due)
		return error_set(error, "the device above lacks its B: KEY= line; " COPY_AGAIN);
	if (parser->node)
		evdev_node_describe(parser->node);
	return true;
}

static bool begin_node(struct parser *parser, const char *line, struct error *error)
{
	int bus, vendor, product;

	if (!parse_id(line, "Bus=", &bus) || !parse_id(line, "Vendor=", &vendor) ||
	    !parse_id(line, "Product=", &product))
		return error_set(
			error,
			"this is not like I: Bus=0003 Vendor=0079 Product=0006; " COPY_AGAIN);
	if (parser->node_count == MAX_NODES)
		return error_set(error, "there are over %d devices; split the file", MAX_NODES);

	struct node *node = node_create("", error);
	if (!node)
		return false;
	*parser->end = parser->node = node;
	parser->end = &node->next;
	node->serial = parser->node_count++;
	node->evdev = libevdev_new();
	if (!node->evdev)
		return error_set(error, "out of memory");
	libevdev_set_name(node->evdev, "");
	libevdev_set_id_bustype(node->evdev, bus);
	libevdev_set_id_vendor(node->evdev, vendor);
	libevdev_set_id_product(node->evdev, product);
	return true;
}

static const char *unquoted(char *text)
{
	size_t length = strlen(text);

	if (length < 2 || text[0] != '"' || text[length - 1] != '"')
		return text;
	text[length - 1] = '\0';
	return text + 1;
}

static bool take_field(struct parser *parser, char *line, struct error *error)
{
	struct node *node = parser->node;
	char *value;

	if (!node)
		return error_set(error,
		                 "this device's first line, I: Bus=, is missing; " COPY_AGAIN);
	if ((value = after(line, "B: ")))
		return take_bitmap(parser, value, error);
	if ((value = after(line, "N: Name=")))
		libevdev_set_name(node->evdev, unquoted(value));
	else if ((value = after(line, "P: Phys=")))
		libevdev_set_phys(node->evdev, value);
	else if ((value = after(line, "U: Uniq=")))
		libevdev_set_uniq(node->evdev, value);
	else if (after(line, "H: ") && (value = strstr(line, "event")))
		text_format(node->path, sizeof(node->path), "/dev/input/%s",
		            strsep(&value, BLANKS));
	return true;
}

/* Whatever is no field, such as a shell's prompt, is passed over. */
static bool take_lines(struct parser *parser, struct text_lines *lines, struct error *error)
{
	char buffer[LINE_SIZE];
	bool after_bitmap = false, blank = true;

	for (char *line; (line = next_line(lines, buffer));) {
		struct bitmap rest;

		/* Some devices have control characters in their names. */
		if (lines->problem && strchr(line, '=') && !after(line, "N: Name=\""))
			return error_set(error, "%s", lines->problem);
		if (after_bitmap && parse_bitmap(line, &rest))
			return error_set(
				error, "a long line has been wrapped; join this to the one above");
		after_bitmap = after(line, "B: ");
		blank &= !*line;
		if (after(line, "I: ")) {
			if (!end_node(parser, error) || !begin_node(parser, line, error))
				return false;
		} else if (*line && strchr("NPUHB", *line) && line[1] == ':' &&
		           !take_field(parser, line, error)) {
			return false;
		}
	}
	if (!parser->node && !blank)
		return error_set(error, "no line up to here starts with I: Bus=; give a copy of "
		                        "/proc/bus/input/devices");
	return end_node(parser, error);
}

bool device_dump_parse(struct node **list, const char *file_name, const char *bytes, size_t size,
                       struct error *error)
{
	struct text_lines lines = text_lines_over(bytes, size);
	struct parser parser = {.end = list, .word_bits = infer_word_bits(lines)};

	*list = NULL;
	if (take_lines(&parser, &lines, error))
		return true;
	error_prefix(error, "%s:%d", file_name, lines.number);
	node_close_all(list);
	return false;
}
