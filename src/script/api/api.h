/*
 * The table `coinop` and its five types, which docs/lua.md describes. Coordinates are the field's,
 * and may be any number: they are rounded down, and held within REACH so that no sum overflows.
 */
#pragma once

#include "coinop/mask/mask.h"
#include "script/instance.h"

#define REACH 16000

struct api_function {
	const char *name; /* NULL ends a list */
	lua_CFunction run;
	enum phase phases;
};

/* A value of one is a handle: a pointer, with a table of its fields. */
struct api_type {
	const char *name;
	const struct api_function *methods;
	bool is_collected; /* its object is from sandbox_push_object() */
};

extern const struct api_function rules_functions[], drawing_functions[], sound_functions[];
extern const struct api_type sprite_type, sound_type, tune_type, group_type, terrain_type;
int api_sprite(lua_State *L);
int api_group(lua_State *L);
int api_terrain(lua_State *L);
int api_random(lua_State *L);
int api_require(lua_State *L);

void api_open(lua_State *L);

/* Pushes what the file returns. */
void api_run_module(lua_State *L, const char *file);

/* Notes a fault of a script that is being loaded, which goes on so that all are found. */
void api_note_fault(lua_State *L, const char *text);

/* For what has not been loaded before. */
void api_check_loading(lua_State *L, const char *name);

/* Makes a handle of what is on top of the stack, or pushes one. */
void api_set_type(lua_State *L, const struct api_type *type);
void api_push(lua_State *L, const void *object, const struct api_type *type);

/* Gives the handle on top of the stack a width and a height, and leaves its fields on top. */
void api_push_fields(lua_State *L, int width, int height);
void api_set_integer(lua_State *L, const char *key, lua_Integer value);

/* The object of a handle. The first gives NULL for any other value. */
void *api_test(lua_State *L, int index, const struct api_type *type);
void *api_check(lua_State *L, int index, const struct api_type *type);

/* These read an argument, and raise an error for a bad one. A number is held within its range. */
double api_number(lua_State *L, int index, int low, int high);
int api_int(lua_State *L, int index, int low, int high);
int api_optional_int(lua_State *L, int index, int low, int high, int fallback);
int api_field_int(lua_State *L, int table, const char *key, int low, int high, int fallback);
struct point api_point(lua_State *L, int index);
struct rect api_rect(lua_State *L, int index);
uint32_t api_color(lua_State *L, int index);

/* Counted from 1 and wrapped, in Lua; here, an index. */
int api_frame(lua_State *L, int index, const struct sprite *sprite);

struct api_name {
	char text[NAME_SIZE];
};

/* A file's name in lower case, with this extension whether or not it was given. */
struct api_name api_file_name(lua_State *L, int index, const char *extension);

/* A frame of a sprite, somewhere on the field. */
struct placed_mask {
	const struct mask *mask;
	struct point at;
};

/* From `sprite, x, y` at `index`, and a frame at `frame_index`. */
struct placed_mask api_placed_sprite(lua_State *L, int index, int frame_index);
struct placed_mask api_placed_terrain(lua_State *L, int index);

/* What work on an area is worth, where the pixels are bits and where they are colours. */
static inline int api_mask_steps(const struct mask *a, const struct mask *b)
{
	return 1 + min_int(a->height, b->height) * (min_int(a->width, b->width) / 64 + 1) / 16;
}

static inline int api_paint_steps(int width, int height)
{
	return 2 + clamp_int(width, 0, CANVAS_WIDTH) * clamp_int(height, 0, CANVAS_WIDTH) / 32;
}

/* A large strip is unpacked a frame at a time. */
static inline int api_sprite_steps(const struct sprite *sprite)
{
	return api_paint_steps(sprite->width, sprite->height) +
	       (sprite->indexed ? sprite->width * sprite->height / 32 : 0);
}

static inline struct point api_on_canvas(lua_State *L, struct point at)
{
	return point_add(at, (struct point){instance_of(L)->field.x, instance_of(L)->field.y});
}
