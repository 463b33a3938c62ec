#include "json.h"

#include <inttypes.h>
#include <stdarg.h>

#include "base/utf8.h"

static void write_string(const char *text, FILE *out)
{
	fputc_unlocked('"', out);
	while (*text) {
		int length = text_utf8_length(text);

		if (*text == '"' || *text == '\\')
			fputc_unlocked('\\', out);
		if (*text >= ' ' && *text <= '~')
			fputc_unlocked(*text, out);
		else if (length == 0)
			fputs(TEXT_REPLACEMENT, out);
		else if (text_is_control(text))
			fprintf(out, "\\u%04x", (uint8_t)text[length - 1]);
		else
			fwrite(text, 1, length, out);
		text += max_int(length, 1);
	}
	fputc_unlocked('"', out);
}

static void start_value(struct json *json, const char *key)
{
	if (json->depth > 0 && json->open[json->depth - 1] == JSON_ROWS)
		fputs_unlocked(json->is_empty ? "\n  " : ",\n  ", json->out);
	else if (json->depth > 0 && !json->is_empty)
		fputs_unlocked(", ", json->out);
	json->is_empty = false;
	if (key) {
		write_string(key, json->out);
		fputs_unlocked(": ", json->out);
	}
}

void json_begin(struct json *json, const char *key, enum json_container container)
{
	start_value(json, key);
	fputc_unlocked(container == JSON_OBJECT ? '{' : '[', json->out);
	json->open[json->depth++] = container;
	json->is_empty = true;
}

void json_end(struct json *json)
{
	enum json_container container = json->open[--json->depth];

	if (container == JSON_ROWS && !json->is_empty)
		fputc_unlocked('\n', json->out);
	fputc_unlocked(container == JSON_OBJECT ? '}' : ']', json->out);
	if (json->depth == 0)
		fputc_unlocked('\n', json->out);
	json->is_empty = false;
}

void json_string(struct json *json, const char *key, const char *text)
{
	start_value(json, key);
	if (text)
		write_string(text, json->out);
	else
		fputs("null", json->out);
}

void json_int(struct json *json, const char *key, int64_t number)
{
	json_number(json, key, "%" PRId64, number);
}

void json_bool(struct json *json, const char *key, bool value)
{
	start_value(json, key);
	fputs(value ? "true" : "false", json->out);
}

void json_number(struct json *json, const char *key, const char *format, ...)
{
	va_list args;

	start_value(json, key);
	va_start(args, format);
	vfprintf(json->out, format, args);
	va_end(args);
}
