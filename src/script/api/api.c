/* Puts the functions where scripts find them, and checks what they are given. */
#include "api.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define CALL_STEPS 3

static const char *place_for(enum phase phases)
{
	if (phases == PHASE_DRAW)
		return "in game.draw";
	return phases == PHASE_RULES ? "in game.start and game.tick"
	                             : "at the top of the file, in game.start and in game.tick";
}

static int call(lua_State *L)
{
	const struct handle *handle = lua_touserdata(L, lua_upvalueindex(1));
	const struct api_function *function = handle->object;
	bool is_method = lua_toboolean(L, lua_upvalueindex(2));

	if (!(function->phases & instance_of(L)->phase))
		sandbox_raise(L, "%s() works only %s", function->name, place_for(function->phases));
	if (is_method && !lua_isuserdata(L, 1))
		sandbox_raise(L, "write a colon before %s, and not a dot", function->name);
	if (!is_method && lua_istable(L, 1))
		sandbox_raise(L, "write a dot before %s, and give it no table first",
		              function->name);
	sandbox_charge(L, CALL_STEPS);
	return function->run(L);
}

static void add_functions(lua_State *L, const struct api_function *functions, bool are_methods)
{
	for (; functions->name; functions++) {
		sandbox_push_handle(L, functions);
		lua_pushboolean(L, are_methods);
		lua_pushcclosure(L, call, 2);
		lua_setfield(L, -2, functions->name);
	}
}

static int find_member(lua_State *L)
{
	lua_pushvalue(L, 2);
	if (lua_rawget(L, lua_upvalueindex(1)) == LUA_TNIL &&
	    lua_getiuservalue(L, 1, 1) == LUA_TTABLE) {
		lua_pushvalue(L, 2);
		lua_rawget(L, -2);
	}
	return 1;
}

static void add_type(lua_State *L, const struct api_type *type)
{
	luaL_newmetatable(L, type->name);
	lua_newtable(L);
	add_functions(L, type->methods, true);
	lua_pushcclosure(L, find_member, 1);
	lua_setfield(L, -2, "__index");
	lua_pushstring(L, type->name);
	lua_setfield(L, -2, "__metatable");
	if (type->is_collected) {
		lua_pushcfunction(L, sandbox_collect);
		lua_setfield(L, -2, "__gc");
	}
	lua_rawsetp(L, LUA_REGISTRYINDEX, type);
}

void api_open(lua_State *L)
{
	static const struct api_type *const types[] = {&sprite_type, &sound_type, &tune_type,
	                                               &group_type, &terrain_type};
	static const struct api_function makers[] = {
		{"sprite", api_sprite, PHASE_ANY},
		{"group", api_group, PHASE_LASTING},
		{"terrain", api_terrain, PHASE_LASTING},
		{0},
	};

	for (int i = 0; i < ARRAY_LEN(types); i++)
		add_type(L, types[i]);
	lua_newtable(L);
	add_functions(L, makers, false);
	add_functions(L, rules_functions, false);
	add_functions(L, drawing_functions, false);
	add_functions(L, sound_functions, false);
	lua_setglobal(L, "coinop");
	lua_register(L, "require", api_require);
	lua_getglobal(L, "math");
	lua_pushcfunction(L, api_random);
	lua_setfield(L, -2, "random");
	lua_pop(L, 1);
}

void api_note_fault(lua_State *L, const char *text)
{
	struct error fault = sandbox_locate(L, text);

	script_faults_add(instance_of(L)->script->faults, &fault);
	if (instance_of(L)->script->faults->count == SCRIPT_MAX_FAULTS)
		sandbox_raise(L, "there are too many faults");
}

void api_check_loading(lua_State *L, const char *name)
{
	if (!instance_of(L)->script->faults)
		sandbox_raise(L,
		              "%s is not loaded; ask for it at the top of the file, and keep it in "
		              "a variable",
		              name);
	/* This bounds the files that a script can ask for, and with that the time. */
	sandbox_charge(L, SCRIPT_START_STEPS / 1000);
}

