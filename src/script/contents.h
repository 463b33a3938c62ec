/* What a loaded script has. It is filled in while its file first runs, and then only read. */
#pragma once

#include <limits.h>

#include "art/image.h"
#include "coinop/art/sprite.h"
#include "coinop/model/tune.h"
#include "script.h"
#include "script/sandbox/sandbox.h"

#define SCRIPT_INTERFACE 1

#define MAX_MODULES 32
#define MAX_LUA_BYTES (256 << 10)
#define MAX_PIXELS (2 << 20)
#define MAX_FRAMES 256
#define MAX_SOUNDS 64
#define MAX_TONES 32
#define MAX_TUNES 16
#define MAX_HELP_LINES 8

#define NAME_SIZE 48
#define TEXT_SIZE (40 * 4 + 1)

enum origin {
	ORIGIN_FOLDER,
	ORIGIN_BINARY,
	ORIGIN_BUNDLE,
};

struct module {
	char file[NAME_SIZE];
	char *text;
	char *code; /* compiled, so that a game starts within a frame */
	size_t code_size;
};

struct script_sound {
	char name[NAME_SIZE];
	struct sound sound; /* if it has a name, that is the path of its file */
	struct tone tones[MAX_TONES];
};

struct script_tune {
	char name[NAME_SIZE];
	struct tune tune; /* likewise */
	struct track tracks[TUNE_MAX_TRACKS];
};

struct help_line {
	const struct sprite *sprite; /* or NULL */
	char text[TEXT_SIZE];
};

struct script {
	struct game game;
	struct game_kit kit;
	enum origin origin;
	char folder[PATH_MAX];
	char name[GAME_NAME_SIZE];
	char title[TEXT_SIZE], tagline[TEXT_SIZE], level_name[TEXT_SIZE];
	bool has_autopilot;
	int prints_left;
	struct script_faults *faults; /* while it is being loaded, else NULL */

	int module_count, lua_bytes;
	struct module modules[MAX_MODULES];
	int pixel_count;
	char sprite_files[GAME_MAX_SPRITES][GAME_NAME_SIZE + NAME_SIZE];
	struct sprite_spec specs[GAME_MAX_SPRITES];
	struct sprite sprites[GAME_MAX_SPRITES];
	const struct sprite *emblems; /* from here on, the script has not asked for them */
	int sound_count, tune_count;
	struct script_sound sounds[MAX_SOUNDS];
	struct script_tune tunes[MAX_TUNES];
	int help_count;
	struct help_line help[MAX_HELP_LINES];
	struct kept_text *texts;
};

/* In contents.c. A file's name is in lower case, and without the folder. */

struct script *script_create(const char *name, const char *folder, enum origin origin,
                             struct error *error);

/* A copy that lasts as long as the script. NULL without memory. */
char *script_keep_text(struct script *script, const char *text);

struct module *script_find_module(struct script *script, const char *file);
const struct sprite *script_find_sprite(const struct script *script, const char *file, int frames);
const char *script_sprite_file(const struct script *script, int index);

/* Each takes over the text or the strip, even if it fails. */
struct module *script_add_module(struct script *script, const char *file, char *text,
                                 struct error *error);
const struct sprite *script_add_sprite(struct script *script, const char *file, int frames,
                                       struct image strip, struct error *error);

/* In load.c. It runs the file and reads what that returns. It destroys a script with faults. */
struct script *script_survey(struct script *script, struct script_faults *faults);

/* In description.c. Reads the table that the file returned, and notes its faults. */
int script_read_description(lua_State *L);

/* In help.c. */
void script_draw_help(struct canvas *canvas, const struct game_art *art,
                      const struct game_setup *setup, int tick);

/* In bundle.c. Sets the kit's packed masks and its fingerprint. */
bool script_pack(struct script *script, struct error *error);
