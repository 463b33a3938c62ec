/* Turns the events of a tick into pop-ups, glows, effects and music. */
#include "view.h"

#include "coinop/base/text.h"
#include "games/drift/music.h"

#define RUN_TICKS 30
#define NOTE_TICKS 4
#define SHAKE_TICKS 8
#define LONG_CHAIN 20
#define LIFE_GLOW_TICKS 90

static char *pop_up(struct view *view, struct point at, uint32_t color)
{
	view->popup = (struct drift_popup){.at = at, .color = color, .ticks_left = POPUP_TICKS};
	return view->popup.text;
}

static void pop_words(struct view *view, struct point at, const char *words, uint32_t color)
{
	text_copy(pop_up(view, (struct point){at.x, at.y - 14}, color), DRIFT_POPUP_SIZE, words);
}

static void add_arc(struct view *view, struct point to, bool close)
{
	view->arcs[view->next_arc] = (struct arc){to, close, ARC_TICKS};
	view->next_arc = (view->next_arc + 1) % ARCS;
	if (close)
		view->close_glow = 2 * GLOW_TICKS;
	else
		view->graze_glow = GLOW_TICKS;
}

static void extend_run(struct view *view, int points)
{
	view->run_points += points;
	view->run_ticks_left = RUN_TICKS;
}

static void show_event(struct view *view, const struct game_event *event)
{
	struct point at = {event->x, event->y};

	switch (event->kind) {
	case EVENT_CLOSE:
	case EVENT_GRAZE:
		add_arc(view, at, event->kind == EVENT_CLOSE);
		extend_run(view, event->value);
		break;
	case EVENT_CHAIN_END:
		if (event->value >= LONG_CHAIN)
			text_format(pop_up(view, at, COLOR_CYAN_3), DRIFT_POPUP_SIZE, "%d CHAIN",
			            event->value);
		break;
	case EVENT_BURST:
	case EVENT_GEM:
		view->time_glow = POPUP_TICKS;
		text_format(
			pop_up(view, at, event->kind == EVENT_GEM ? COLOR_PINK_3 : COLOR_YELLOW_2),
			DRIFT_POPUP_SIZE, "%d", event->value);
		if (event->kind == EVENT_BURST)
			view->shake = SHAKE_TICKS * 3 / 4;
		break;
	case EVENT_STAR:
	case EVENT_CARVE:
	case EVENT_SMASH:
		extend_run(view, event->value);
		break;
	case EVENT_MULTIPLIER_UP:
		view->multiplier_glow = POPUP_TICKS;
		break;
	case EVENT_SHRINK:
		pop_words(view, at, "SHRINK", COLOR_GREEN_3);
		break;
	case EVENT_DRILL:
		pop_words(view, at, "DRILL", COLOR_ORANGE_3);
		break;
	case EVENT_EXTRA_LIFE:
		view->life_glow = 0;
		pop_words(view, at, "EXTRA LIFE", COLOR_GREEN_3);
		break;
	case EVENT_SHATTER:
		view->shake = SHAKE_TICKS;
		break;
	case EVENT_CLEARED:
		view->time_bonus = event->value;
		break;
	default:
		break;
	}
}

/* Each note of a run is a step up the pentatonic scale, from a start that the multiplier raises. */
static int graze_semitones(const struct view *view, const struct drift_arcade *game)
{
	static const int scale[] = {-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19};
	int step = multiplier_of(game) + view->run_notes;
	int last = ARRAY_LEN(scale) - 1;

	/* At the top it trills. */
	return scale[step <= last ? step : last - step % 3];
}

static void sound_event(struct view *view, const struct drift_arcade *game,
                        const struct game_event *event, struct sound_list *sounds)
{
	int semitones = 0;

	/* Grazes come in clumps. Spaced out, they make a tune. */
	if (event->kind == EVENT_GRAZE || event->kind == EVENT_CLOSE) {
		if (view->note_ticks_left > 0 && event->kind == EVENT_GRAZE)
			return;
		view->run_notes += view->note_ticks_left == 0;
		view->note_ticks_left = NOTE_TICKS;
		semitones = graze_semitones(view, game);
	}
	drift_sound_event(&game->level, event, semitones, sounds);
}

/* The music follows the level, the chain and the clock. */
static int danger_of(const struct drift_arcade *game)
{
	int danger = min_int(10 + 3 * game->level.number, 50);

	if (game->phase != PHASE_FLYING)
		return danger;
	if (drift_seconds(game->ticks_left) <= DRIFT_HURRY_SECONDS || game->powers[POWER_DRILL] > 0)
		return 100;
	return danger + 5 * (multiplier_of(game) - 1);
}

/* A caption stays by its wall until the orb comes near, so that it can be read. */
static void place_caption(struct view *view, const struct drift_arcade *game)
{
	int y = game->phase == PHASE_FLYING ? game->orb.at.y : game->level.start.y;
	int margin = game->level.height / (game->phase == PHASE_FLYING ? 5 : 2);

	if (y < margin)
		view->caption_on_top = false;
	else if (y >= game->level.height - margin)
		view->caption_on_top = true;
}

static void age_effects(struct view *view)
{
	view->tick++;
	tick_down(&view->graze_glow);
	tick_down(&view->close_glow);
	tick_down(&view->multiplier_glow);
	tick_down(&view->time_glow);
	tick_down(&view->life_glow);
	tick_down(&view->shake);
	tick_down(&view->note_ticks_left);
	tick_down(&view->run_ticks_left);
	if (view->run_ticks_left == 0)
		view->run_notes = view->run_points = 0;
	tick_down(&view->popup.ticks_left);
	for (int i = 0; i < ARCS; i++)
		tick_down(&view->arcs[i].ticks_left);
	for (int i = 0; i < MAX_ROCKS; i++)
		view->burst_ages[i] += view->burst_ages[i] <= DEBRIS_TICKS;
}

void drift_arcade_animate(void *memory, const void *state, const struct game_events *events,
                          struct sound_list *sounds)
{
	static const struct tune *const acts[] = {&drift_tune, &drift_deep_tune, &drift_deep_tune,
	                                          &drift_sun_tune};
	struct view *view = memory;
	const struct drift_arcade *game = state;

	age_effects(view);
	for (int i = 0; i < MAX_ROCKS; i++)
		if (!game->level.rocks[i].burst)
			view->burst_ages[i] = 0;
	drift_follow_orb(&view->trail, game->orb.at, game->phase == PHASE_FLYING, TRAIL_LENGTH);
	place_caption(view, game);
	if (game->totals.bursts > view->bursts)
		view->life_glow = LIFE_GLOW_TICKS;
	view->bursts = game->totals.bursts;
	drift_animate_effects(&view->effects, &game->level, events);
	drift_fire_jets(&view->effects, &game->level, &game->orb);
	view->brake_ticks += game->orb.braking;
	view->has_steered |= game->phase == PHASE_FLYING && game->bounce.controls != 0;
	for (int i = 0; i < events->count; i++) {
		show_event(view, &events->all[i]);
		sound_event(view, game, &events->all[i], sounds);
	}
	if (game->phase != PHASE_OVER)
		sound_list_music(sounds, acts[min_int(act_of(game->level.number), FORK_COUNT)],
		                 danger_of(game));
	campaign_animate(&view->campaign, &game->campaign, game->lives,
	                 &drift_arcade_sounds[EVENT_COUNT], sounds);
	campaign_celebrate(&game->campaign, &view->effects.particles, field_area(&game->level));
}
