#include "instance.h"

#include <stdlib.h>

#include "coinop/base/hash.h"
#include "game/random_player.h"
#include "script/api/api.h"

#define GAME_KEY "game"

enum stream {
	STREAM_RULES,
	STREAM_PASSING,
};

static const char *const control_names[] = {"left", "right", "up", "down", "fire"};

struct state {
	struct instance *instance;
};

struct instance *instance_in(const void *state)
{
	return ((const struct state *)state)->instance;
}

static void run(struct instance *instance, enum phase phase, const char *task, lua_CFunction body,
                int budget)
{
	bool passes = !(phase & PHASE_LASTING);

	instance->phase = phase;
	if (passes)
		instance->passing_rng = rng_seeded(instance->setup.seed + (uint64_t)instance->ticks,
		                                   STREAM_PASSING);
	sandbox_call(&instance->sandbox,
	             (struct sandbox_call){task, body, budget,
	                                   .is_undone = passes && !(phase == PHASE_DRAW &&
	                                                            instance->keeps_drawing)});
}

void instance_push_game(lua_State *L)
{
	lua_getfield(L, LUA_REGISTRYINDEX, GAME_KEY);
}

/* It is looked up each time, so a game may put another function in its place. */
static void push_function(lua_State *L, const char *name)
{
	instance_push_game(L);
	if (lua_getfield(L, -1, name) != LUA_TFUNCTION)
		sandbox_raise(L, "game.%s is no longer a function", name);
}

static int call_main(lua_State *L)
{
	api_open(L);
	api_run_module(L, SCRIPT_MAIN);
	if (!lua_istable(L, -1))
		sandbox_raise(L, "it returns no game; its last line must be `return game`");
	lua_setfield(L, LUA_REGISTRYINDEX, GAME_KEY);
	return 0;
}

void instance_load(struct instance *instance, struct script *script, const struct game_setup *setup)
{
	instance->script = script;
	instance->setup = *setup;
	instance->field = game_area(setup->layout);
	instance->status = (struct game_status){.level = 1, .lives = setup->lives};
	instance->rng = rng_seeded(setup->seed, STREAM_RULES);
	instance->sandbox.folder = script->folder;
	instance->sandbox.prints_left = &script->prints_left;
	instance->sandbox.leeway = script->origin == ORIGIN_BUNDLE ? 2 : 1;
	sandbox_open(&instance->sandbox);
	run(instance, PHASE_LOAD, "loading", call_main, SCRIPT_START_STEPS);
}

static int call_start(lua_State *L)
{
	const struct instance *instance = instance_of(L);

	push_function(L, "start");
	lua_createtable(L, 0, 5);
	api_set_integer(L, "width", instance->field.width);
	api_set_integer(L, "height", instance->field.height);
	api_set_integer(L, "lives", instance->setup.lives);
	lua_pushboolean(L, instance->setup.layout == LAYOUT_PORTRAIT);
	lua_setfield(L, -2, "portrait");
	lua_pushstring(L, difficulty_names[instance->setup.difficulty]);
	lua_setfield(L, -2, "difficulty");
	sandbox_run(L, 1, 0);
	return 0;
}

static void start(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	struct instance *instance = instance_in(state);

	(void)masks;
	instance_load(instance, instance->script, setup);
	run(instance, PHASE_RULES, "game.start", call_start, SCRIPT_START_STEPS);
}

static int refuse_control(lua_State *L)
{
	sandbox_raise(L,
	              "there is no input.%.40s; there are left, right, up, down and fire, and each "
	              "in input.pressed",
	              luaL_optstring(L, 2, "?"));
}

/* A misspelt control would otherwise be one that is never pressed. */
static void push_controls(lua_State *L, uint8_t controls)
{
	lua_createtable(L, 0, ARRAY_LEN(control_names) + 1);
	for (int i = 0; i < ARRAY_LEN(control_names); i++) {
		lua_pushboolean(L, controls >> i & 1);
		lua_setfield(L, -2, control_names[i]);
	}
	if (luaL_newmetatable(L, "input")) {
		lua_pushcfunction(L, refuse_control);
		lua_setfield(L, -2, "__index");
		lua_pushboolean(L, false);
		lua_setfield(L, -2, "__metatable");
	}
	lua_setmetatable(L, -2);
}

static int call_tick(lua_State *L)
{
	const struct instance *instance = instance_of(L);
	int seats = game_seats(&instance->script->game);

	push_function(L, "tick");
	for (int seat = 0; seat < seats; seat++) {
		push_controls(L, instance->controls[seat]);
		push_controls(L, instance->controls[seat] & ~instance->controls_before[seat]);
		lua_setfield(L, -2, "pressed");
	}
	sandbox_run(L, seats, 0);
	return 0;
}

