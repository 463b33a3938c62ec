#include "run_time_games.h"

#include <stdlib.h>

#include "coinop/base/text.h"
#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"

enum {
	BONUS,
	FAILS_AT
};

struct script {
	struct game game;
	char name[GAME_NAME_SIZE], title[16];
	int number;
};

struct instance {
	const struct script *script;
	struct game_setup setup;
	int number; /* of those opened */
	int calls, ticks;
};

int run_time_games_open, run_time_games_opened, run_time_spared;

static const char *failure(const void *state)
{
	const struct instance *instance = *(struct instance *const *)state;
	int fails_at = instance->setup.options[FAILS_AT];
	bool is_chosen = instance->number > run_time_spared;

	return fails_at && is_chosen && instance->calls >= fails_at ? "game.lua:12: no such sprite"
	                                                            : NULL;
}

/* The program promises to ask nothing of a game that has failed. */
static struct instance *instance_of(const void *state)
{
	if (failure(state))
		abort();
	return *(struct instance *const *)state;
}

static void open_script(void *state, void *context)
{
	struct instance *instance = calloc(1, sizeof(*instance));

	if (!instance)
		abort();
	instance->script = context;
	instance->number = ++run_time_games_opened;
	*(struct instance **)state = instance;
	run_time_games_open++;
}

static void close_script(void *state)
{
	free(*(struct instance **)state);
	run_time_games_open--;
}

static void start(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	struct instance *instance = instance_of(state);

	(void)masks;
	instance->setup = *setup;
	instance->calls++;
}

static void tick(void *state, const struct game_masks *masks, uint8_t controls,
                 struct game_events *events)
{
	struct instance *instance = instance_of(state);

	(void)masks, (void)controls, (void)events;
	instance->calls++;
	instance->ticks++;
}

static struct game_status status(const void *state)
{
	const struct instance *instance = instance_of(state);
	int lives = instance->setup.lives - instance->ticks / RUN_TIME_LIFE_TICKS;
	int64_t worth = instance->script->number + instance->setup.options[BONUS];

	return (struct game_status){worth * instance->ticks, 1, lives, lives == 0,
	                            .turn_ended = instance->ticks % RUN_TIME_LIFE_TICKS == 0};
}

static uint64_t hash(const void *state)
{
	return (uint64_t)status(state).score;
}

static int list_things(const void *state, struct game_thing *things)
{
	things[0] = (struct game_thing){"clock", instance_of(state)->ticks, 0, -1};
	return 1;
}

static uint8_t autopilot(void *pilot, const void *state, const struct game_masks *masks)
{
	(void)pilot, (void)masks;
	return instance_of(state)->ticks % 2 ? CONTROL_FIRE : 0;
}

static void animate(void *view, const void *state, const struct game_events *events,
                    struct sound_list *sounds)
{
	(void)view, (void)events, (void)sounds;
	instance_of(state);
}

static void print_number(struct canvas *canvas, const struct game_art *art,
                         const struct script *script)
{
	canvas_print(canvas, (struct pen){art->fonts->bold, .color = COLOR_WHITE}, 100, 120,
	             "SCRIPT %02d", script->number);
}

static void draw(struct canvas *canvas, const struct game_art *art, const void *state,
                 const void *view)
{
	(void)view;
	print_number(canvas, art, instance_of(state)->script);
}

static void draw_help(struct canvas *canvas, const struct game_art *art,
                      const struct game_setup *setup, int age)
{
	(void)setup, (void)age;
	print_number(canvas, art, art->context);
}

static const struct sprite_spec sprites[] = {
	{"drift/logo.png", 150, 48, 1, false},
	{"cabinet/trophy.png", 9, 8, 1, false},
};
static const struct game_option options[] = {
	[BONUS] = {"bonus", "More points for each tick", 0, 99},
	[FAILS_AT] = {"fails_at", "When it fails", 0, 999},
};
static const struct game model = {
	.level_name = "LEVEL",
	.rules_version = 1,
	.sprites = sprites,
	.sprite_count = ARRAY_LEN(sprites),
	.options = options,
	.option_count = ARRAY_LEN(options),
	.state_size = sizeof(struct instance *),
	.start = start,
	.tick = tick,
	.status = status,
	.hash = hash,
	.list_things = list_things,
	.autopilot = autopilot,
	.animate = animate,
	.draw = draw,
	.draw_help = draw_help,
	.open = open_script,
	.close = close_script,
	.failure = failure,
};

bool register_run_time_games(int count, struct error *error)
{
	static struct script scripts[GAMES_MAX];

	for (int i = 0; i < min_int(count, GAMES_MAX); i++) {
		struct script *script = &scripts[i];

		*script = (struct script){model, .number = i + 1};
		text_format(script->name, sizeof(script->name), "extra-number-%02d", i + 1);
		text_format(script->title, sizeof(script->title), "EXTRA %02d", i + 1);
		script->game.name = script->name;
		script->game.title = script->game.tagline = script->title;
		script->game.context = script;
		if (!games_register(&script->game, error))
			return false;
	}
	return true;
}
