#include "contents.h"

#include <stdlib.h>
#include <string.h>

#include "art/load.h"

struct kept_text {
	struct kept_text *next;
	char text[];
};

void script_faults_add(struct script_faults *faults, const struct error *fault)
{
	for (int i = 0; i < faults->count; i++) {
		if (strcmp(faults->all[i].text, fault->text) == 0)
			return;
	}
	if (faults->count < SCRIPT_MAX_FAULTS)
		faults->all[faults->count++] = *fault;
}

struct script *script_create(const char *name, const char *folder, enum origin origin,
                             struct error *error)
{
	struct script *script = error_calloc(sizeof(*script), error);

	if (!script)
		return NULL;
	script->origin = origin;
	script->emblems = script->sprites + GAME_MAX_SPRITES;
	text_copy(script->name, sizeof(script->name), name);
	text_copy(script->folder, sizeof(script->folder), folder);
	script->game = (struct game){
		.name = script->name,
		.title = script->title,
		.tagline = script->tagline,
		.level_name = script->level_name,
		.rules_version = SCRIPT_INTERFACE,
		.sprites = script->specs,
		.sprite_count = GAME_SPRITE_OWN,
		.context = script,
		.kit = &script->kit,
	};
	script->kit = (struct game_kit){&script->game, .art = {script->sprites, .context = script}};
	for (int i = 0; i < GAME_SPRITE_OWN; i++)
		script->specs[i].file = script->sprite_files[i];
	return script;
}

void script_destroy(struct script *script)
{
	if (!script)
		return;
	for (int i = 0; i < script->module_count; i++) {
		free(script->modules[i].text);
		free(script->modules[i].code);
	}
	for (int i = GAME_SPRITE_OWN; i < script->game.sprite_count; i++)
		sprite_finish(&script->sprites[i]);
	for (struct kept_text *next; script->texts; script->texts = next) {
		next = script->texts->next;
		free(script->texts);
	}
	free(script->kit.packed_masks);
	free(script);
}

const struct game *script_game(const struct script *script)
{
	return &script->game;
}

char *script_keep_text(struct script *script, const char *text)
{
	struct kept_text *kept = malloc(sizeof(*kept) + strlen(text) + 1);

	if (!kept)
		return NULL;
	kept->next = script->texts;
	script->texts = kept;
	return memcpy(kept->text, text, strlen(text) + 1);
}

struct module *script_find_module(struct script *script, const char *file)
{
	for (int i = 0; i < script->module_count; i++) {
		if (strcmp(script->modules[i].file, file) == 0)
			return &script->modules[i];
	}
	return NULL;
}

struct module *script_add_module(struct script *script, const char *file, char *text,
                                 struct error *error)
{
	if (script->module_count == MAX_MODULES ||
	    strlen(text) > (size_t)(MAX_LUA_BYTES - script->lua_bytes)) {
		error_format(error, "%s takes the game over its limit of %d KiB of Lua in %d files",
		             file, MAX_LUA_BYTES >> 10, MAX_MODULES);
		free(text);
		return NULL;
	}

	struct module *module = &script->modules[script->module_count++];

	script->lua_bytes += (int)strlen(text);
	text_copy(module->file, sizeof(module->file), file);
	module->text = text;
	return module;
}

const char *script_sprite_file(const struct script *script, int index)
{
	return script->sprite_files[index] + strlen(script->name) + 1;
}

const struct sprite *script_find_sprite(const struct script *script, const char *file, int frames)
{
	for (int i = GAME_SPRITE_OWN; i < script->game.sprite_count; i++) {
		if (script->specs[i].frames == frames &&
		    strcmp(script_sprite_file(script, i), file) == 0)
			return &script->sprites[i];
	}
	return NULL;
}

static bool check_sprite(const struct script *script, const char *file, int frames,
                         const struct image *strip, struct error *error)
{
	if (script->game.sprite_count == GAME_MAX_SPRITES ||
	    strip->width * strip->height > MAX_PIXELS - script->pixel_count)
		return error_set(error,
		                 "%s, at %dx%d, takes the game over its limit of %d pixels in %d "
		                 "pictures; the screen is only 320x240",
		                 file, strip->width, strip->height, MAX_PIXELS,
		                 GAME_MAX_SPRITES - 2 * GAME_SPRITE_OWN);
	return strip->width % frames == 0 ||
	       error_set(error, "%s is %d pixels wide, which does not divide into %d frames", file,
	                 strip->width, frames);
}

const struct sprite *script_add_sprite(struct script *script, const char *file, int frames,
                                       struct image strip, struct error *error)
{
	int index = script->game.sprite_count;

	if (!check_sprite(script, file, frames, &strip, error)) {
		image_finish(&strip);
		return NULL;
	}
	text_format(script->sprite_files[index], sizeof(*script->sprite_files), "%s/%s",
	            script->name, file);
	script->specs[index] = (struct sprite_spec){
		script->sprite_files[index], strip.width / frames, strip.height, frames, false};
	script->pixel_count += strip.width * strip.height;
	if (!sprite_init(&script->sprites[index], &script->specs[index], strip, error)) {
		sprite_finish(&script->sprites[index]);
		return NULL;
	}
	script->game.sprite_count++;
	return &script->sprites[index];
}
