/*
 * Decodes a PNG that may have come from anywhere.
 *
 * A small file can describe a great deal of work, in three ways, and each is refused cheaply.
 * Chunks that do not affect the pixels are skipped without being inflated. A large picture is
 * first read through with its rows thrown away, so one that is damaged never costs its memory.
 * And libpng inflates whatever follows the last row, so each row has a limit on its input.
 */
#include <fcntl.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "png_file.h"

#define SIGNATURE_BYTES 8
#define LARGE_PIXELS (512 * 512)
#define ROW_LIMIT_BYTES (IMAGE_MAX_SIZE * 24) /* three times the longest row */
#define REMEDY "save it again as a PNG from an image editor"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bytes B, G, R, A read as 0xAARRGGBB");

struct reader {
	const char *name;
	FILE *file;
	int wanted_width, wanted_height; /* 0 for any */
	size_t input_limit;
	bool validated; /* it is built in, or has been read to its end once */
	struct image *image;
	image_row_taker *take_row; /* if set, the image gets only its size */
	void *context;
	struct error *error;
};

struct palette {
	int count;
	uint32_t colors[PNG_MAX_PALETTE_LENGTH];
};

static bool reader_fail(struct reader *reader, const char *cause)
{
	if (ferror(reader->file))
		return file_fail(reader->name, "read", reader->error);
	return error_set(reader->error, "%s: %s; " REMEDY, reader->name, cause);
}

static void on_error(png_structp png, const char *message)
{
	struct reader *reader = png_get_error_ptr(png);

	error_format(reader->error, "%s: is a damaged PNG (%s); " REMEDY, reader->name, message);
	png_longjmp(png, 1);
}

/* libpng warns of what it can read past. Left to itself, it would print that. */
static void on_warning(png_structp png, const char *message)
{
	(void)png;
	(void)message;
}

static void on_read(png_structp png, png_bytep out, size_t size)
{
	struct reader *reader = png_get_io_ptr(png);

	if (png_get_io_state(png) & PNG_IO_CHUNK_DATA) {
		if (size > reader->input_limit)
			png_error(png, "far more data than its size needs");
		reader->input_limit -= size;
	}
	if (fread(out, 1, size, reader->file) != size) {
		reader_fail(reader, "is a truncated PNG");
		png_longjmp(png, 1);
	}
}

static bool check_size(struct reader *reader, uint32_t width, uint32_t height)
{
	if (width > IMAGE_MAX_SIZE || height > IMAGE_MAX_SIZE)
		return error_set(reader->error,
		                 "%s: is too large at %ux%u; the limit is %dx%d, so scale it down",
		                 reader->name, width, height, IMAGE_MAX_SIZE, IMAGE_MAX_SIZE);
	if (reader->wanted_width &&
	    ((int)width != reader->wanted_width || (int)height != reader->wanted_height))
		return error_set(reader->error, "%s: is the wrong size at %ux%u", reader->name,
		                 width, height);
	return true;
}

static void convert_to_argb(png_structp png)
{
	png_set_expand(png);
	png_set_strip_16(png); /* cut, not rounded: half stays half */
	png_set_gray_to_rgb(png);
	png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
	png_set_bgr(png);
}

/* It has no colours unless the picture is indexed. */
static struct palette get_palette(png_structp png, png_infop info)
{
	struct palette palette = {0};
	png_colorp colors = NULL;
	png_bytep alphas = NULL;
	int alpha_count = 0;

	if (png_get_color_type(png, info) != PNG_COLOR_TYPE_PALETTE)
		return palette;
	png_get_PLTE(png, info, &colors, &palette.count);
	png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
	for (int i = 0; i < palette.count; i++) {
		uint32_t alpha = i < alpha_count ? alphas[i] : 0xff;

		palette.colors[i] =
			alpha << 24 | colors[i].red << 16 | colors[i].green << 8 | colors[i].blue;
	}
	return palette;
}

/* libpng would do this, but it makes an index beyond the palette solid black, and so part of the
 * mask. */
static bool look_up(struct reader *reader, const struct palette *palette, int index,
                    struct point at, uint32_t *pixel)
{
	if (index >= palette->count)
		return error_set(reader->error,
		                 "%s: the pixel at %d,%d has index %d, beyond its palette "
		                 "of %d colours; save it as RGBA instead",
		                 reader->name, at.x, at.y, index, palette->count);
	*pixel = palette->colors[index];
	return true;
}

/* Each row starts with a byte for each pixel, and is expanded from its end. */
static bool apply_palette(struct reader *reader, const struct palette *palette)
{
	const struct image *image = reader->image;

	for (int y = 0; y < image->height; y++) {
		uint32_t *row = &image->pixels[y * image->width];

		for (int x = image->width - 1; x >= 0; x--) {
			if (!look_up(reader, palette, ((png_bytep)row)[x], (struct point){x, y},
			             &row[x]))
				return false;
		}
	}
	return true;
}

/* Gives the taker those pixels of a row that this pass has. Without interlacing, `pass` is -1. */
static bool hand_over(struct reader *reader, const struct palette *palette, const uint32_t *raw,
                      int y, int pass)
{
	struct point size = {reader->image->width, reader->image->height};
	int step = pass < 0 ? 1 : PNG_PASS_COL_OFFSET(pass);
	uint32_t row[IMAGE_MAX_SIZE];

	if (pass >= 0 && !PNG_ROW_IN_INTERLACE_PASS(y, pass))
		return true;
	memset(row, 0, size.x * sizeof(*row));
	for (int x = pass < 0 ? 0 : PNG_PASS_START_COL(pass); x < size.x; x += step) {
		if (palette->count == 0)
			row[x] = raw[x];
		else if (!look_up(reader, palette, ((png_const_bytep)raw)[x], (struct point){x, y},
		                  &row[x]))
			return false;
	}
	return reader->take_row(reader->context, size, y, row, reader->error);
}

