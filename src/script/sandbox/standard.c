#include "standard.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

#include "os/log.h"

#define ITEMS_PER_STEP 8 /* of a string's bytes; a table's elements cost a step each */

/* Lua's own would show an address, or the sign of a NaN, which differs between CPUs. */
static void make_text(lua_State *L, int index)
{
	int type = lua_type(L, index);

	if (type == LUA_TNUMBER && isnan(lua_tonumber(L, index)))
		lua_pushliteral(L, "nan");
	else if (type <= LUA_TSTRING)
		luaL_tolstring(L, index, NULL);
	else if (!luaL_callmeta(L, index, "__tostring"))
		lua_pushstring(L, luaL_typename(L, index));
	else if (lua_type(L, -1) != LUA_TSTRING)
		sandbox_raise(L, "__tostring must return a string");
	lua_replace(L, index);
}

static int to_string(lua_State *L)
{
	luaL_checkany(L, 1);
	lua_settop(L, 1);
	make_text(L, 1);
	return 1;
}

static int print(lua_State *L)
{
	int *prints_left = sandbox_of(L)->prints_left;
	char line[256] = "";

	sandbox_charge(L, lua_gettop(L));
	for (int i = 1; i <= lua_gettop(L); i++) {
		make_text(L, i);
		text_append(line, sizeof(line), "%s%.256s", i > 1 ? " " : "", lua_tostring(L, i));
	}
	if (prints_left && *prints_left > 0)
		log_info("%s%s", sandbox_locate(L, line).text,
		         --*prints_left ? "" : " (no more is printed)");
	return 0;
}

/* For a class that sets its __index only after it has made an object. */
static int index_late(lua_State *L)
{
	lua_pushliteral(L, "__index");

	int type = lua_rawget(L, lua_upvalueindex(1));

	if (type == LUA_TFUNCTION) {
		lua_insert(L, 1);
		lua_call(L, 2, 1);
	} else if (type != LUA_TNIL) {
		lua_pushvalue(L, 2);
		lua_gettable(L, -2);
	}
	return 1;
}

/* The script never holds the real metatable, so it cannot add a __mode to it later. */
static void push_safe_metatable(lua_State *L, int given)
{
	static const char *const refused[] = {"__gc",  "__mode",  "__close",
	                                      "__len", "__pairs", "__pow"};
	static const char *const copied[] = {
		"__index", "__newindex", "__call", "__tostring", "__concat", "__eq",   "__lt",
		"__le",    "__add",      "__sub",  "__mul",      "__div",    "__idiv", "__mod",
		"__unm",   "__band",     "__bor",  "__bxor",     "__bnot",   "__shl",  "__shr",
	};

	sandbox_charge(L, ARRAY_LEN(refused) + ARRAY_LEN(copied));
	for (int i = 0; i < ARRAY_LEN(refused); i++, lua_pop(L, 1)) {
		lua_pushstring(L, refused[i]);
		if (lua_rawget(L, given) != LUA_TNIL)
			sandbox_raise(L, "games do not have %s", refused[i]);
	}
	lua_createtable(L, 0, 2);
	lua_pushvalue(L, given);
	lua_setfield(L, -2, "__metatable");
	for (int i = 0; i < ARRAY_LEN(copied); i++) {
		lua_pushstring(L, copied[i]);

		int type = lua_rawget(L, given);

		if (type != LUA_TNIL && type != LUA_TFUNCTION && !strstr(copied[i], "index"))
			sandbox_raise(L, "%s must be a function", copied[i]);
		if (type == LUA_TNIL && strcmp(copied[i], "__index") == 0) {
			lua_copy(L, given, -1);
			lua_pushcclosure(L, index_late, 1);
		}
		lua_setfield(L, -2, copied[i]);
	}
}

static int set_metatable(lua_State *L)
{
	luaL_checktype(L, 1, LUA_TTABLE);
	lua_settop(L, 2);
	if (!lua_isnil(L, 2)) {
		luaL_checktype(L, 2, LUA_TTABLE);
		push_safe_metatable(L, 2);
	}
	lua_setmetatable(L, 1);
	lua_settop(L, 1);
	return 1;
}

/* The functions below stand in front of Lua's own, which is their upvalue. */

static int call_original(lua_State *L)
{
	int64_t bytes = 0;

	for (int i = lua_gettop(L); i > 0; i--)
		bytes += lua_type(L, i) == LUA_TSTRING ? (int64_t)lua_rawlen(L, i) : 1;
	sandbox_charge(L, 2 + bytes / ITEMS_PER_STEP);

	int result_count = lua_tocfunction(L, lua_upvalueindex(1))(L);

	sandbox_charge(L, result_count);
	return result_count;
}

/* In floating point, since the ends may be any two integers. */
static void charge_range(lua_State *L, lua_Number first, lua_Number last)
{
	sandbox_charge(L, last > first ? (int64_t)fmin(last - first, INT32_MAX) : 0);
}

/* A table of sixty keys can have a length of 2^60. */
static int call_shifting(lua_State *L)
{
	luaL_checktype(L, 1, LUA_TTABLE);
	if (lua_gettop(L) > lua_tointeger(L, lua_upvalueindex(2)))
		charge_range(L, lua_tonumber(L, 2), (lua_Number)lua_rawlen(L, 1));
	return call_original(L);
}

