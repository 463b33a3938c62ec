/*
 * Writes JSON to a stream. It places the commas and escapes the strings, which may hold any bytes.
 * Each value takes a `key`, which is NULL in an array and at the top. A newline ends the document.
 */
#pragma once

#include <stdio.h>

#include "coinop/base/util.h"

#define JSON_MAX_DEPTH 4

enum json_container {
	JSON_OBJECT,
	JSON_ARRAY,
	JSON_ROWS, /* an array with a line for each element */
};

/* Set `out` and zero the rest. */
struct json {
	FILE *out;
	int depth;
	enum json_container open[JSON_MAX_DEPTH];
	bool is_empty; /* the innermost of those */
};

void json_begin(struct json *json, const char *key, enum json_container container);
void json_end(struct json *json);

/* NULL is written as null. */
void json_string(struct json *json, const char *key, const char *text);
void json_int(struct json *json, const char *key, int64_t number);
void json_bool(struct json *json, const char *key, bool value);

/* A number that the caller spells. */
void json_number(struct json *json, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
