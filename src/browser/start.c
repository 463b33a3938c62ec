/* Loads the pack, and lends the page memory. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "browser.h"
#include "gfx/recolor.h"

struct browser browser;

struct pack {
	const struct pack_record *first, *end;
};

static const struct pack_record *next_record(const struct pack_record *record)
{
	return (const void *)((const char *)(record + 1) + record->size +
	                      pack_padding(record->size));
}

static bool load_strip(void *context, const struct sprite_spec *spec, struct image *strip,
                       struct error *error)
{
	const struct pack *pack = context;
	const struct pack_record *record = pack->first;

	while (record < pack->end && strcmp(record->name, spec->file) != 0)
		record = next_record(record);
	if (record >= pack->end)
		return error_set(error, "the page lacks %s", spec->file);
	*strip = (struct image){spec->width * spec->frames, spec->height,
	                        error_calloc(record->size, error)};
	return strip->pixels && memcpy(strip->pixels, record + 1, record->size);
}

static void use_settings(const struct pack_settings *settings)
{
	struct house_rules *rules = &browser.rules;

	browser.settings = *settings;
	browser.mixer.music.volume = settings->music;
	rules->free_play = rules->price = 1;
	rules->lives = settings->lives;
	rules->difficulty = settings->difficulty;
	rules->continues = settings->continues;
	rules->attract_sound = settings->attract_sound;
	memcpy(rules->venue_name, settings->venue_name, sizeof(rules->venue_name));
	memcpy(rules->venue_message, settings->venue_message, sizeof(rules->venue_message));
}

/* The native binary may have games that this module lacks. */
static void offer_game(const struct game *game, const int32_t *options)
{
	if (!game)
		return;
	game_list_add(&browser.rules.games, game);
	memcpy(browser.rules.options[game_list_find(games_all(), game)], options,
	       sizeof(browser.rules.options[0]));
}

static bool use_record(const struct pack_record *record)
{
	const void *bytes = record + 1;

	if (record->kind == PACK_SETTINGS)
		use_settings(bytes);
	else if (record->kind == PACK_GAME)
		offer_game(games_find(record->name), bytes);
	else if (record->kind == PACK_COLORS)
		palette_use(bytes);
	else if (record->kind != PACK_PICTURE)
		return sound_add_clip(record, bytes);
	return true;
}

/* The pack may be freed afterwards. */
EXPORT("start") bool start(const void *bytes, size_t size)
{
	struct pack pack = {bytes, (const void *)((const char *)bytes + size)};

	setlocale(LC_CTYPE, "C.UTF-8"); /* wasi-libc ignores uselocale() */
	if (!games_register_built_in(&browser.error))
		return false;
	for (const struct pack_record *each = pack.first; each < pack.end;
	     each = next_record(each)) {
		if (!use_record(each))
			return false;
	}
	mixer_set_volume(&browser.mixer, 100);
	return artwork_load(&browser.artwork, (struct art_source){load_strip, &pack},
	                    &browser.error);
}

EXPORT("error") const char *last_error(void)
{
	return browser.error.text;
}

EXPORT("venue") const char *venue(void)
{
	return browser.rules.venue_name;
}

EXPORT("allocate") void *allocate(size_t size)
{
	return calloc(size + 1, 1);
}

EXPORT("release") void release(void *bytes)
{
	free(bytes);
}
