/* pairs, next and table.sort. Lua's own give another order in each run. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "heap.h"
#include "standard.h"

#define STEPS_PER_KEY 4

/* Keys go by type, and then false before true, numbers and strings upward, the rest by age. */
struct key {
	int type;
	lua_Number number;
	lua_Integer whole; /* tells apart what `number` cannot */
	const char *text;
	size_t length;
	int position; /* in the list of keys */
};

static struct key read_key(lua_State *L, int index)
{
	struct key key = {.type = lua_type(L, index)};

	if (key.type == LUA_TNUMBER) {
		key.number = lua_tonumber(L, index);
		key.whole = lua_tointeger(L, index);
	} else if (key.type == LUA_TSTRING) {
		key.text = lua_tolstring(L, index, &key.length);
	} else if (key.type == LUA_TTABLE) {
		key.whole = (lua_Integer)heap_serial(lua_topointer(L, index));
	} else if (key.type == LUA_TUSERDATA) {
		key.whole = (lua_Integer)((const struct handle *)lua_touserdata(L, index))->serial;
	} else if (key.type <= LUA_TBOOLEAN) {
		key.whole = lua_toboolean(L, index);
	} else {
		sandbox_raise(L, "pairs and next cannot put keys that are functions in order");
	}
	sandbox_charge(L, STEPS_PER_KEY + (int64_t)key.length / 16);
	return key;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_keys(const void *first, const void *second)
{
	const struct key *a = first, *b = second;

	if (a->type != b->type)
		return COMPARE(a->type, b->type);
	if (a->type != LUA_TSTRING)
		return a->number != b->number ? COMPARE(a->number, b->number)
		                              : COMPARE(a->whole, b->whole);

	int order = memcmp(a->text, b->text, MIN(a->length, b->length));
	return order ? order : COMPARE(a->length, b->length);
}

int standard_next(lua_State *L)
{
	enum {
		TABLE = 1,
		AFTER,
		LEAST
	};

	luaL_checktype(L, TABLE, LUA_TTABLE);
	lua_settop(L, AFTER);
	lua_pushnil(L);

	struct key after = read_key(L, AFTER), least = {.type = LUA_NUMTYPES};

	for (lua_pushnil(L); lua_next(L, TABLE); lua_pop(L, 1)) {
		struct key key = read_key(L, -2);

		if (compare_keys(&key, &after) > 0 && compare_keys(&key, &least) < 0) {
			least = key;
			lua_copy(L, -2, LEAST);
		}
	}
	if (lua_isnil(L, LEAST))
		return 1;
	lua_pushvalue(L, LEAST);
	lua_rawget(L, TABLE);
	return 2;
}

enum {
	PAIRS_TABLE = 1,
	PAIRS_KEYS,
	PAIRS_ORDER,
	PAIRS_DONE
};

/* A key that has been removed meanwhile is passed over. */
static int next_pair(lua_State *L)
{
	const struct key *order = lua_touserdata(L, lua_upvalueindex(PAIRS_ORDER));
	size_t count = (size_t)lua_rawlen(L, lua_upvalueindex(PAIRS_ORDER)) / sizeof(*order);
	size_t done = (size_t)lua_tointeger(L, lua_upvalueindex(PAIRS_DONE));
	bool found = false;

	while (!found && done < count) {
		lua_settop(L, 0);
		lua_rawgeti(L, lua_upvalueindex(PAIRS_KEYS), order[done++].position);
		lua_pushvalue(L, 1);
		found = lua_rawget(L, lua_upvalueindex(PAIRS_TABLE)) != LUA_TNIL;
	}
	lua_pushinteger(L, (lua_Integer)done);
	lua_replace(L, lua_upvalueindex(PAIRS_DONE));
	return found ? 2 : 0;
}

int standard_pairs(lua_State *L)
{
	int count = 0;
	bool is_sorted = true;

	luaL_checktype(L, PAIRS_TABLE, LUA_TTABLE);
	lua_settop(L, PAIRS_TABLE);
	for (lua_pushnil(L); lua_next(L, PAIRS_TABLE); lua_pop(L, 1), count++)
		sandbox_charge(L, 1);
	lua_createtable(L, count, 0);

	struct key *order = lua_newuserdatauv(L, count * sizeof(*order), 0);

	lua_pushnil(L);
	for (int i = 0; lua_next(L, PAIRS_TABLE); i++) {
		order[i] = read_key(L, -2);
		order[i].position = i + 1;
		is_sorted &= i == 0 || compare_keys(&order[i - 1], &order[i]) < 0;
		lua_copy(L, -2, -1);
		lua_rawseti(L, PAIRS_KEYS, i + 1);
	}
	if (!is_sorted)
		qsort(order, count, sizeof(*order), compare_keys);
	lua_pushinteger(L, 0);
	lua_pushcclosure(L, next_pair, PAIRS_DONE);
	return 1;
}

enum {
	SORT_LIST = 1,
	SORT_IS_LESS,
	SORT_SPARE
};

/* Whether the value on top of the stack goes before the one under it. */
static bool goes_before(lua_State *L)
{
	if (lua_isnil(L, SORT_IS_LESS))
		return lua_compare(L, -1, -2, LUA_OPLT);
	lua_pushvalue(L, SORT_IS_LESS);
	lua_pushvalue(L, -2);
	lua_pushvalue(L, -4);
	lua_call(L, 2, 1);

	bool before = lua_toboolean(L, -1);

	lua_pop(L, 1);
	return before;
}

/* Merges two neighbouring runs, of which the first waits in the spare table. */
static void merge(lua_State *L, int first, int second, int end)
{
	int count = second - first;

	for (int i = 0; i < count; i++) {
		lua_rawgeti(L, SORT_LIST, first + i);
		lua_rawseti(L, SORT_SPARE, 1 + i);
	}
	for (int taken = 0; taken < count; lua_settop(L, SORT_SPARE)) {
		sandbox_charge(L, STEPS_PER_KEY);
		lua_rawgeti(L, SORT_SPARE, 1 + taken);
		lua_rawgeti(L, SORT_LIST, second);
		if (second < end && goes_before(L)) {
			second++;
		} else {
			lua_pop(L, 1);
			taken++;
		}
		lua_rawseti(L, SORT_LIST, first++);
	}
}

/* A merge sort, so equal elements keep their order. */
int standard_sort(lua_State *L)
{
	luaL_checktype(L, SORT_LIST, LUA_TTABLE);
	if (!lua_isnoneornil(L, SORT_IS_LESS))
		luaL_checktype(L, SORT_IS_LESS, LUA_TFUNCTION);
	lua_settop(L, SORT_IS_LESS);
	lua_newtable(L);

	int count = (int)MIN(lua_rawlen(L, SORT_LIST), INT32_MAX);

	sandbox_charge(L, count);
	for (int run = 1; run < count; run *= 2) {
		for (int first = 1; first + run <= count; first += 2 * run)
			merge(L, first, first + run, min_int(first + 2 * run, count + 1));
	}
	return 0;
}
