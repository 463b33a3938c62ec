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

bool game_kit_load(struct game_kit *kit, const struct game *game, const struct fonts *fonts,
                   struct art_source source, struct error *error)
{
	struct sprite *sprites = sprites_load(game->sprites, game->sprite_count, source, error);

	*kit = (struct game_kit){
		.game = game,
		.art = {.sprites = sprites, .fonts = fonts, .context = game->context},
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

void game_kit_finish(struct game_kit *kit)
{
	if (kit->loaded) {
		sprites_destroy(kit->loaded, kit->game->sprite_count);
		free(kit->packed_masks);
	}
	*kit = (struct game_kit){0};
}

static const struct game_kit *find_same_art(const struct game_kit *kits, const struct game *game)
{
	while (kits && (kits->game->sprites != game->sprites ||
	                kits->game->sprite_count != game->sprite_count))
		kits = kits->next;
	return kits;
}

/* Modes with the same specs share their art. */
bool game_kits_add(struct game_kit **kits, const struct game *game, const struct fonts *fonts,
                   struct art_source source, struct error *error)
{
	const struct game_kit *same = game->kit ? game->kit : find_same_art(*kits, game);
	struct game_kit *kit = error_calloc(sizeof(*kit), error);
	bool loaded = true;

	if (!kit)
		return false;
	if (same) {
		*kit = *same;
		kit->game = game;
		kit->art.fonts = fonts;
		kit->art.context = game->context;
		kit->loaded = NULL;
	} else {
		loaded = game_kit_load(kit, game, fonts, source, error);
	}
	kit->next = *kits;
	*kits = kit;
	return loaded;
}

bool game_kits_load(struct game_kit **kits, const struct fonts *fonts, struct art_source source,
                    struct error *error)
{
	for (int i = 0; i < games_all()->count; i++) {
		for (const struct game *game = games_all()->all[i]; game; game = game->previous) {
			if (!game_kits_add(kits, game, fonts, source, error))
				return false;
		}
	}
	return true;
}

void game_kits_destroy(struct game_kit *kits)
{
	for (struct game_kit *next; kits; kits = next) {
		next = kits->next;
		game_kit_finish(kits);
		free(kits);
	}
}

const struct game_kit *game_kits_find(const struct game_kit *kits, const struct game *game)
{
	while (kits->game != game)
		kits = kits->next;
	return kits;
}

bool game_kit_matches(const struct game_kit *kit, uint64_t fingerprint)
{
	uint64_t hash = HASH_START;

	if (game_is_script(kit->game))
		return kit->fingerprint == fingerprint;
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