/* Into the image if it has pixels, or to the taker if there is one, or else nowhere. */
static bool read_rows(struct reader *reader, png_structp png, png_infop info,
                      const struct palette *palette)
{
	const struct image *image = reader->image;
	int passes = png_set_interlace_handling(png);
	uint32_t raw[IMAGE_MAX_SIZE] = {0};
	uint32_t *spare = reader->take_row ? raw : NULL;

	png_read_update_info(png, info);
	for (int pass = 0; pass < passes; pass++) {
		for (int y = 0; y < image->height; y++) {
			uint32_t *row = image->pixels ? &image->pixels[y * image->width] : spare;

			reader->input_limit = ROW_LIMIT_BYTES;
			png_read_row(png, (png_bytep)row, NULL);
			if (spare && !hand_over(reader, palette, raw, y, passes > 1 ? pass : -1))
				return false;
		}
	}
	reader->input_limit = SIZE_MAX;
	png_read_end(png, NULL);
	return true;
}

/* Leaves the image without pixels after a scan, or the validation of a large picture. */
static bool read_picture(struct reader *reader, png_structp png, png_infop info)
{
	struct image *image = reader->image;

	reader->input_limit = SIZE_MAX;
	png_read_info(png, info);
	if (!check_size(reader, png_get_image_width(png, info), png_get_image_height(png, info)))
		return false;
	image->width = (int)png_get_image_width(png, info);
	image->height = (int)png_get_image_height(png, info);

	struct palette palette = get_palette(png, info);
	size_t area = (size_t)image->width * image->height;
	if (!reader->take_row && (reader->validated || area <= LARGE_PIXELS)) {
		image->pixels = calloc(area, sizeof(*image->pixels));
		if (!image->pixels)
			return error_set(reader->error, "%s: out of memory", reader->name);
	}
	if (image->pixels || reader->take_row)
		(palette.count > 0 ? png_set_packing : convert_to_argb)(png);
	reader->validated = read_rows(reader, png, info, &palette);
	return reader->validated &&
	       (palette.count == 0 || !image->pixels || apply_palette(reader, &palette));
}

static bool read_with_setjmp(struct reader *reader, png_structp png, png_infop info)
{
	if (setjmp(png_jmpbuf(png)))
		return false;
	png_set_read_fn(png, reader, on_read);
	png_set_sig_bytes(png, SIGNATURE_BYTES);
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
	png_set_chunk_malloc_max(png, 0);
	/* check_size() has the better message. */
	png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
	/* By default a damaged tRNS is dropped, which would make the whole mask solid. */
	png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
	return read_picture(reader, png, info);
}

static bool read_from_start(struct reader *reader)
{
	unsigned char signature[SIGNATURE_BYTES];

	if (fseek(reader->file, 0, SEEK_SET) != 0)
		return file_fail(reader->name, "read", reader->error);
	if (fread(signature, sizeof(signature), 1, reader->file) != 1 ||
	    png_sig_cmp(signature, 0, sizeof(signature)) != 0)
		return reader_fail(reader, "is not a PNG");

	png_structp png =
		png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, on_error, on_warning);
	png_infop info = png_create_info_struct(png);
	bool ok = info ? read_with_setjmp(reader, png, info)
	               : error_set(reader->error, "%s: out of memory", reader->name);

	png_destroy_read_struct(&png, &info, NULL);
	return ok;
}

/* Closes the file, which is NULL if it could not be opened. */
static bool read_image(struct reader *reader)
{
	bool ok = reader->file != NULL;

	*reader->image = (struct image){0};
	while (ok && !reader->image->pixels)
		ok = read_from_start(reader);
	if (!ok)
		image_finish(reader->image);
	if (reader->file)
		fclose(reader->file);
	return ok;
}

static FILE *open_regular(const char *path, struct error *error)
{
	/* Without O_NONBLOCK, opening a FIFO waits for a writer. */
	int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
	struct stat status;
	FILE *file = NULL;

	if (fd < 0 || fstat(fd, &status) != 0) {
		file_fail(path, "open", error);
	} else if (!S_ISREG(status.st_mode)) {
		error_format(error, "%s: is %s, not a PNG file", path,
		             S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
	} else {
		file = fdopen(fd, "rb");
		if (!file)
			error_format(error, "%s: out of memory", path);
	}
	if (!file && fd >= 0)
		close(fd);
	return file;
}

bool image_load(struct image *image, const char *path, int width, int height, struct error *error)
{
	struct reader reader = {
		.name = path,
		.file = open_regular(path, error),
		.wanted_width = width,
		.wanted_height = height,
		.image = image,
		.error = error,
	};

	return read_image(&reader);
}

bool image_scan(const char *path, image_row_taker *take_row, void *context, struct error *error)
{
	struct reader reader = {
		.name = path,
		.file = open_regular(path, error),
		.image = &(struct image){0},
		.take_row = take_row,
		.context = context,
		.error = error,
	};

	if (!reader.file)
		return false;

	bool ok = read_from_start(&reader);
	fclose(reader.file);
	return ok;
}

bool image_decode(struct image *image, const char *name, const void *bytes, size_t size,
                  struct error *error)
{
	/* fmemopen() takes no const, but in this mode it only reads. */
	union {
		const void *given;
		void *writable;
	} memory = {bytes};
	struct reader reader = {
		.name = name,
		.file = fmemopen(memory.writable, size, "rb"),
		.validated = true,
		.image = image,
		.error = error,
	};

	if (!reader.file)
		file_fail(name, "read", error);
	return read_image(&reader);
}
