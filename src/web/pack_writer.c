#include "pack_writer.h"

#include <string.h>

#include "audio/decoder.h"
#include "coinop/base/hash.h"
#include "gfx/recolor.h"
#include "os/log.h"
#include "pack.h"
#include "theme/theme.h"

struct part {
	const void *bytes;
	size_t size;
};

static void write_parts(struct encoder *out, enum pack_kind kind, const char *name,
                        struct part head, struct part body)
{
	struct pack_record record = {kind, (uint32_t)(head.size + body.size), ""};

	text_copy(record.name, sizeof(record.name), name);
	encoder_write(out, &record, sizeof(record));
	encoder_write(out, head.bytes, head.size);
	encoder_write(out, body.bytes, body.size);
	encoder_write(out, &(uint32_t){0}, pack_padding(record.size));
}

static void write_record(struct encoder *out, enum pack_kind kind, const char *name,
                         const void *bytes, size_t size)
{
	write_parts(out, kind, name, (struct part){0}, (struct part){bytes, size});
}

/* Nothing of money, hours or the PIN goes into a page. */
static void choose_settings(struct pack_settings *packed, const struct settings *settings)
{
	const struct house_rules *rules = &settings->rules;

	memset(packed, 0, sizeof(*packed));
	packed->lives = rules->lives;
	packed->difficulty = rules->difficulty;
	packed->continues = rules->continues;
	packed->attract_sound = rules->attract_sound;
	packed->day_starts_minute = settings->day_starts_minute;
	packed->music = settings->audio.music;
	text_copy(packed->venue_name, sizeof(packed->venue_name), rules->venue_name);
	text_copy(packed->venue_message, sizeof(packed->venue_message), rules->venue_message);
	text_copy(packed->rude_initials, sizeof(packed->rude_initials), settings->rude_initials);
}

uint64_t web_settings_hash(const struct settings *settings)
{
	struct pack_settings packed;
	uint64_t hash = HASH_START;

	choose_settings(&packed, settings);
	hash_bytes(&hash, &packed, sizeof(packed));
	hash_bytes(&hash, settings->rules.options, sizeof(settings->rules.options));
	hash_text(&hash, settings->theme);
	for (int i = 0; i < settings->rules.games.count; i++)
		hash_text(&hash, settings->rules.games.all[i]->name);
	return hash;
}

static void write_settings(const struct settings *settings, struct encoder *out)
{
	const struct house_rules *rules = &settings->rules;
	struct pack_settings packed;

	choose_settings(&packed, settings);
	write_record(out, PACK_SETTINGS, "", &packed, sizeof(packed));
	for (int i = 0; i < rules->games.count; i++) {
		const struct game *game = rules->games.all[i];

		if (!game_is_script(game))
			write_record(out, PACK_GAME, game->name,
			             rules->options[game_list_find(games_all(), game)],
			             sizeof(rules->options[0]));
	}
}

static void write_colors(struct theme *theme, const struct item *item, struct encoder *out)
{
	uint32_t colors[PALETTE_SIZE];

	palette_use(NULL);
	if (theme_has_folder(theme))
		theme_load_item(theme, item, &(struct clips){0});
	for (int i = 0; i < PALETTE_SIZE; i++)
		colors[i] = palette_color(palette_entries[i].color);
	write_record(out, PACK_COLORS, "", colors, sizeof(colors));
}

static bool take_room(int64_t *room, int64_t size, const struct theme_files *files)
{
	if (size > *room) {
		log_info("%s: the page has no room for it, and keeps the built-in one",
		         files->paths[0].text);
		return false;
	}
	*room -= size;
	return true;
}

static bool write_picture(struct theme *theme, const struct item *item, int64_t *room,
                          struct encoder *out, struct error *error)
{
	const struct sprite_spec *spec = item->picture;
	size_t size = sizeof(uint32_t) * (size_t)(spec->width * spec->frames * spec->height);
	struct theme_files files = {0};
	struct image strip;

	if (theme_has_folder(theme))
		theme_find(theme, item, &files);
	if (!theme_art(theme).load(theme, spec, &strip, error))
		return false;
	if (files.count > 0 && !take_room(room, encoder_measure(strip.pixels, size), &files)) {
		image_finish(&strip);
		if (!theme_art(NULL).load(NULL, spec, &strip, error))
			return false;
	}
	write_record(out, PACK_PICTURE, spec->file, strip.pixels, size);
	image_finish(&strip);
	return true;
}

static void write_clip(const struct clip *clip, struct encoder *out)
{
	if (!clip->stream.decoder) {
		write_record(out, PACK_EFFECT, clip->name, clip->frames,
		             sizeof(*clip->frames) * (size_t)clip->frame_count);
		return;
	}

	struct encoded_tune tune = decoder_encoded(clip->stream.decoder);
	struct pack_loop loop = {(int32_t)tune.loop_start, (int32_t)tune.loop_end};

	write_parts(out, PACK_TUNE, clip->name, (struct part){&loop, sizeof(loop)},
	            (struct part){tune.bytes, tune.size});
}

/* A file is read whole, so its size is asked first. */
static void write_sound(struct theme *theme, const struct item *item, int64_t *room,
                        struct encoder *out)
{
	struct theme_files files;
	struct clips clips = {0};
	int64_t size = 0;

	theme_find(theme, item, &files);
	for (int i = 0; i < files.count; i++)
		size += path_stat(files.paths[i].text).st_size;
	if (size <= *room)
		theme_load_item(theme, item, &clips);
	if (take_room(room, size <= *room ? clips.bytes : size, &files) && clips.first)
		write_clip(clips.first, out);
	clips_finish(&clips);
}

bool pack_write(const struct web_contents *contents, struct encoder *out, struct error *error)
{
	struct theme *theme = contents->theme;
	int64_t room = contents->most_theme_bytes;

	write_settings(contents->settings, out);
	for (const struct item *item = catalogue_list(); item->name; item++) {
		if (item->kind == ITEM_COLORS)
			write_colors(theme, item, out);
		else if (item->picture && !write_picture(theme, item, &room, out, error))
			return false;
		else if (!item->picture && theme_has_folder(theme))
			write_sound(theme, item, &room, out);
	}
	return true;
}
