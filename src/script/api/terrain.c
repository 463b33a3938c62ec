/* Terrain: masks that can be eaten away. */
#include "script/terrain.h"

#include "api.h"

#define WORDS_PER_STEP 2

static struct terrain *check_terrain(lua_State *L)
{
	return api_check(L, 1, &terrain_type);
}

static struct rect area_of(const struct terrain *terrain)
{
	return (struct rect){terrain->at.x, terrain->at.y, terrain->mask.width,
	                     terrain->mask.height};
}

static void charge_area(lua_State *L, const struct terrain *terrain, struct rect area)
{
	area = rect_intersect(area, area_of(terrain));
	if (!rect_is_empty(area))
		sandbox_charge(L, (area.width / 64 + 1) * area.height / WORDS_PER_STEP);
}

int api_terrain(lua_State *L)
{
	struct rect area = api_rect(L, 1);

	if (rect_is_empty(area) || max_int(area.width, area.height) > TERRAIN_MAX_SIZE)
		sandbox_raise(L, "a terrain is 1 to %d pixels each way, and not %dx%d",
		              TERRAIN_MAX_SIZE, area.width, area.height);

	struct terrain *terrain =
		sandbox_push_object(L, sizeof(*terrain), terrain_size(area), terrain_finish);

	api_set_type(L, &terrain_type);
	if (!terrain_init(terrain, area))
		sandbox_raise(L, "out of memory");
	api_push_fields(L, area.width, area.height);
	lua_pop(L, 1);
	return 1;
}

struct placed_mask api_placed_terrain(lua_State *L, int index)
{
	const struct terrain *terrain = api_check(L, index, &terrain_type);

	return (struct placed_mask){&terrain->mask, terrain->at};
}

/* From `sprite, x, y, frame`, and placed within the terrain. */
static struct placed_mask read_sprite(lua_State *L, const struct terrain *terrain)
{
	struct placed_mask sprite = api_placed_sprite(L, 2, 5);

	sandbox_charge(L, 2 * (int64_t)api_mask_steps(&terrain->mask, sprite.mask));
	sprite.at = point_subtract(sprite.at, terrain->at);
	return sprite;
}

static int add(lua_State *L)
{
	struct terrain *terrain = check_terrain(L);
	struct placed_mask sprite = read_sprite(L, terrain);

	mask_draw(&terrain->mask, sprite.mask, sprite.at.x, sprite.at.y);
	return 0;
}

static int erase(lua_State *L)
{
	struct terrain *terrain = check_terrain(L);
	struct placed_mask sprite = read_sprite(L, terrain);

	lua_pushinteger(L, mask_shared_area(&terrain->mask, sprite.mask, sprite.at.x, sprite.at.y));
	mask_erase(&terrain->mask, sprite.mask, sprite.at.x, sprite.at.y);
	return 1;
}

static int hits(lua_State *L)
{
	const struct terrain *terrain = check_terrain(L);
	struct placed_mask sprite = read_sprite(L, terrain);

	lua_pushboolean(L, mask_overlaps(&terrain->mask, sprite.mask, sprite.at.x, sprite.at.y));
	return 1;
}

static int fill_with(lua_State *L, bool solid)
{
	struct terrain *terrain = check_terrain(L);
	struct rect area = lua_gettop(L) == 1 ? area_of(terrain) : api_rect(L, 2);

	charge_area(L, terrain, area);
	instance_digest(instance_of(L), area.x ^ area.height, area.y ^ area.width);
	terrain_fill(terrain, area, solid);
	return 0;
}

static int fill(lua_State *L)
{
	return fill_with(L, true);
}

static int clear(lua_State *L)
{
	return fill_with(L, false);
}

static int is_solid(lua_State *L)
{
	const struct terrain *terrain = check_terrain(L);
	struct point at = point_subtract(api_point(L, 2), terrain->at);

	lua_pushboolean(L, mask_get(&terrain->mask, at.x, at.y));
	return 1;
}

static int count(lua_State *L)
{
	const struct terrain *terrain = check_terrain(L);

	sandbox_charge(L, api_mask_steps(&terrain->mask, &terrain->mask));
	lua_pushinteger(L, mask_count(&terrain->mask));
	return 1;
}

static int place(lua_State *L)
{
	struct terrain *terrain = check_terrain(L);

	terrain->at = api_point(L, 2);
	return 0;
}

static int scroll(lua_State *L)
{
	struct terrain *terrain = check_terrain(L);

	charge_area(L, terrain, area_of(terrain));
	terrain_scroll(terrain, api_point(L, 2));
	return 0;
}

static int draw(lua_State *L)
{
	const struct terrain *terrain = check_terrain(L);
	struct terrain_look look = {api_test(L, 2, &sprite_type),
	                            .has_rim = !lua_isnoneornil(L, 3)};

	look.color = look.texture ? 0 : api_color(L, 2);
	look.rim_color = look.has_rim ? api_color(L, 3) : 0;
	sandbox_charge(L, 2 * api_paint_steps(terrain->mask.width, terrain->mask.height) +
	                          (look.texture ? api_sprite_steps(look.texture) : 0));
	terrain_draw(terrain, &look, instance_of(L)->canvas, api_on_canvas(L, (struct point){0}));
	return 0;
}

static const struct api_function methods[] = {
	{"add", add, PHASE_LASTING},
	{"erase", erase, PHASE_LASTING},
	{"fill", fill, PHASE_LASTING},
	{"clear", clear, PHASE_LASTING},
	{"place", place, PHASE_LASTING},
	{"scroll", scroll, PHASE_LASTING},
	{"hits", hits, PHASE_ANY},
	{"solid", is_solid, PHASE_ANY},
	{"count", count, PHASE_ANY},
	{"draw", draw, PHASE_DRAW},
	{0},
};

const struct api_type terrain_type = {"terrain", methods, true};
