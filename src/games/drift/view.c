/* Turns the events of a tick into sparks, pop-ups and sounds. */
#include "view.h"

#include "coinop/base/text.h"
#include "music.h"

#define GRAZE_GLOW_TICKS 10

static const struct burst bursts[DRIFT_EVENT_COUNT] = {
	[DRIFT_EVENT_GO] = {24, 70, .ticks = 24,
                            .colors = {COLOR_WHITE, COLOR_CYAN_2, COLOR_BLUE_1}},
	[DRIFT_EVENT_STAR] = {22, 60, .ticks = 32,
                              .colors = {COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_1}},
	[DRIFT_EVENT_SHELTERED_STAR] = {48, 85, .ticks = 42,
                                        .colors = {COLOR_WHITE, COLOR_PINK_3, COLOR_PINK_1}},
	[DRIFT_EVENT_GRAZE] = {12, 90, .ticks = 22,
                               .colors = {COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_2}},
	[DRIFT_EVENT_SHATTER] = {160, 110, .ticks = 50,
                                 .colors = {COLOR_CYAN_3, COLOR_CYAN_2, COLOR_CYAN_0}},
	[DRIFT_EVENT_ALL_STARS] = {90, 130, .ticks = 55,
                                   .colors = {COLOR_YELLOW_3, COLOR_GREEN_2, COLOR_CYAN_1}},
};

static void pop_up(struct drift_view *view, struct point at, const char *sign, int value,
                   uint32_t color)
{
	struct drift_popup *popup = &view->popups[view->next_popup];

	view->next_popup = (view->next_popup + 1) % DRIFT_POPUPS;
	*popup = (struct drift_popup){.at = at, .color = color, .ticks_left = DRIFT_POPUP_TICKS};
	text_format(popup->text, DRIFT_POPUP_SIZE, "%s%d", sign, value);
}

static void show_event(struct drift_view *view, const struct drift *game,
                       const struct game_event *event)
{
	struct point at = drift_on_canvas((struct point){event->x, event->y});

	particles_burst(&view->particles, &bursts[event->kind], at.x, at.y);
	switch (event->kind) {
	case DRIFT_EVENT_STAR:
		pop_up(view, at, "", event->value, COLOR_YELLOW_2);
		break;
	case DRIFT_EVENT_SHELTERED_STAR:
		pop_up(view, at, "", event->value, COLOR_PINK_3);
		break;
	case DRIFT_EVENT_MULTIPLIER_UP:
		at.y -= drift_size_of(game->level.pace.orb) / 2;
		pop_up(view, at, GLYPH_TIMES, event->value, COLOR_GREEN_3);
		break;
	case DRIFT_EVENT_GRAZE:
		view->graze_glow = GRAZE_GLOW_TICKS;
		break;
	case DRIFT_EVENT_ALL_STARS:
		view->time_bonus = 0;
		break;
	case DRIFT_EVENT_TALLY:
		view->time_bonus += event->value;
		break;
	default:
		break;
	}
}

/* Braking fires jets ahead of the orb. */
static void fire_jets(struct drift_view *view, const struct drift *game)
{
	int heading = game->orb.heading;
	int radius = drift_size_of(game->level.pace.orb) / 2;
	struct point nose = drift_step_along(drift_on_canvas(game->orb.at), heading,
	                                     heading % 2 ? radius * 7 / 10 : radius);
	struct burst jet = {
		.count = 1,
		.speed = 30,
		.drift = drift_step_along((struct point){0}, heading, game->level.pace.speed),
		.ticks = 14,
		.colors = {COLOR_ORANGE_3, COLOR_ORANGE_2, COLOR_RED_1},
	};

	particles_burst(&view->particles, &jet, nose.x, nose.y);
}

/* Grazes climb the scale with the multiplier. */
static void play_event(const struct drift *game, const struct game_event *event,
                       struct sound_list *sounds)
{
	static const int major_scale[DRIFT_MAX_MULTIPLIER] = {0, 2, 4, 5, 7, 9, 11, 12};
	bool chained = event->kind == DRIFT_EVENT_GRAZE || event->kind == DRIFT_EVENT_MULTIPLIER_UP;
	bool in_field = game->phase == DRIFT_FLYING || game->phase == DRIFT_CRASHED;
	struct sound_style style = {
		.pan = in_field ? sound_pan_at(event->x, DRIFT_WIDTH) : 0,
		.semitones = chained ? major_scale[drift_multiplier(game) - 1] : 0,
	};

	sound_list_play(sounds, &drift_sounds[event->kind], style);
}

/* It grows with the level and the multiplier, and peaks as the time runs out. */
static int danger_of(const struct drift *game)
{
	int from_level = 4 * min_int(game->level.number - 1, 12);

	if (game->phase != DRIFT_FLYING)
		return from_level;
	if (drift_seconds(game->ticks_left) <= 2 * DRIFT_HURRY_SECONDS)
		return 100;
	return 20 + from_level + 6 * (drift_multiplier(game) - 1) + (game->lives == 1 ? 15 : 0);
}

void drift_animate(void *memory, const void *state, const struct game_events *events,
                   struct sound_list *sounds)
{
	struct drift_view *view = memory;
	const struct drift *game = state;

	view->tick++;
	tick_down(&view->graze_glow);
	for (int i = 0; i < DRIFT_POPUPS; i++)
		tick_down(&view->popups[i].ticks_left);
	particles_tick(&view->particles);
	drift_follow_orb(&view->trail, drift_on_canvas(game->orb.at), game->phase == DRIFT_FLYING,
	                 DRIFT_TRAIL_LENGTH);
	if (game->orb.braking)
		fire_jets(view, game);
	for (int i = 0; i < events->count; i++) {
		show_event(view, game, &events->all[i]);
		play_event(game, &events->all[i], sounds);
	}
	if (game->phase != DRIFT_OVER)
		sound_list_music(sounds, &drift_tune, danger_of(game));
}
