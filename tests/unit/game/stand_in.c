#include "stand_in.h"

#include "coinop/base/hash.h"
#include "game/registry.h"

static void start(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	(void)masks;
	((struct stand_in_state *)state)->layout = setup->layout;
}

static void tick_seats(void *state, const struct game_masks *masks,
                       const uint8_t controls[SEAT_COUNT], struct game_events *events)
{
	struct stand_in_state *game = state;

	(void)masks, (void)events;
	HASH_INTS(&game->hash, controls[0], controls[1], game->layout);
}

static struct game_status status(const void *state)
{
	(void)state;
	return (struct game_status){.level = 1, .lives = 1};
}

static uint64_t hash(const void *state)
{
	return ((const struct stand_in_state *)state)->hash;
}

static const struct sprite_spec sprites[GAME_SPRITE_OWN];

struct game stand_in = {
	.name = "stand-in",
	.sprites = sprites,
	.sprite_count = GAME_SPRITE_OWN,
	.rules_version = 1,
	.portrait = true,
	.seats = 2,
	.state_size = sizeof(struct stand_in_state),
	.start = start,
	.tick_seats = tick_seats,
	.status = status,
	.hash = hash,
};

bool games_register_built_in(struct error *error)
{
	return games_register(&stand_in, error);
}
