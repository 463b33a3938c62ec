/*
 * All that decides a script's play, as bytes for the database: its Lua and its sprites' masks.
 * docs/recordings.md has the format. The hash of these bytes is the game's fingerprint.
 */
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "coinop/base/hash.h"
#include "coinop/gfx/palette.h"
#include "coinop/mask/mask.h"
#include "contents.h"

#define MAGIC SCRIPT_MAGIC "\1"
#define MAGIC_SIZE (sizeof(MAGIC) - 1)
#define KIND_LUA 'L'
#define KIND_SPRITE 'S'
#define SPRITE_HEADER_SIZE 6
#define DAMAGED "its stored script is damaged"

static void write_sprite(const struct sprite *sprite, FILE *out)
{
	const int header[] = {sprite->width, sprite->height, sprite->frames};

	for (int i = 0; i < ARRAY_LEN(header); i++) {
		fputc(header[i] >> 8, out);
		fputc(header[i] & 0xff, out);
	}
	for (int frame = 0; frame < sprite->frames; frame++) {
		for (int y = 0; y < sprite->height; y++) {
			uint64_t bits = 0;

			for (int x = 0; x < sprite->width; x += 8, bits >>= 8) {
				if (x % 64 == 0)
					mask_get_rows(&sprite->masks[frame], x, y, 1, &bits);
				fputc_unlocked((uint8_t)bits, out);
			}
		}
	}
}

bool script_pack(struct script *script, struct error *error)
{
	struct game_kit *kit = &script->kit;
	char *bytes = NULL;
	FILE *out = open_memstream(&bytes, &kit->packed_masks_size);

	if (!out)
		return error_set(error, "out of memory");
	fputs(MAGIC, out);
	for (int i = 0; i < script->module_count; i++)
		fprintf(out, "%c%s%c%s%c", KIND_LUA, script->modules[i].file, 0,
		        script->modules[i].text, 0);
	for (int i = GAME_SPRITE_OWN; i < script->game.sprite_count; i++) {
		fprintf(out, "%c%s%c", KIND_SPRITE, script_sprite_file(script, i), 0);
		write_sprite(&script->sprites[i], out);
	}

	bool failed = ferror(out) | fclose(out);

	kit->packed_masks = (uint8_t *)bytes;
	if (failed)
		return error_set(error, "out of memory");
	kit->fingerprint = HASH_START;
	hash_bytes(&kit->fingerprint, bytes, kit->packed_masks_size);
	return true;
}

struct reader {
	const uint8_t *next, *end;
};

/* NULL if there are not so many. */
static const uint8_t *take(struct reader *reader, size_t size)
{
	if (size > (size_t)(reader->end - reader->next))
		return NULL;
	reader->next += size;
	return reader->next - size;
}

static const char *take_text(struct reader *reader)
{
	size_t length = strnlen((const char *)reader->next, (size_t)(reader->end - reader->next));

	return (const char *)take(reader, length + 1);
}

static bool read_module(struct script *script, const char *file, struct reader *reader,
                        struct error *error)
{
	const char *text = take_text(reader);
	char *copy = text ? strdup(text) : NULL;

	return copy ? script_add_module(script, file, copy, error) != NULL
	            : error_set(error, DAMAGED);
}

static bool read_sprite(struct script *script, const char *file, struct reader *reader,
                        struct error *error)
{
	const uint8_t *header = take(reader, SPRITE_HEADER_SIZE);
	int width = header ? (int)bytes_big_endian(header, 2) : 0;
	int height = header ? (int)bytes_big_endian(header + 2, 2) : 0;
	int frames = header ? (int)bytes_big_endian(header + 4, 2) : 0;

	if (width < 1 || height < 1 || frames < 1 || frames > MAX_FRAMES ||
	    max_int(width * frames, height) > IMAGE_MAX_SIZE)
		return error_set(error, DAMAGED);

	int pitch = (width + 7) / 8;
	const uint8_t *bits = take(reader, (size_t)pitch * height * frames);

	if (!bits)
		return error_set(error, DAMAGED);

	struct image strip = {width * frames, height,
	                      error_calloc(sizeof(uint32_t) * width * frames * height, error)};

	for (int row = 0; strip.pixels && row < height * frames; row++, bits += pitch) {
		uint32_t *to = &strip.pixels[row % height * strip.width + row / height * width];

		for (int x = 0; x < width; x++)
			to[x] = bits[x / 8] >> x % 8 & 1 ? 0xff000000 | COLOR_STEEL_1 : 0;
	}
	return strip.pixels && script_add_sprite(script, file, frames, strip, error);
}

static bool read_files(struct script *script, struct reader reader, struct error *error)
{
	bool read = true;

	while (read && reader.next < reader.end) {
		int kind = *reader.next++;
		const char *file = take_text(&reader);

		if (!file || (kind != KIND_LUA && kind != KIND_SPRITE))
			return error_set(error, DAMAGED);
		read = (kind == KIND_LUA ? read_module : read_sprite)(script, file, &reader, error);
	}
	return read;
}

struct script *script_unpack(const struct play_result *play, struct error *error)
{
	struct reader reader = {play->masks, play->masks + play->masks_size};
	struct script_faults faults = {0};

	if (memcmp(take(&reader, MAGIC_SIZE), MAGIC, MAGIC_SIZE) != 0) {
		error_format(error, "its stored script is in a later format; upgrade coinop");
		return NULL;
	}

	struct script *script = script_create(play->game, play->game, ORIGIN_BUNDLE, error);

	if (!script || !read_files(script, reader, error)) {
		script_destroy(script);
		return NULL;
	}
	script = script_survey(script, &faults);
	if (!script)
		error_format(error, "its stored script fails: %s", faults.all[0].text);
	return script;
}
