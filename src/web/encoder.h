/* Writes bytes into a page as base64, which no HTML or script can mistake for its own. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define ZLIB_CONST
#include <zlib.h>

void base64_write(const void *bytes, size_t size, FILE *out);

/* The same, deflated on the way. */
struct encoder {
	FILE *out;
	z_stream stream;
	unsigned char buffer[3 * 4096];
};

/* False without memory. */
bool encoder_start(struct encoder *encoder, FILE *out);
void encoder_write(struct encoder *encoder, const void *bytes, size_t size);
void encoder_finish(struct encoder *encoder);

/* The size of some bytes once they are deflated. */
int64_t encoder_measure(const void *bytes, size_t size);
