/* Score, lives, levels, time and chance. */
#include "api.h"

#define MOST_LEVEL 9999

static struct game_status *status_of(lua_State *L)
{
	return &instance_of(L)->status;
}

static int give(lua_State *L, lua_Integer value)
{
	lua_pushinteger(L, value);
	return 1;
}

static int add_score(lua_State *L)
{
	int64_t score = status_of(L)->score + api_int(L, 1, -MOST_SCORE, MOST_SCORE);

	status_of(L)->score = min_i64(max_i64(score, 0), MOST_SCORE);
	return 0;
}

static int lose_life(lua_State *L)
{
	struct game_status *status = status_of(L);

	if (!status->over) {
		status->over = --status->lives == 0;
		status->turn_ended = true;
	}
	return 0;
}

static int add_life(lua_State *L)
{
	struct game_status *status = status_of(L);

	status->lives += !status->over && status->lives < GAME_MAX_LIVES;
	return 0;
}

static int next_level(lua_State *L)
{
	status_of(L)->level += status_of(L)->level < MOST_LEVEL;
	return give(L, status_of(L)->level);
}

static int win(lua_State *L)
{
	status_of(L)->completed |= !status_of(L)->over;
	status_of(L)->over = true;
	return 0;
}

static int get_score(lua_State *L)
{
	return give(L, status_of(L)->score);
}

static int get_lives(lua_State *L)
{
	return give(L, status_of(L)->lives);
}

static int get_level(lua_State *L)
{
	return give(L, status_of(L)->level);
}

static int get_ticks(lua_State *L)
{
	return give(L, instance_of(L)->ticks);
}

/* As Lua's math.random: from 0 to 1, from 1 to n, or from low to high. */
int api_random(lua_State *L)
{
	struct instance *instance = instance_of(L);
	struct rng *rng = instance->phase & PHASE_LASTING ? &instance->rng : &instance->passing_rng;
	int last = min_int(lua_gettop(L), 2);

	if (last == 0) {
		lua_pushnumber(L, (double)(rng_next(rng) >> 11) * 0x1p-53);
		return 1;
	}

	int low = last == 2 ? api_int(L, 1, -MOST_SCORE, MOST_SCORE) : 1;
	int high = api_int(L, last, -MOST_SCORE, MOST_SCORE);

	if (low > high)
		sandbox_raise(L, "there is no number from %d to %d to choose", low, high);
	return give(L, rng_range(rng, low, high));
}

const struct api_function rules_functions[] = {
	{"add_score", add_score, PHASE_RULES},
	{"lose_life", lose_life, PHASE_RULES},
	{"add_life", add_life, PHASE_RULES},
	{"next_level", next_level, PHASE_RULES},
	{"win", win, PHASE_RULES},
	{"score", get_score, PHASE_ANY},
	{"lives", get_lives, PHASE_ANY},
	{"level", get_level, PHASE_ANY},
	{"ticks", get_ticks, PHASE_ANY},
	{"random", api_random, PHASE_ANY},
	{0},
};
