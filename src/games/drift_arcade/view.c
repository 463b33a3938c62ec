/* Turns the events of a tick into sparks, ripples, pop-ups, effects and music. */
#include "view.h"

#include "coinop/base/text.h"
#include "games/drift/music.h"

#define RUN_TICKS 30
#define NOTE_TICKS 4
#define SHAKE_TICKS 8
#define LONG_CHAIN 20
#define NEW_STAR_RIPPLE 22
#define LIFE_GLOW_TICKS 90

#define GOLD COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_1
#define FIRE COLOR_YELLOW_3, COLOR_ORANGE_2, COLOR_RED_1
#define AZURE COLOR_WHITE, COLOR_CYAN_2, COLOR_BLUE_1
#define ROSE COLOR_WHITE, COLOR_PINK_3, COLOR_PINK_1
#define LIME COLOR_WHITE, COLOR_GREEN_2, COLOR_GREEN_0

static const struct {
	struct burst burst;
	int ripple; /* its radius */
} effects[EVENT_COUNT] = {
	[EVENT_GO] = {{16, 60, .ticks = 22, .colors = {AZURE}}, 26},
	[EVENT_BOUNCE] = {{8, 50, .ticks = 16, .colors = {AZURE}}, 14},
	[EVENT_GRAZE] = {{8, 100, .ticks = 26, .colors = {GOLD}}, 0},
	[EVENT_CLOSE] = {{14, 150, .ticks = 28, .colors = {ROSE}}, 0},
	[EVENT_BURST] = {{40, 150, .ticks = 40, .colors = {GOLD}}, 48},
	[EVENT_STAR] = {{16, 60, .ticks = 28, .colors = {GOLD}}, 16},
	[EVENT_GEM] = {{40, 85, .ticks = 40, .colors = {ROSE}}, 30},
	[EVENT_SHRINK] = {{24, 70, .ticks = 26, .colors = {LIME}}, 28},
	[EVENT_DRILL] = {{24, 90, .ticks = 26, .colors = {FIRE}}, 34},
	[EVENT_CARVE] = {{6, 120, .ticks = 28, .colors = {FIRE}}, 0},
	[EVENT_SMASH] = {{60, 130, .ticks = 40, .colors = {FIRE}}, 36},
	[EVENT_EXTRA_LIFE] = {{40, 110, .ticks = 45, .colors = {LIME}}, 50},
	[EVENT_SHATTER] = {{130, 110, .ticks = 48, .colors = {AZURE}}, 44},
	[EVENT_CLEARED] = {{70, 140, .ticks = 44, .colors = {LIME}}, 70},
};

static char *pop_up(struct view *view, struct point at, uint32_t color)
{
	return drift_pop_up(&view->popups, at, color, POPUP_TICKS);
}

static void pop_words(struct view *view, struct point at, const char *words, uint32_t color)
{
	text_copy(pop_up(view, (struct point){at.x, at.y - 14}, color), DRIFT_POPUP_SIZE, words);
}

static void add_ripple(struct view *view, struct point at, int radius, uint32_t color)
{
	view->ripples[view->next_ripple] = (struct ripple){at, radius, color, RIPPLE_TICKS};
	view->next_ripple = (view->next_ripple + 1) % RIPPLES;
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

static void mark_new_stars(struct view *view, const struct level *level)
{
	for (int i = 0; i < level->prize_count; i++)
		if (level->prizes[i].turn > view->stars_taken &&
		    prize_is_shown(level, &level->prizes[i]))
			add_ripple(view, level->prizes[i].at, NEW_STAR_RIPPLE, COLOR_WHITE);
	view->stars_taken = level->stars_taken;
}

static void show_event(struct view *view, const struct drift_arcade *game,
                       const struct game_event *event)
{
	struct point at = {event->x, event->y};
	struct rect field = field_area(game);
	const struct burst *burst = &effects[event->kind].burst;

	particles_burst(&view->particles, burst, field.x + at.x, field.y + at.y);
	if (effects[event->kind].ripple > 0)
		add_ripple(view, at, effects[event->kind].ripple, burst->colors[1]);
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
		text_format(pop_up(view, at, burst->colors[1]), DRIFT_POPUP_SIZE, "%d",
		            event->value);
		if (event->kind == EVENT_BURST) {
			view->life_glow = LIFE_GLOW_TICKS;
			view->shake = SHAKE_TICKS * 3 / 4;
		}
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
	int width = game->level.width;
	struct sound_style style = {.pan = sound_pan_at(clamp_int(event->x, 0, width), width)};

	/* Grazes come in clumps. Spaced out, they make a tune. */
	if (event->kind == EVENT_GRAZE || event->kind == EVENT_CLOSE) {
		if (view->note_ticks_left > 0 && event->kind == EVENT_GRAZE)
			return;
		view->run_notes += view->note_ticks_left == 0;
		view->note_ticks_left = NOTE_TICKS;
		style.semitones = graze_semitones(view, game);
	}
	for (int i = 0; i < sounds->count; i++)
		if (sounds->sounds[i] == &drift_arcade_sounds[event->kind])
			return;
	sound_list_play(sounds, &drift_arcade_sounds[event->kind], style);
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

/* Braking fires jets ahead of the orb. */
static void fire_jets(struct view *view, const struct drift_arcade *game)
{
	int heading = game->orb.heading;
	struct rect field = field_area(game);
	struct point nose =
		drift_on_circle(game->orb.at, ORB_RADIUS, heading * TURN / DRIFT_HEADINGS);
	struct burst jet = {
		.count = 1,
		.speed = 30,
		.drift = drift_step_along((struct point){0}, heading, game->level.pace.speed),
		.ticks = 14,
		.colors = {FIRE},
	};

	particles_burst(&view->particles, &jet, field.x + nose.x, field.y + nose.y);
	view->brake_ticks++;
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
	for (int i = 0; i < DRIFT_POPUPS; i++)
		tick_down(&view->popups.all[i].ticks_left);
	for (int i = 0; i < ARCS; i++)
		tick_down(&view->arcs[i].ticks_left);
	for (int i = 0; i < RIPPLES; i++)
		tick_down(&view->ripples[i].ticks_left);
	for (int i = 0; i < MAX_ROCKS; i++)
		view->burst_ages[i] += view->burst_ages[i] <= DEBRIS_TICKS;
	particles_tick(&view->particles);
}

void drift_arcade_animate(void *memory, const void *state, const struct game_events *events,
                          struct sound_list *sounds)
{
	struct view *view = memory;
	const struct drift_arcade *game = state;

	age_effects(view);
	for (int i = 0; i < MAX_ROCKS; i++)
		if (!game->level.rocks[i].burst)
			view->burst_ages[i] = 0;
	drift_follow_orb(&view->trail, game->orb.at, game->phase == PHASE_FLYING, TRAIL_LENGTH);
	place_caption(view, game);
	mark_new_stars(view, &game->level);
	if (game->orb.braking)
		fire_jets(view, game);
	for (int i = 0; i < events->count; i++) {
		show_event(view, game, &events->all[i]);
		sound_event(view, game, &events->all[i], sounds);
	}
	if (game->phase != PHASE_OVER)
		sound_list_music(sounds, &drift_tune, danger_of(game));
}
