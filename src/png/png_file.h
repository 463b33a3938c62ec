/* PNG files to and from plain pixels. This is the only user of libpng. */
#pragma once

#include "art/image.h"

/*
 * Any legal PNG up to IMAGE_MAX_SIZE each way, from a regular file. Samples are taken as they are
 * stored, with no gamma or colour profile. Unless `width` is 0, a picture of any other size is
 * refused before it is decoded. A failure leaves the image zeroed.
 */
bool image_load(struct image *image, const char *path, int width, int height, struct error *error);

/* Takes a row of a picture of that size. By returning false with an error, it ends the scan. */
typedef bool image_row_taker(void *context, struct point size, int y, const uint32_t *pixels,
                             struct error *error);

/*
 * The same files, a row at a time and in little memory. An interlaced picture gives a row several
 * times, each with some of its pixels and the rest transparent.
 */
bool image_scan(const char *path, image_row_taker *take_row, void *context, struct error *error);

/* From a built-in file. The name is for errors. */
bool image_decode(struct image *image, const char *name, const void *bytes, size_t size,
                  struct error *error);

/* Writes an opaque PNG; the top byte of each pixel is ignored. */
bool image_save(const char *path, const uint32_t *pixels, int width, int height,
                struct error *error);
