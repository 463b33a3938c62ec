#include "catalogue.h"

#include <string.h>

#include "cabinet/artwork.h"
#include "gfx/fonts.h"

/* Modes of a game share files. A sound without a name cannot be replaced. */
static void add(struct catalogue *catalogue, struct item item)
{
	for (int i = 0; item.name && i < catalogue->count; i++) {
		if (strcmp(catalogue->items[i].name, item.name) == 0)
			return;
	}
	if (item.name && catalogue->count < CATALOGUE_MAX)
		catalogue->items[catalogue->count++] = item;
}

static void add_pictures(struct catalogue *catalogue, const struct sprite_spec *specs, int count)
{
	for (int i = 0; i < count; i++)
		add(catalogue, (struct item){ITEM_PICTURE, .name = specs[i].file});
}

static void add_sound(struct catalogue *catalogue, const struct sound *sound)
{
	add(catalogue, (struct item){ITEM_SOUND, sound->name, .sound = sound});
}

static void add_tune(struct catalogue *catalogue, const struct tune *tune)
{
	add(catalogue, (struct item){ITEM_TUNE, tune->name, .tune = tune});
}

static void add_game(struct catalogue *catalogue, const struct game *game)
{
	add_pictures(catalogue, game->sprites, game->sprite_count);
	for (int i = 0; i < game->sound_count; i++)
		add_sound(catalogue, &game->sounds[i]);
	for (int i = 0; i < game->tune_count; i++)
		add_tune(catalogue, game->tunes[i]);
}

void catalogue_init(struct catalogue *catalogue)
{
	*catalogue = (struct catalogue){0};
	add(catalogue, (struct item){ITEM_COLORS, .name = COLORS_FILE});
	add_pictures(catalogue, font_specs, FONT_COUNT);
	add_pictures(catalogue, cabinet_sprite_specs, CABINET_SPRITE_COUNT);
	for (const struct sound *const *sound = cabinet_sounds; *sound; sound++)
		add_sound(catalogue, *sound);
	for (const struct tune *const *tune = cabinet_tunes; *tune; tune++)
		add_tune(catalogue, *tune);
	for (int i = 0; i < games_count(); i++) {
		for (const struct game *game = games_at(i); game; game = game->previous)
			add_game(catalogue, game);
	}
}

const char *const *item_extensions(const struct item *item)
{
	static const char *const audible[] = {".wav", ".ogg", ".flac", NULL};
	static const char *const none[] = {"", NULL};

	return item->sound || item->tune ? audible : none;
}
