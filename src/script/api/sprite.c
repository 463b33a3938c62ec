/* Sprites: PNGs to draw, and to test against each other. */
#include "api.h"
#include "os/cpu_clock.h"
#include "script/files.h"

/* For a picture that is missing, so that loading can go on to the next fault. */
static const struct sprite *stand_in(lua_State *L, int frames)
{
	struct script *script = instance_of(L)->script;
	const struct sprite *sprite = script_find_sprite(script, "", frames);
	struct error error;
	uint32_t *pixels = sprite ? NULL : error_calloc(sizeof(*pixels) * frames, &error);

	if (pixels)
		sprite = script_add_sprite(script, "", frames, (struct image){frames, 1, pixels},
		                           &error);
	if (!sprite)
		sandbox_raise(L, "%s", error.text);
	return sprite;
}

static const struct sprite *load(lua_State *L, const char *file, int frames)
{
	struct script *script = instance_of(L)->script;
	const struct sprite *sprite = NULL;
	struct image strip = {0};
	struct error error;

	api_check_loading(L, file);

	int64_t start_ns = cpu_clock_ns();
	bool is_read = files_read_picture(script, file, &strip, &error);

	/* A script must not have a large picture decoded over and over. */
	if (is_read && !(sprite = script_add_sprite(script, file, frames, strip, &error)))
		sandbox_raise(L, "%s", error.text);
	if (is_read)
		sandbox_excuse(L, start_ns);
	else
		api_note_fault(L, error.text);
	return sprite ? sprite : stand_in(L, frames);
}

int api_sprite(lua_State *L)
{
	struct api_name file = api_file_name(L, 1, ".png");
	lua_Integer frames = luaL_optinteger(L, 2, 1);

	luaL_argcheck(L, frames >= 1 && frames <= MAX_FRAMES, 2, "1 to 256 frames expected");

	const struct sprite *sprite =
		script_find_sprite(instance_of(L)->script, file.text, (int)frames);

	if (!sprite || sprite >= instance_of(L)->script->emblems)
		sprite = load(L, file.text, (int)frames);
	api_push(L, sprite, &sprite_type);
	api_push_fields(L, sprite->width, sprite->height);
	api_set_integer(L, "frames", frames);
	lua_pop(L, 1);
	return 1;
}

struct placed_mask api_placed_sprite(lua_State *L, int index, int frame_index)
{
	const struct sprite *sprite = api_check(L, index, &sprite_type);
	struct point at = api_point(L, index + 1);

	instance_digest(instance_of(L), at.x, at.y);
	return (struct placed_mask){&sprite->masks[api_frame(L, frame_index, sprite)], at};
}

static int draw(lua_State *L)
{
	const struct sprite *sprite = api_check(L, 1, &sprite_type);
	struct point at = api_on_canvas(L, api_point(L, 2));
	int frame = api_frame(L, 4, sprite);

	sandbox_charge(L, api_sprite_steps(sprite));
	if (lua_isnoneornil(L, 5))
		canvas_sprite(instance_of(L)->canvas, sprite, frame, at.x, at.y);
	else
		canvas_silhouette(instance_of(L)->canvas, sprite, frame, at.x, at.y,
		                  api_color(L, 5));
	return 0;
}

static int hits(lua_State *L)
{
	struct placed_mask a = api_placed_sprite(L, 1, 7), b = api_placed_sprite(L, 4, 8);

	sandbox_charge(L, api_mask_steps(a.mask, b.mask));
	lua_pushboolean(L, mask_overlaps(a.mask, b.mask, b.at.x - a.at.x, b.at.y - a.at.y));
	return 1;
}

static const struct api_function methods[] = {
	{"draw", draw, PHASE_DRAW},
	{"hits", hits, PHASE_ANY},
	{0},
};

const struct api_type sprite_type = {"sprite", methods, false};
