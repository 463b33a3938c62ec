#include "random_player.h"

#include "coinop/model/controls.h"

#define STREAM 0x706c6179

uint8_t random_player_decide(struct random_player *player, uint64_t seed)
{
	static const uint8_t across[] = {0, CONTROL_LEFT, CONTROL_RIGHT};
	static const uint8_t along[] = {0, CONTROL_UP, CONTROL_DOWN};

	if (player->rng.state == 0)
		player->rng = rng_seeded(seed, STREAM);
	if (player->ticks_left-- == 0) {
		player->ticks_left = rng_range(&player->rng, 5, 60);
		player->stick = across[rng_range(&player->rng, 0, 2)];
		player->stick |= along[rng_range(&player->rng, 0, 2)];
		player->fires = rng_chance(&player->rng, 60);
	}
	return player->stick | (player->fires && player->ticks_left % 12 < 8 ? CONTROL_FIRE : 0);
}
