/*
 * Calls every function that a script can reach with seeded wrong arguments, in every phase. It is
 * the sanitizers that judge. Arguments that a function has accepted are changed a little for the
 * next call, which takes the calls past its checks.
 */
#include "folder.h"
#include "mixer/mixer.h"
#include "os/file.h"
#include "script/api/api.h"

#define MOST_ARGUMENTS 8
#define MOST_FUNCTIONS 160
#define USUAL_CALLS 3000

static struct solo solo;
static struct rng rng;

static struct function {
	char table[16], name[24]; /* the table is a global, or for a method a type */
	bool is_method;
	int accepted_count;
	struct arguments {
		int count, values[MOST_ARGUMENTS]; /* by their place in the list; 0 is nil */
	} accepted;
} functions[MOST_FUNCTIONS], *current;
static int function_count, calls_left;

static void add_function(const char *table, const char *name, bool is_method)
{
	assert_true(function_count < MOST_FUNCTIONS);
	text_copy(functions[function_count].table, sizeof(functions->table), table);
	text_copy(functions[function_count].name, sizeof(functions->name), name);
	functions[function_count++].is_method = is_method;
}

static int by_name(const void *a, const void *b)
{
	return memcmp(a, b, offsetof(struct function, is_method));
}

static int list_functions(lua_State *L)
{
	const struct api_type *types[] = {&sprite_type, &sound_type, &tune_type, &group_type,
	                                  &terrain_type};

	lua_pushglobaltable(L);
	for (lua_pushnil(L); lua_next(L, 1); lua_settop(L, 2)) {
		for (lua_pushnil(L); lua_istable(L, 3) && lua_next(L, 3); lua_pop(L, 1)) {
			if (lua_iscfunction(L, -1))
				add_function(lua_tostring(L, 2), lua_tostring(L, -2), false);
		}
	}
	for (int i = 0; i < ARRAY_LEN(types); i++) {
		for (const struct api_function *method = types[i]->methods; method->name; method++)
			add_function(types[i]->name, method->name, true);
	}
	qsort(functions, function_count, sizeof(*functions), by_name);
	return 0;
}

static struct arguments choose_arguments(int value_count)
{
	struct arguments chosen = current->accepted;
	bool afresh = current->accepted_count == 0 || rng_chance(&rng, 10);

	if (afresh || rng_chance(&rng, 20))
		chosen.count = rng_range(&rng, 0, MOST_ARGUMENTS);
	for (int i = 0; i < MOST_ARGUMENTS; i++) {
		/* The list starts with plain numbers, and ends with handles. */
		int kind = rng_range(&rng, 0, 9);

		if (afresh || rng_chance(&rng, 25))
			chosen.values[i] = rng_range(&rng, kind == 0 ? value_count - 9 : 0,
			                             kind >= 5 ? 12 : value_count);
	}
	return chosen;
}

/* A test may catch an error, as a script cannot. */
static int call_many(lua_State *L)
{
	enum {
		VALUES = 1,
		OBJECTS,
		OWNER,
		FUNCTION
	};
	static const enum phase phases[] = {PHASE_LOAD, PHASE_RULES, PHASE_RULES,
	                                    PHASE_DRAW, PHASE_DRAW,  PHASE_PILOT};

	lua_getglobal(L, "make_values");
	lua_call(L, 0, 2);
	if (current->is_method)
		lua_getfield(L, OBJECTS, current->table);
	else
		lua_getglobal(L, current->table);
	lua_getfield(L, OWNER, current->name);
	for (int batch = 100; batch > 0 && calls_left > 0 && !sandbox_of(L)->refusal; batch--) {
		struct arguments chosen = choose_arguments((int)lua_rawlen(L, VALUES));

		calls_left--;
		lua_settop(L, FUNCTION);
		lua_pushvalue(L, FUNCTION);
		if (current->is_method && rng_chance(&rng, 95))
			lua_pushvalue(L, OWNER);
		for (int i = 0; i < chosen.count; i++)
			lua_rawgeti(L, VALUES, chosen.values[i]);
		instance_of(L)->phase = phases[rng_range(&rng, 0, ARRAY_LEN(phases) - 1)];
		sandbox_of(L)->steps = 0;
		sandbox_of(L)->deadline_ns = INT64_MAX / 2;
		if (lua_pcall(L, lua_gettop(L) - FUNCTION - 1, 0, 0) == LUA_OK) {
			current->accepted = chosen;
			current->accepted_count++;
		}
	}
	return 0;
}

/* What has been accepted must also be safe to play and to draw. */
static void use_results(struct instance *instance)
{
	static struct mixer mixer;
	struct stereo_frame frames[512];
	const struct script *script = instance->script;

	for (int i = 0; i < min_int(max_int(script->sound_count, script->tune_count), MAX_TUNES);
	     i++) {
		mixer = (struct mixer){.music.volume = 100};
		mixer_play_list(&mixer,
		                &(struct sound_list){1,
		                                     {&script->sounds[i].sound},
		                                     .music = i < script->tune_count
		                                                      ? &script->tunes[i].tune
		                                                      : NULL,
		                                     100});
		for (int block = 0; block < 10; block++)
			mixer_render(&mixer, frames, ARRAY_LEN(frames));
	}
	for (int tick = 0; instance->particles.next > 0 && tick < 600; tick++)
		particles_tick(&instance->particles);
	particles_draw(&instance->particles, &solo.canvas);
}

/* As if it were still being loaded, so that new sprites, sounds and tunes are taken up. */
static void run_in_new_game(const char *folder, lua_CFunction body)
{
	static struct script_faults faults;

	solo_start(&solo, folder, 1, rng_chance(&rng, 50) ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE);
	solo_draw(&solo);

	struct instance *instance = instance_in(solo.play.state);

	faults.count = 0;
	instance->script->faults = &faults;
	instance->phase = PHASE_LOAD;
	sandbox_call(&instance->sandbox,
	             (struct sandbox_call){"fuzzing", body, .budget = SCRIPT_FRAME_STEPS});
	use_results(instance);
	solo_finish(&solo);
}

TEST(every_function_survives_wrong_arguments)
{
	struct text_value folder = folder_write(
		"fuzzed", (struct game_text){.top = "game.portrait, make_values = true, "
	                                            "require('arguments') make_values()"});
	char *text = file_read_text("tests/unit/script/arguments.lua", 1 << 20, ERROR_IGNORED);

	assert_non_null(text);
	scratch_write("games/fuzzed/arguments.lua", text);
	free(text);
	run_in_new_game(folder.text, list_functions);
	assert_true(function_count > 100);
	for (current = functions; current < functions + function_count; current++) {
		calls_left = environment_number("FUZZ_CALLS", USUAL_CALLS);
		while (calls_left > 0)
			run_in_new_game(folder.text, call_many);
		if (current->accepted_count == 0 && strcmp(current->name, "error") != 0)
			fail_msg("%s.%s accepted nothing", current->table, current->name);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {scratch_test(every_function_survives_wrong_arguments)};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