void api_set_type(lua_State *L, const struct api_type *type)
{
	lua_rawgetp(L, LUA_REGISTRYINDEX, type);
	lua_setmetatable(L, -2);
}

void api_push(lua_State *L, const void *object, const struct api_type *type)
{
	sandbox_push_handle(L, object);
	api_set_type(L, type);
}

void api_set_integer(lua_State *L, const char *key, lua_Integer value)
{
	lua_pushinteger(L, value);
	lua_setfield(L, -2, key);
}

void api_push_fields(lua_State *L, int width, int height)
{
	lua_createtable(L, 0, 3);
	lua_pushvalue(L, -1);
	lua_setiuservalue(L, -3, 1);
	api_set_integer(L, "width", width);
	api_set_integer(L, "height", height);
}

void *api_test(lua_State *L, int index, const struct api_type *type)
{
	const struct handle *handle = lua_touserdata(L, index);

	if (!handle || !lua_getmetatable(L, index))
		return NULL;
	lua_rawgetp(L, LUA_REGISTRYINDEX, type);

	bool is_of_type = lua_rawequal(L, -1, -2);

	lua_pop(L, 2);
	return is_of_type ? handle->object : NULL;
}

void *api_check(lua_State *L, int index, const struct api_type *type)
{
	void *object = api_test(L, index, type);

	if (!object)
		luaL_typeerror(L, index, type->name);
	return object;
}

double api_number(lua_State *L, int index, int low, int high)
{
	double number = luaL_checknumber(L, index);

	luaL_argcheck(L, !isnan(number), index, "it is nan, as from 0 / 0");
	return number < low ? low : number > high ? high : number;
}

int api_int(lua_State *L, int index, int low, int high)
{
	return (int)floor(api_number(L, index, low, high));
}

int api_optional_int(lua_State *L, int index, int low, int high, int fallback)
{
	return lua_isnoneornil(L, index) ? fallback : api_int(L, index, low, high);
}

int api_field_int(lua_State *L, int table, const char *key, int low, int high, int fallback)
{
	if (lua_getfield(L, table, key) != LUA_TNIL &&
	    (!lua_isnumber(L, -1) || isnan(lua_tonumber(L, -1))))
		sandbox_raise(L, "%s must be a number", key);

	int value = api_optional_int(L, -1, low, high, fallback);

	lua_pop(L, 1);
	return value;
}

struct point api_point(lua_State *L, int index)
{
	int x = api_int(L, index, -REACH, REACH);

	return (struct point){x, api_int(L, index + 1, -REACH, REACH)};
}

struct rect api_rect(lua_State *L, int index)
{
	struct point at = api_point(L, index), size = api_point(L, index + 2);

	return (struct rect){at.x, at.y, size.x, size.y};
}

uint32_t api_color(lua_State *L, int index)
{
	int is_whole;
	lua_Integer color = lua_tointegerx(L, index, &is_whole);

	luaL_argcheck(L, is_whole && color >= 0 && color <= 0xffffff, index,
	              "a colour such as 0xff8800 expected");
	return (uint32_t)color;
}

int api_frame(lua_State *L, int index, const struct sprite *sprite)
{
	return wrap_int(api_optional_int(L, index, -MOST_SCORE, MOST_SCORE, 1) - 1, sprite->frames);
}

struct api_name api_file_name(lua_State *L, int index, const char *extension)
{
	const char *given = luaL_checkstring(L, index), *dot = strrchr(given, '.');
	struct api_name name;

	if (!*given || strpbrk(given, "/\\") ||
	    !text_format(name.text, sizeof(name.text), "%s%s", given,
	                 dot && strcasecmp(dot, extension) == 0 ? "" : extension))
		sandbox_raise(L,
		              "\"%.60s\" is not the name of a file beside " SCRIPT_MAIN
		              ", of at most %d bytes",
		              given, NAME_SIZE - 1);
	for (char *at = name.text; *at; at++)
		*at = (char)tolower((unsigned char)*at);
	return name;
}
