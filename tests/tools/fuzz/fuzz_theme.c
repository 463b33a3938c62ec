/* The input is a theme's file, for a sprite of the size that it claims to have. */
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "fuzz.h"
#include "game/registry.h"
#include "os/file.h"
#include "theme/folder.h"

#define PNG_SIGNATURE_SIZE 8
#define PNG_WIDTH_AT 16

static char folder[] = "/tmp/coinop-fuzz-XXXXXX";
static char path[PATH_MAX];

static void remove_folder(void)
{
	unlink(path);
	rmdir(folder);
}

static uint32_t big_endian(const uint8_t *at)
{
	return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static uint32_t crc32_of(const uint8_t *bytes, size_t size)
{
	uint32_t crc = UINT32_MAX;

	for (size_t i = 0; i < size * 8; i++)
		crc = crc >> 1 ^ ((crc ^ (uint32_t)bytes[i / 8] >> i % 8) & 1 ? 0xedb88320 : 0);
	return ~crc;
}

/* Without right checksums, hardly any change would get past the first chunk. */
static void mend_chunks(uint8_t *bytes, size_t size)
{
	for (size_t at = PNG_SIGNATURE_SIZE; at + 12 <= size;) {
		size_t length = big_endian(bytes + at);

		if (length > size - at - 12)
			return;
		uint32_t crc = crc32_of(bytes + at + 4, length + 4);
		at += 8 + length;
		for (int shift = 24; shift >= 0; shift -= 8)
			bytes[at++] = (uint8_t)(crc >> shift);
	}
}

/* A real sprite of the size in the header, so that decoding goes on; else any. */
static struct sprite_spec spec_for(const uint8_t *bytes, size_t size)
{
	for (int game = 0; game < games_all()->count && size >= PNG_WIDTH_AT + 8; game++) {
		for (int i = 0; i < games_all()->all[game]->sprite_count; i++) {
			struct sprite_spec spec = games_all()->all[game]->sprites[i];

			if (big_endian(bytes + PNG_WIDTH_AT) ==
			            (uint32_t)(spec.width * spec.frames) &&
			    big_endian(bytes + PNG_WIDTH_AT + 4) == (uint32_t)spec.height)
				return spec;
		}
	}
	return games_all()->all[0]->sprites[GAME_SPRITE_LIFE];
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct sprite_spec spec = spec_for(bytes, size);
	struct theme theme = {.folder = folder, .listing = fopen("/dev/null", "we")};
	uint8_t *mended = malloc(size + 1);
	struct error error;

	if (!*path) {
		require(mkdtemp(folder) && atexit(remove_folder) == 0);
		text_format(path, sizeof(path), "%s/sprite.png", folder);
	}
	require(mended);
	mend_chunks(memcpy(mended, bytes, size), size);
	require(file_write(path, mended, size, &error));
	free(mended);

	spec.file = "sprite.png";
	struct sprite *sprite = sprites_load(&spec, 1, theme_art(&theme), &error);
	const char *problem = theme.problems[0].text;
	require(sprite || (strstr(problem, spec.file) && !strchr(problem, '\n')));
	require(theme.listing && fclose(theme.listing) == 0);
	sprites_destroy(sprite, 1);
	return 0;
}
