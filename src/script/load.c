/* Loads a script, and finds every fault that shows before it is played. */
#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "audio/clips.h"
#include "base/embedded.h"
#include "files.h"
#include "instance.h"
#include "os/file.h"
#include "png/png_file.h"

#define MOST_PRINTS 1000
#define PLAIN_LIFE "script/life.png"

bool script_name(const char *folder, char name[GAME_NAME_SIZE], struct error *error)
{
	struct path path = path_copy(folder);
	size_t length = strlen(folder);

	if (S_ISREG(path_stat(folder).st_mode))
		return error_set(error, "%s: is a file; name the game's folder", folder);
	while (length > 1 && path.text[length - 1] == '/')
		path.text[--length] = '\0';
	if (*basename(path.text) == '.' && !realpath(folder, path.text))
		return file_fail(folder, "open", error);

	const char *own = basename(path.text);
	bool is_valid = isalpha((unsigned char)*own) && text_copy(name, GAME_NAME_SIZE, own);

	for (char *at = name; is_valid && *at; at++) {
		*at = (char)tolower((unsigned char)*at);
		is_valid = isalnum((unsigned char)*at) || strchr("-_", *at);
	}
	return is_valid ||
	       error_set(error,
	                 "%s: the folder's name is the game's; rename it to a letter and "
	                 "at most %d more of a to z, 0 to 9, - and _",
	                 folder, GAME_NAME_SIZE - 2);
}

/* With no logo.png the cabinet shows the title, and with no life.png a heart. */
static bool load_emblem(struct script *script, int index, const char *file, struct point most,
                        struct error *error)
{
	const struct embedded_file *plain =
		index == GAME_SPRITE_LIFE ? embedded_find(PLAIN_LIFE) : NULL;
	const struct sprite *sprite = script_find_sprite(script, file, 1);
	bool is_own = sprite || files_has(script, file);
	struct image image;

	if (!is_own && !plain)
		return true;
	if (!sprite) {
		if (!(is_own ? files_read_picture(script, file, &image, error)
		             : image_decode(&image, PLAIN_LIFE, plain->bytes, plain->size, error)))
			return false;
		sprite = script_add_sprite(script, file, 1, image, error);
	}
	if (!sprite) {
		error_prefix(error, "%s", script->folder);
		return false;
	}
	script->sprites[index] = *sprite;
	script->specs[index] = script->specs[sprite - script->sprites];
	return (sprite->width <= most.x && sprite->height <= most.y) ||
	       error_set(error, "%s/%s: is %dx%d; make it at most %dx%d", script->folder, file,
	                 sprite->width, sprite->height, most.x, most.y);
}

static void run_once(struct script *script, struct script_faults *faults)
{
	struct game_setup setup = game_default_setup(&script->game, 0);
	struct instance instance = {0};

	script->faults = faults;
	instance_load(&instance, script, &setup);
	sandbox_call(&instance.sandbox, (struct sandbox_call){"loading", script_read_description,
	                                                      .budget = SCRIPT_FRAME_STEPS});
	if (instance.sandbox.failed)
		script_faults_add(faults, &instance.sandbox.failure);
	sandbox_close(&instance.sandbox);
	script->faults = NULL;
}

struct script *script_survey(struct script *script, struct script_faults *faults)
{
	int known = faults->count;
	struct error error;

	run_once(script, faults);
	/* The emblems come after, since they are no part of the rules. */
	script->emblems = &script->sprites[script->game.sprite_count];
	if (!script_pack(script, &error))
		script_faults_add(faults, &error);
	if (!load_emblem(script, GAME_SPRITE_LOGO, "logo.png", (struct point){150, 48}, &error))
		script_faults_add(faults, &error);
	if (!load_emblem(script, GAME_SPRITE_LIFE, "life.png", (struct point){12, 10}, &error))
		script_faults_add(faults, &error);
	if (faults->count == known)
		return script;
	script_destroy(script);
	return NULL;
}

static bool has_main(const struct script *script, struct error *error)
{
	DIR *listing = opendir(script->folder);

	if (!listing)
		return file_fail(script->folder, "open", error);
	closedir(listing);
	if (files_has(script, SCRIPT_MAIN))
		return true;
	files_blame_missing(script, SCRIPT_MAIN, error);
	if (path_exists(path_format("%s/%s/" SCRIPT_MAIN, script->folder, script->name).text))
		text_append(error->text, sizeof(error->text), "; move the files up from %s/%s",
		            script->folder, script->name);
	if (files_has(script, "main.lua"))
		text_append(error->text, sizeof(error->text), "; rename main.lua");
	error_prefix(error, "%s", script->folder);
	return false;
}

struct script *script_load(const char *folder, bool prints, struct script_faults *faults)
{
	char name[GAME_NAME_SIZE];
	struct error error;
	struct script *script = script_name(folder, name, &error)
	                                ? script_create(name, folder, ORIGIN_FOLDER, &error)
	                                : NULL;

	if (!script || !has_main(script, &error)) {
		script_faults_add(faults, &error);
		script_destroy(script);
		return NULL;
	}
	for (size_t end = strlen(script->folder); script->folder[end - 1] == '/';)
		script->folder[--end] = '\0';
	script->prints_left = prints ? MOST_PRINTS : 0;
	return script_survey(script, faults);
}

struct script *script_load_built_in(const char *name, struct script_faults *faults)
{
	struct error error;
	struct script *script = script_create(name, name, ORIGIN_BINARY, &error);

	if (!script)
		script_faults_add(faults, &error);
	return script ? script_survey(script, faults) : NULL;
}

void script_load_sounds(const struct script *script, struct clips *clips,
                        struct script_faults *faults)
{
	for (int i = 0; i < script->sound_count + script->tune_count; i++) {
		bool is_tune = i >= script->sound_count;
		const char *path = is_tune ? script->tunes[i - script->sound_count].tune.name
		                           : script->sounds[i].sound.name;
		struct error error;

		if (path &&
		    !clips_load(clips, path, is_tune ? CLIP_TUNE : CLIP_EFFECT, path, &error))
			script_faults_add(faults, &error);
	}
}