static void tick_seats(void *state, const struct game_masks *masks,
                       const uint8_t controls[SEAT_COUNT], struct game_events *events)
{
	struct instance *instance = instance_in(state);

	(void)masks;
	(void)events;
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		instance->controls_before[seat] = instance->controls[seat];
		instance->controls[seat] = controls[seat];
	}
	instance->status.turn_ended = false;
	instance->ticks++;
	run(instance, PHASE_RULES, "game.tick", call_tick, SCRIPT_FRAME_STEPS);
}

static int call_resume(lua_State *L)
{
	push_function(L, "resume");
	sandbox_run(L, 0, 0);
	return 0;
}

static void resume(void *state, const struct game_masks *masks, int lives)
{
	struct instance *instance = instance_in(state);

	(void)masks;
	instance->status.lives = lives;
	instance->status.over = instance->status.turn_ended = false;
	run(instance, PHASE_RULES, "game.resume", call_resume, SCRIPT_START_STEPS);
}

static int call_draw(lua_State *L)
{
	push_function(L, "draw");
	sandbox_run(L, 0, 0);
	return 0;
}

static void draw(struct canvas *canvas, const struct game_art *art, const void *state,
                 const void *view)
{
	struct instance *instance = instance_in(state);

	(void)view;
	instance->canvas = canvas;
	instance->fonts = art->fonts;
	run(instance, PHASE_DRAW, "game.draw", call_draw, SCRIPT_FRAME_STEPS);
	particles_draw(&instance->particles, canvas);
}

static int call_autopilot(lua_State *L)
{
	uint8_t controls = 0;

	push_function(L, "autopilot");
	sandbox_run(L, 0, 1);
	for (int i = 0; lua_istable(L, -1) && i < ARRAY_LEN(control_names); i++, lua_pop(L, 1)) {
		lua_getfield(L, -1, control_names[i]);
		controls |= (uint8_t)(lua_toboolean(L, -1) << i);
	}
	instance_of(L)->piloted = controls;
	return 0;
}

static uint8_t autopilot(void *pilot, const void *state, const struct game_masks *masks)
{
	struct instance *instance = instance_in(state);

	(void)masks;
	if (!instance->script->has_autopilot)
		return random_player_decide(pilot, instance->setup.seed);
	run(instance, PHASE_PILOT, "game.autopilot", call_autopilot, SCRIPT_FRAME_STEPS);
	return instance->piloted;
}

static void animate(void *view, const void *state, const struct game_events *events,
                    struct sound_list *sounds)
{
	struct instance *instance = instance_in(state);
	struct sound_list *asked = &instance->sounds;

	(void)view;
	(void)events;
	particles_tick(&instance->particles);
	for (int i = 0; i < asked->count; i++)
		sound_list_play(sounds, asked->sounds[i], asked->styles[i]);
	asked->count = 0;
	if (asked->music && !instance->status.over)
		sound_list_music(sounds, asked->music, asked->danger);
}

static struct game_status status(const void *state)
{
	return instance_in(state)->status;
}

static uint64_t hash(const void *state)
{
	const struct instance *instance = instance_in(state);
	const struct game_status *now = &instance->status;
	uint64_t result = HASH_START;

	HASH_INTS(&result, instance->ticks, now->score, now->level, now->lives, now->over,
	          now->completed, (int64_t)instance->rng.state, (int64_t)instance->digest);
	return result;
}

static int list_things(const void *state, struct game_thing *things)
{
	(void)state;
	(void)things;
	return 0;
}

static void open_instance(void *state, void *script)
{
	struct instance *instance = calloc(1, sizeof(*instance));

	if (instance)
		instance->script = script;
	((struct state *)state)->instance = instance;
}

static void close_instance(void *state)
{
	if (instance_in(state))
		sandbox_close(&instance_in(state)->sandbox);
	free(instance_in(state));
}

static const char *failure(const void *state)
{
	const struct instance *instance = instance_in(state);

	if (!instance)
		return "out of memory";
	return instance->sandbox.failed ? instance->sandbox.failure.text : NULL;
}

void instance_bind(struct script *script, bool resumes)
{
	struct game *game = &script->game;

	game->state_size = sizeof(struct state);
	game->pilot_size = sizeof(struct random_player);
	game->open = open_instance;
	game->close = close_instance;
	game->failure = failure;
	game->start = start;
	game->tick_seats = tick_seats;
	game->resume = resumes ? resume : NULL;
	game->status = status;
	game->hash = hash;
	game->list_things = list_things;
	game->autopilot = autopilot;
	game->animate = animate;
	game->draw = draw;
	game->draw_help = script->help_count > 0 ? script_draw_help : NULL;
}
