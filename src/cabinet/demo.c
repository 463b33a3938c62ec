/* The attract loop's demonstration: the record holder's game, or else a simulated player's. */
#include <string.h>

#include "attract.h"
#include "replay/replay.h"
#include "scene.h"

struct demo {
	unsigned showings[GAMES_MAX]; /* of each lead mode, in the order of the registry */
	struct play play;
	bool replaying;
	struct replay replay;
	uint8_t recording[RECORDING_MAX_BYTES]; /* a copy: the ledger's may go at any tick */
};

static bool init(void *state, struct error *error)
{
	return play_init(&((struct demo *)state)->play, error);
}

static void finish(void *state)
{
	play_finish(&((struct demo *)state)->play);
}

static const struct play *shown_play(const void *state, const struct context *context)
{
	(void)context;
	return &((const struct demo *)state)->play;
}

/* A score of nothing is no record, and the operator may take one off the table. */
static bool holds_record(const struct replay *replay, const struct context *context)
{
	return replay->score > 0 &&
	       replay->score == ui_best_score(page_table(context, replay->game));
}

static bool open_record(struct demo *demo, const struct context *context, const struct game *game)
{
	const struct score_table *table = page_table(context, game);
	size_t size = table->best_recording_size;

	if (size == 0 || size > RECORDING_MAX_BYTES)
		return false;
	memcpy(demo->recording, table->best_recording, size);
	return replay_open(&demo->replay, demo->recording, size, ERROR_IGNORED) &&
	       demo->replay.game == game && replay_kit(&demo->replay, context->art->kits) &&
	       holds_record(&demo->replay, context) &&
	       demo->replay.setup.layout == game_layout(game, context->senses.layout);
}

/* The lead mode has every other showing, and the modes that people play share the rest. */
static const struct game *next_mode(struct demo *demo, const struct context *context)
{
	struct game_list modes = attract_modes(context, context->route.game);
	unsigned showing = demo->showings[game_list_find(games_all(), context->route.game)]++;

	return modes.all[showing % 2 && modes.count > 1 ? 1 + showing / 2 % (modes.count - 1) : 0];
}

static void enter(void *state, struct context *context)
{
	struct demo *demo = state;
	const struct game *game = next_mode(demo, context);
	struct game_setup setup = match_new_setup(context, game);

	demo->replaying = open_record(demo, context, game);
	play_start(&demo->play,
	           demo->replaying ? replay_kit(&demo->replay, context->art->kits)
	                           : page_kit(context, game),
	           demo->replaying ? &demo->replay.setup : &setup);
	if (!demo->replaying)
		play_set_skill(&demo->play, &skills[SKILL_EXPERT], 0);
}

/* False once there is no more to show. */
static bool advance(struct demo *demo, struct context *context)
{
	struct sound_list unheard = {0};
	struct sound_list *sounds =
		context->senses.rules->attract_sound ? &context->requests.sounds : &unheard;

	if (demo->replaying)
		return holds_record(&demo->replay, context) &&
		       replay_tick(&demo->replay, &demo->play, sounds);
	play_tick(&demo->play, play_decide(&demo->play), sounds);
	return !demo->play.status.over;
}

static void tick(void *state, struct context *context)
{
	struct demo *demo = state;

	attract_tick(state, context);
	if (!context->leaving && !advance(demo, context))
		attract_turn(context, 1);
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct demo *demo = state;
	const struct score_table *table = page_table(context, demo->play.kit->game);
	int right = canvas_width(canvas) - 10;

	scene_draw(&(struct scene){{&demo->play}, 0, ui_best_score(table), .tick = context->tick},
	           canvas);
	canvas_print(canvas, small_pen(context->fonts, COLOR_VIOLET_2, ALIGN_RIGHT), right, 3, "%s",
	             demo->replaying ? "RECORD BY" : "COMPUTER");
	canvas_print(canvas, bold_pen(context->fonts, COLOR_VIOLET_3, ALIGN_RIGHT), right, 12, "%s",
	             demo->replaying ? ui_initials(&table->rows[0]) : "DEMO");
}

const struct page demo_page = {"attract", tick,   draw,  sizeof(struct demo),
                               init,      finish, enter, .play = shown_play};
