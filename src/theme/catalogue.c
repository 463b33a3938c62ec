#include "catalogue.h"

#include <string.h>

#include "cabinet/artwork.h"
#include "gfx/fonts.h"

static struct item items[CATALOGUE_MAX + 1];
static int item_count;

/* Modes of a game share files. A sound without a name cannot be replaced. */
static void add(struct item item)
{
	for (int i = 0; item.name && i < item_count; i++) {
		if (strcmp(items[i].name, item.name) == 0)
			return;
	}
	if (item.name && item_count < CATALOGUE_MAX)
		items[item_count++] = item;
}

static void add_pictures(const struct sprite_spec *specs, int count)
{
	for (int i = 0; i < count; i++)
		add((struct item){ITEM_PICTURE, specs[i].file, .picture = &specs[i]});
}

static void add_sound(const struct sound *sound)
{
	add((struct item){ITEM_SOUND, sound->name, .sound = sound});
}

static void add_tune(const struct tune *tune)
{
	add((struct item){ITEM_TUNE, tune->name, .tune = tune});
}

/* A script's art and sound are changed in its own folder. */
static void add_game(const struct game *game)
{
	if (game_is_script(game))
		return;
	add_pictures(game->sprites, game->sprite_count);
	for (int i = 0; i < game->sound_count; i++)
		add_sound(&game->sounds[i]);
	for (int i = 0; i < game->tune_count; i++)
		add_tune(game->tunes[i]);
}

const struct item *catalogue_list(void)
{
	item_count = 0;
	add((struct item){ITEM_COLORS, .name = COLORS_FILE});
	add_pictures(font_specs, FONT_COUNT);
	add_pictures(cabinet_sprite_specs, CABINET_SPRITE_COUNT);
	for (const struct sound *const *sound = cabinet_sounds; *sound; sound++)
		add_sound(*sound);
	for (const struct tune *const *tune = cabinet_tunes; *tune; tune++)
		add_tune(*tune);
	for (int i = 0; i < games_all()->count; i++) {
		for (const struct game *game = games_all()->all[i]; game; game = game->previous)
			add_game(game);
	}
	items[item_count].name = NULL;
	return items;
}

const char *const sound_extensions[] = {".wav", ".ogg", ".flac", ".mp3", ".opus", ".oga", NULL};

const char *const *item_extensions(const struct item *item)
{
	static const char *const none[] = {"", NULL};

	return item->sound || item->tune ? sound_extensions : none;
}
