/* Text, shapes and particles. */
#include <math.h>
#include <stdlib.h>

#include "api.h"
#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"

#define OPAQUE 255
#define LARGEST_TEXT 5
#define LONGEST_TEXT 63
#define STEPS_PER_CHARACTER 8
#define FASTEST_PARTICLE 600

static struct canvas *canvas_of(lua_State *L)
{
	return instance_of(L)->canvas;
}

static struct rect rect_on_canvas(lua_State *L)
{
	return rect_move(api_rect(L, 1), api_on_canvas(L, (struct point){0}));
}

static int draw_text(lua_State *L)
{
	static const char *const aligns[] = {"left", "center", "right", "centre", NULL};
	size_t length;
	const char *text = luaL_checklstring(L, 1, &length);
	struct point at = api_on_canvas(L, api_point(L, 2));
	uint32_t color = lua_isnoneornil(L, 4) ? COLOR_WHITE : api_color(L, 4);
	int align = luaL_checkoption(L, 5, "left", aligns);
	int size = api_optional_int(L, 6, 1, LARGEST_TEXT, 1);
	const struct fonts *fonts = instance_of(L)->fonts;
	struct pen pen = {size == 1 ? fonts->small : fonts->bold, color,
	                  align > ALIGN_RIGHT ? ALIGN_CENTER : (enum align)align, size - 1,
	                  .shadow = true};

	sandbox_charge(L, min_i64((int64_t)length, LONGEST_TEXT) * STEPS_PER_CHARACTER * size);
	canvas_print(canvas_of(L), pen, at.x, at.y, "%.256s", text);
	return 0;
}

static int clear(lua_State *L)
{
	struct rect field = instance_of(L)->field;

	sandbox_charge(L, api_paint_steps(field.width, field.height));
	canvas_fill(canvas_of(L), field, lua_isnoneornil(L, 1) ? COLOR_BLACK : api_color(L, 1));
	return 0;
}

static int draw_rect(lua_State *L)
{
	struct rect area = rect_on_canvas(L);
	uint32_t color = api_color(L, 5);

	sandbox_charge(L, api_paint_steps(area.width, area.height));
	if (lua_isnoneornil(L, 6))
		canvas_fill(canvas_of(L), area, color);
	else
		canvas_blend(canvas_of(L), area, color, (int)(api_number(L, 6, 0, 1) * OPAQUE));
	return 0;
}

static int draw_outline(lua_State *L)
{
	struct rect area = rect_on_canvas(L);

	sandbox_charge(L, api_paint_steps(area.height, 8));
	canvas_outline(canvas_of(L), area, api_color(L, 5));
	return 0;
}

static int draw_line(lua_State *L)
{
	struct point from = api_point(L, 1), span = point_subtract(api_point(L, 3), from);
	uint32_t color = api_color(L, 5);
	int length = max_int(abs(span.x), abs(span.y)), parts = max_int(length, 1);

	from = api_on_canvas(L, from);
	sandbox_charge(L, length / 2);
	for (int i = 0; i <= length; i++)
		canvas_plot(canvas_of(L), from.x + floor_div(span.x * i + parts / 2, parts),
		            from.y + floor_div(span.y * i + parts / 2, parts), color);
	return 0;
}

/* How far a disc reaches to each side, in a row; -1 if not at all. */
static int half_width(int radius, int y)
{
	return abs(y) > radius ? -1 : (int)sqrt(radius * radius + radius - y * y);
}

static int draw_circle(lua_State *L)
{
	struct point centre = api_on_canvas(L, api_point(L, 1));
	int radius = api_int(L, 3, -1, REACH);
	uint32_t color = api_color(L, 4);
	int hole = radius - api_optional_int(L, 5, 1, REACH, radius + 1);
	struct canvas *canvas = canvas_of(L);
	int top = max_int(-radius, -centre.y),
	    bottom = min_int(radius, canvas_height(canvas) - centre.y);

	sandbox_charge(L, 2 * (bottom - top) + api_paint_steps(2 * (radius - hole), bottom - top));
	for (int y = top; y <= bottom; y++) {
		int outer = half_width(radius, y), inner = half_width(hole, y);

		canvas_fill(canvas, (struct rect){centre.x - outer, centre.y + y, outer - inner, 1},
		            color);
		canvas_fill(canvas,
		            (struct rect){centre.x + inner + 1, centre.y + y, outer - inner, 1},
		            color);
	}
	return 0;
}

static void read_colors(lua_State *L, int table, struct burst *burst)
{
	int type = lua_getfield(L, table, "colors");

	if (type != LUA_TNIL && type != LUA_TTABLE)
		sandbox_raise(L, "colors must be a list, such as {0xffffff, 0xff8800}");
	for (int i = 0; type == LUA_TTABLE && i < ARRAY_LEN(burst->colors); i++, lua_pop(L, 1)) {
		if (lua_rawgeti(L, -1, i + 1) != LUA_TNIL && !lua_isinteger(L, -1))
			sandbox_raise(L, "colors must be numbers, such as 0xff8800");
		burst->colors[i] = lua_isnil(L, -1) ? burst->colors[max_int(i - 1, 0)]
		                                    : (uint32_t)lua_tointeger(L, -1) & 0xffffff;
	}
}

static int add_burst(lua_State *L)
{
	const int style = 3, fastest = FASTEST_PARTICLE;
	struct point at = api_on_canvas(L, api_point(L, 1));
	struct burst burst = {.colors = {COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_1}};

	if (lua_isnoneornil(L, style)) {
		lua_settop(L, style - 1);
		lua_newtable(L);
	}
	luaL_checktype(L, style, LUA_TTABLE);
	burst.count = api_field_int(L, style, "count", 0, PARTICLES_MAX, 16);
	burst.speed = api_field_int(L, style, "speed", 0, fastest, 60);
	burst.drift.x = api_field_int(L, style, "dx", -fastest, fastest, 0);
	burst.drift.y = api_field_int(L, style, "dy", -fastest, fastest, 0);
	burst.gravity = api_field_int(L, style, "gravity", -fastest, fastest, 0);
	burst.ticks = api_field_int(L, style, "ticks", 1, 600, 30);
	read_colors(L, style, &burst);
	sandbox_charge(L, 10 + 3 * burst.count);
	particles_burst(&instance_of(L)->particles, &burst, at.x, at.y);
	return 0;
}

const struct api_function drawing_functions[] = {
	{"clear", clear, PHASE_DRAW},      {"text", draw_text, PHASE_DRAW},
	{"rect", draw_rect, PHASE_DRAW},   {"outline", draw_outline, PHASE_DRAW},
	{"line", draw_line, PHASE_DRAW},   {"circle", draw_circle, PHASE_DRAW},
	{"burst", add_burst, PHASE_RULES}, {0},
};
