/* Groups of bodies. In Lua a body's id is its slot plus one. */
#include "script/group.h"

#include <math.h>

#include "api.h"

#define USUAL_CAPACITY 1024
#define BOXES_PER_STEP 32
#define MOVES_PER_STEP 2

static struct group *check_group(lua_State *L)
{
	return api_check(L, 1, &group_type);
}

int api_group(lua_State *L)
{
	static const char *const edges[] = {"remove", "bounce", "wrap", "keep", NULL};
	const struct sprite *sprite = api_check(L, 1, &sprite_type);
	enum edge edge = (enum edge)luaL_checkoption(L, 2, "remove", edges);
	lua_Integer capacity = luaL_optinteger(L, 3, USUAL_CAPACITY);

	luaL_argcheck(L, capacity >= 1 && capacity <= BODIES_MAX, 3, "1 to 4096 bodies expected");

	struct group *group = sandbox_push_object(L, group_size((int)capacity), 0, NULL);

	api_set_type(L, &group_type);
	group_init(group, sprite, (int)capacity);
	group->edge = edge;
	group->field = (struct point){instance_of(L)->field.width, instance_of(L)->field.height};
	return 1;
}

static int32_t read_units(lua_State *L, int index, int most, int32_t fallback)
{
	return lua_isnoneornil(L, index)
	               ? fallback
	               : (int32_t)floor(api_number(L, index, -most, most) * GROUP_UNIT + 0.5);
}

/* From `x, y, dx, dy`, of which any may be nil. */
static struct motion read_motion(lua_State *L, int index, struct motion motion)
{
	motion.x = read_units(L, index, GROUP_REACH, motion.x);
	motion.y = read_units(L, index + 1, GROUP_REACH, motion.y);
	motion.dx = read_units(L, index + 2, GROUP_FASTEST, motion.dx);
	motion.dy = read_units(L, index + 3, GROUP_FASTEST, motion.dy);
	instance_digest(instance_of(L), motion.x ^ motion.dy, motion.y ^ motion.dx);
	return motion;
}

/* -1 for a body that has gone. */
static int read_slot(lua_State *L, const struct group *group)
{
	int slot = api_int(L, 2, 0, BODIES_MAX + 1) - 1;

	return group_has(group, slot) ? slot : -1;
}

static int push_nil(lua_State *L)
{
	lua_pushnil(L);
	return 1;
}

static int add(lua_State *L)
{
	struct group *group = check_group(L);

	luaL_checknumber(L, 2);
	luaL_checknumber(L, 3);

	struct motion motion = read_motion(L, 2, (struct motion){0});
	int frame = api_frame(L, 6, group->sprite), slot = group_add(group);

	if (slot < 0)
		return push_nil(L);
	group_place(group, slot, motion);
	group->frames[slot] = (uint8_t)frame;
	lua_pushinteger(L, slot + 1);
	return 1;
}

static int set(lua_State *L)
{
	struct group *group = check_group(L);
	int slot = read_slot(L, group);

	if (slot < 0)
		return 0;
	group_place(group, slot, read_motion(L, 3, group->motions[slot]));
	if (!lua_isnoneornil(L, 7))
		group->frames[slot] = (uint8_t)api_frame(L, 7, group->sprite);
	return 0;
}

static int push_body(lua_State *L, const struct group *group, int slot)
{
	const struct motion *body = &group->motions[slot];
	const int32_t units[] = {body->x, body->y, body->dx, body->dy};

	for (int i = 0; i < ARRAY_LEN(units); i++)
		lua_pushnumber(L, (double)units[i] / GROUP_UNIT);
	lua_pushinteger(L, group->frames[slot] + 1);
	return ARRAY_LEN(units) + 1;
}

static int get(lua_State *L)
{
	const struct group *group = check_group(L);
	int slot = read_slot(L, group);

	return slot < 0 ? push_nil(L) : push_body(L, group, slot);
}

static int next_body(lua_State *L)
{
	const struct group *group = check_group(L);
	int first = api_optional_int(L, 2, 0, BODIES_MAX, 0), slot = first;

	while (slot < group->used && !group_has(group, slot))
		slot++;
	sandbox_charge(L, 3 + (slot - first) / BOXES_PER_STEP);
	if (slot >= group->used)
		return 0;
	lua_pushinteger(L, slot + 1);
	return 1 + push_body(L, group, slot);
}

