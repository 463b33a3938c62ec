#include "game_kit.h"

#include <stdlib.h>

#include "coinop/art/sprite.h"
#include "coinop/base/hash.h"
#include "coinop/mask/mask.h"
#include "packed_masks.h"

static void hash_sprite(uint64_t *hash, const struct game_kit *kit, int index)
{
	const struct sprite_spec *spec = &kit->game->sprites[index];

	for (int frame = 0; spec->collides && frame < spec->frames; frame++)
		mask_hash(hash, &kit->art.masks.of[index][frame]);
}

static bool load_version(struct game_kit *kit, const struct game *game, const struct fonts *fonts,
                         struct art_source source, struct error *error)
{
	struct sprite *sprites = sprites_load(game->sprites, game->sprite_count, source, error);

	*kit = (struct game_kit){
		.game = game,
		.art = {.sprites = sprites, .fonts = fonts},
		.fingerprint = HASH_START,
		.loaded = sprites,
	};
	if (!sprites)
		return false;

	for (int i = 0; i < game->sprite_count; i++) {
		kit->art.masks.of[i] = game->sprites[i].collides ? sprites[i].masks : NULL;
		hash_sprite(&kit->fingerprint, kit, i);
	}
	return masks_pack(kit, error);
}

bool game_kit_load(struct game_kit *kit, const struct game *game, const struct fonts *fonts,
                   struct art_source source, struct error *error)
{
	while (kit && load_version(kit, game, fonts, source, error)) {
		game = game->previous;
		if (!game)
			return true;
		kit = kit->previous = error_calloc(sizeof(*kit), error);
	}
	return false;
}

bool game_kit_share(struct game_kit *kit, const struct game *game, const struct game_kit *owner)
{
	if (game->sprites != owner->game->sprites ||
	    game->sprite_count != owner->game->sprite_count || game->previous)
		return false;
	*kit = *owner;
	kit->game = game;
	kit->loaded = NULL;
	kit->previous = NULL;
	return true;
}

/* Returns the kit of the version before. */
static struct game_kit *finish_version(struct game_kit *kit)
{
	struct game_kit *previous = kit->previous;

	if (kit->loaded) {
		sprites_destroy(kit->loaded, kit->game->sprite_count);
		free(kit->packed_masks);
	}
	*kit = (struct game_kit){0};
	return previous;
}

void game_kit_finish(struct game_kit *kit)
{
	for (struct game_kit *old = finish_version(kit), *older; old; old = older) {
		older = finish_version(old);
		free(old);
	}
}

const struct game_kit *game_kit_version(const struct game_kit *kit, int rules_version)
{
	while (kit->game != game_version(kit->game, rules_version))
		kit = kit->previous;
	return kit;
}

bool game_kit_matches(const struct game_kit *kit, uint64_t fingerprint)
{
	uint64_t hash = HASH_START;

	for (int i = 0; hash != fingerprint && i < kit->game->sprite_count; i++)
		hash_sprite(&hash, kit, i);
	return hash == fingerprint;
}

struct game_setup game_default_setup(const struct game *game, uint64_t seed)
{
	struct game_setup setup = {
		.seed = seed,
		.rules_version = game->rules_version,
		.lives = 3,
		.difficulty = DIFFICULTY_NORMAL,
	};

	for (int i = 0; i < game->option_count; i++)
		setup.options[i] = game->options[i].fallback;
	return setup;
}
