/* The checksum is mended first, or no input would get past it. */
#include "cabinet/artwork.h"
#include "fuzz.h"
#include "replay/format.h"
#include "replay/replay.h"
#include "theme/folder.h"

/* Enough to reach play in any game, and still to try many inputs. */
#define MOST_TICKS 400

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	static struct artwork artwork;
	static struct play play;
	struct replay replay;
	struct error error;

	if (!artwork.sprites)
		require(artwork_load(&artwork, theme_art(NULL), &error) &&
		        play_init(&play, &error));

	uint8_t *mended = malloc(size + 1);
	require(mended);
	memcpy(mended, bytes, size);
	if (size >= FORMAT_CHECKSUM_SIZE) {
		size_t at = size - FORMAT_CHECKSUM_SIZE;

		for (uint32_t checksum = format_checksum(mended, at); at < size; checksum >>= 8)
			mended[at++] = (uint8_t)checksum;
	}
	if (replay_open(&replay, mended, size, &error)) {
		play_start(&play, game_kits_find(artwork.kits, replay.game), &replay.setup);
		require(play.setup.layout == replay.setup.layout);
		require(game_seats(play.kit->game) == replay.seats);
		while (play.ticks < MOST_TICKS && replay_tick(&replay, &play, NULL))
			continue;
		require(play.ticks <= replay.ticks && replay.ticks <= FORMAT_MAX_TICKS);
		replay_agrees(&replay, &play, &error);
	}
	free(mended);
	return 0;
}