static int each(lua_State *L)
{
	check_group(L);
	lua_pushcfunction(L, next_body);
	lua_pushvalue(L, 1);
	return 2;
}

static int remove_body(lua_State *L)
{
	struct group *group = check_group(L);
	int slot = read_slot(L, group);

	if (slot >= 0)
		group_remove(group, slot);
	return 0;
}

static int clear(lua_State *L)
{
	struct group *group = check_group(L);

	group->count = group->used = 0;
	return 0;
}

static int count(lua_State *L)
{
	lua_pushinteger(L, check_group(L)->count);
	return 1;
}

static int move(lua_State *L)
{
	struct group *group = check_group(L);
	struct motion change;

	change.x = read_units(L, 2, GROUP_REACH, 0);
	change.y = read_units(L, 3, GROUP_REACH, 0);
	change.dx = read_units(L, 4, GROUP_FASTEST, 0);
	change.dy = read_units(L, 5, GROUP_FASTEST, 0);
	sandbox_charge(L, group->used / MOVES_PER_STEP);
	group_move(group, change);
	return 0;
}

static int find_hits(lua_State *L, const struct group *group, struct placed_mask placed,
                     uint16_t *slots)
{
	struct bodies bodies = group_bodies(group);
	int found = mask_overlaps_many(placed.mask, placed.at, &bodies, slots);

	sandbox_charge(L, 2 + group->used / BOXES_PER_STEP +
	                          (int64_t)found * api_mask_steps(placed.mask, bodies.frames));
	instance_digest(instance_of(L), found, found ? slots[0] : 0);
	return found;
}

static void append_id(lua_State *L, int list, int position, int slot)
{
	lua_pushinteger(L, slot + 1);
	lua_rawseti(L, list, position);
}

/* Two lists, in step: each body that touches the other group, and the first that it touches. */
static int hits_group(lua_State *L, const struct group *group, const struct group *other,
                      uint16_t *slots)
{
	int pair_count = 0;

	lua_settop(L, 2);
	lua_newtable(L);
	lua_newtable(L);
	sandbox_charge(L, group->used / BOXES_PER_STEP);
	for (int slot = 0; slot < group->used && other->count > 0; slot++) {
		struct placed_mask body = {&group->sprite->masks[group->frames[slot]],
		                           {group->x[slot], group->y[slot]}};
		int found = group_has(group, slot) ? find_hits(L, other, body, slots) : 0;
		int first = found > 0 && group == other && slots[0] == slot; /* not itself */

		if (first < found) {
			append_id(L, 3, ++pair_count, slot);
			append_id(L, 4, pair_count, slots[first]);
		}
	}
	return 2;
}

static int hits(lua_State *L)
{
	const struct group *group = check_group(L), *other = api_test(L, 2, &group_type);
	uint16_t slots[BODIES_MAX];

	if (other)
		return hits_group(L, group, other, slots);

	bool is_terrain = api_test(L, 2, &terrain_type);
	int found = find_hits(L, group,
	                      is_terrain ? api_placed_terrain(L, 2) : api_placed_sprite(L, 2, 5),
	                      slots);

	/* Nearly every box is within a terrain's. */
	sandbox_charge(L, is_terrain ? group->count : 0);
	lua_createtable(L, found, 0);
	for (int i = 0; i < found; i++)
		append_id(L, -2, i + 1, slots[i]);
	return 1;
}

static int draw(lua_State *L)
{
	const struct group *group = check_group(L);

	sandbox_charge(L, group->used / BOXES_PER_STEP +
	                          (int64_t)group->count * api_sprite_steps(group->sprite));
	group_draw(group, instance_of(L)->canvas, api_on_canvas(L, (struct point){0}),
	           api_frame(L, 2, group->sprite));
	return 0;
}

static const struct api_function methods[] = {
	{"add", add, PHASE_LASTING},
	{"set", set, PHASE_LASTING},
	{"get", get, PHASE_ANY},
	{"each", each, PHASE_ANY},
	{"remove", remove_body, PHASE_LASTING},
	{"clear", clear, PHASE_LASTING},
	{"count", count, PHASE_ANY},
	{"move", move, PHASE_LASTING},
	{"hits", hits, PHASE_ANY},
	{"draw", draw, PHASE_DRAW},
	{0},
};

const struct api_type group_type = {"group", methods, true};