static int call_concat(lua_State *L)
{
	luaL_checktype(L, 1, LUA_TTABLE);
	charge_range(L, luaL_optnumber(L, 3, 1),
	             luaL_optnumber(L, 4, (lua_Number)lua_rawlen(L, 1)));
	return call_original(L);
}

static int call_move(lua_State *L)
{
	charge_range(L, (lua_Number)luaL_checkinteger(L, 2), (lua_Number)luaL_checkinteger(L, 3));
	return call_original(L);
}

static int call_rep(lua_State *L)
{
	charge_range(L, 0, luaL_checknumber(L, 2) / ITEMS_PER_STEP);
	return call_original(L);
}

static int call_format(lua_State *L)
{
	for (const char *at = luaL_checkstring(L, 1); (at = strchr(at, '%')); at += *at != '\0') {
		at += 1 + strspn(at + 1, "-+ #.0123456789");
		if (*at == 'p')
			sandbox_raise(L, "games do not have %%p");
	}
	if (strlen(lua_tostring(L, 1)) != lua_rawlen(L, 1))
		sandbox_raise(L, "a format may not hold \\0");
	sandbox_charge(L, 20 * (int64_t)lua_gettop(L));
	for (int i = lua_gettop(L); i > 1; i--) {
		if (lua_type(L, i) > LUA_TSTRING) {
			make_text(L, i);
		} else if (lua_type(L, i) == LUA_TNUMBER && isnan(lua_tonumber(L, i))) {
			lua_pushnumber(L, NAN);
			lua_replace(L, i);
		}
	}
	return call_original(L);
}

struct kept {
	const char *name;
	lua_CFunction guard; /* NULL for a function whose work is small whatever it is given */
	int plain_arguments; /* for call_shifting: with no more than these, nothing moves */
};

/* Pushes a table of those members of one of Lua's libraries. A NULL name ends them. */
static void push_library(lua_State *L, lua_CFunction open, const struct kept *kept)
{
	lua_pushcfunction(L, open);
	lua_call(L, 0, 1);
	lua_newtable(L);
	for (; kept->name; kept++) {
		lua_getfield(L, -2, kept->name);
		if (kept->guard) {
			lua_pushinteger(L, kept->plain_arguments);
			lua_pushcclosure(L, kept->guard, 2);
		}
		lua_setfield(L, -2, kept->name);
	}
	lua_remove(L, -2);
}

/* clang-format off */
#define PLAIN(name) {#name, NULL, 0}
#define GUARDED(name, guard) {#name, guard, 0}

static const struct kept base[] = {
	PLAIN(assert), PLAIN(error), PLAIN(getmetatable), PLAIN(ipairs), PLAIN(rawequal),
	PLAIN(rawget), PLAIN(rawlen), PLAIN(rawset), PLAIN(select), PLAIN(type),
	GUARDED(tonumber, call_original), {0},
};
static const struct kept string[] = {
	GUARDED(byte, call_original), GUARDED(char, call_original), GUARDED(format, call_format),
	GUARDED(lower, call_original), GUARDED(rep, call_rep), GUARDED(reverse, call_original),
	GUARDED(upper, call_original), PLAIN(len), PLAIN(sub), {0},
};
static const struct kept table[] = {
	{"insert", call_shifting, 2}, {"remove", call_shifting, 1}, GUARDED(concat, call_concat),
	GUARDED(move, call_move), GUARDED(pack, call_original), GUARDED(unpack, call_original), {0},
};
static const struct kept math[] = {
	PLAIN(abs), PLAIN(ceil), PLAIN(deg), PLAIN(floor), PLAIN(fmod), PLAIN(huge), PLAIN(max),
	PLAIN(maxinteger), PLAIN(min), PLAIN(mininteger), PLAIN(modf), PLAIN(pi), PLAIN(rad),
	PLAIN(sqrt), PLAIN(tointeger), PLAIN(type), PLAIN(ult), {0},
};
/* clang-format on */

static const luaL_Reg replaced[] = {
	{"next", standard_next},         {"pairs", standard_pairs}, {"print", print},
	{"setmetatable", set_metatable}, {"tostring", to_string},   {0},
};

/* Strings find their methods in the table on the stack, and source.h tells why they have a ^. */
static void set_string_methods(lua_State *L)
{
	lua_pushliteral(L, "");
	lua_getmetatable(L, -1);
	lua_pushvalue(L, -3);
	lua_setfield(L, -2, "__index");
	lua_pushnil(L);
	lua_pushcclosure(L, standard_power, 1);
	lua_setfield(L, -2, "__pow");
	lua_pushboolean(L, false);
	lua_setfield(L, -2, "__metatable");
	lua_pop(L, 2);
}

int standard_open(lua_State *L)
{
	push_library(L, luaopen_base, base);
	luaL_setfuncs(L, replaced, 0);
	push_library(L, luaopen_string, string);
	set_string_methods(L);
	lua_setfield(L, -2, "string");
	push_library(L, luaopen_table, table);
	lua_pushcfunction(L, standard_sort);
	lua_setfield(L, -2, "sort");
	lua_setfield(L, -2, "table");
	push_library(L, luaopen_math, math);
	standard_add_math(L);
	lua_setfield(L, -2, "math");
	lua_pushvalue(L, -1);
	lua_setfield(L, -2, "_G");
	lua_rawseti(L, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
	return 0;
}
