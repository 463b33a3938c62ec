/* Turns the events of a tick into sparks, marks and shaking. */
#include "view.h"

#include <string.h>

#include "boss.h"
#include "coinop/gfx/palette.h"
#include "score.h"
#include "sounds.h"

#define RAMP(hue) COLOR_##hue##_3, COLOR_##hue##_2, COLOR_##hue##_1
#define FIRE COLOR_YELLOW_3, COLOR_ORANGE_2, COLOR_RED_1
#define GOLD COLOR_WHITE, COLOR_YELLOW_2, COLOR_YELLOW_0

struct effect {
	struct burst burst; /* count, speed, drift, gravity, ticks and colours */
	bool leaves_mark;
	int shake_ticks;
};

static const struct effect effects[EVENT_COUNT] = {
	[EVENT_SHOT_FIRED] = {.burst = {3, 30, {0, -70}, 0, 8, {RAMP(CYAN)}}},
	[EVENT_SHOT_DEFLECTED] = {.burst = {8, 60, {0, 40}, 60, 16, {RAMP(RED)}}},
	[EVENT_BOMB_BURST] = {.burst = {8, 36, {0, -34}, 170, 22, {FIRE}}},
	[EVENT_FIRE_STARTED] = {.burst = {14, 40, {0, -50}, 60, 30, {FIRE}}},
	[EVENT_SHIELD_HIT] = {.burst = {9, 40, {0, -8}, 150, 26, {RAMP(BLUE)}}},
	[EVENT_SHELL_BROKEN] = {.burst = {16, 70, {0, -30}, 220, 34, {RAMP(STEEL)}}},
	[EVENT_ALIEN_KILLED] = {{16, 70, {0, -10}, 90, 30, {FIRE}}, .leaves_mark = true},
	[EVENT_SHOCKWAVE] = {{20, 130, {0, 0}, 0, 22, {GOLD}}, .shake_ticks = 5},
	[EVENT_FRENZY_BEGUN] = {.burst = {24, 80, {0, 0}, 0, 20, {RAMP(RED)}}},
	[EVENT_SAUCER_KILLED] = {{40, 85, {0, 0}, 70, 46, {RAMP(PINK)}}, .leaves_mark = true},
	[EVENT_WEAPON_TAKEN] = {{28, 70, {0, -50}, 40, 30, {GOLD}}, .leaves_mark = true},
	[EVENT_SCORED] = {.leaves_mark = true},
	[EVENT_HULL_BITTEN] = {{12, 55, {0, 35}, 160, 30, {FIRE}}, .leaves_mark = true},
	[EVENT_HULL_SEVERED] = {{24, 80, {0, 10}, 120, 40, {FIRE}}, true, 8},
	[EVENT_GUN_DESTROYED] = {{30, 90, {0, 0}, 90, 40, {GOLD}}, true, 8},
	[EVENT_CORE_HIT] = {{26, 150, {0, 30}, 60, 24, {GOLD}}, true, 4},
	[EVENT_BOSS_BREAKING] = {{14, 90, {0, 0}, 90, 36, {FIRE}}, true, 4},
	[EVENT_BOSS_KILLED] = {{180, 190, {0, 0}, 50, 90, {GOLD}}, true, 24},
	[EVENT_SHIP_KILLED] = {{80, 90, {0, -62}, 120, 80, {FIRE}}, true, 16},
	[EVENT_SHIP_RETURNED] = {.burst = {24, 45, {0, -40}, 0, 26, {RAMP(CYAN)}}},
	[EVENT_LANDED] = {{70, 130, {0, -60}, 120, 70, {RAMP(RED)}}, true, 24},
	[EVENT_EXTRA_LIFE] = {.burst = {30, 50, {0, -55}, 50, 56, {RAMP(GREEN)}}},
	[EVENT_RESCUED] = {{60, 110, {0, 0}, 40, 50, {RAMP(GREEN)}}, .shake_ticks = 6},
};

const struct shades invaders_arcade_species_shades[SPECIES_COUNT] = {
	[SPECIES_CROAKER] = {RAMP(GREEN)}, [SPECIES_JELLY] = {RAMP(CYAN)},
	[SPECIES_FRY] = {RAMP(CYAN)},      [SPECIES_FLITTER] = {RAMP(VIOLET)},
	[SPECIES_GAZER] = {RAMP(ORANGE)},  [SPECIES_MOTH] = {RAMP(YELLOW)},
	[SPECIES_BEETLE] = {RAMP(BLUE)},   [SPECIES_GRUB] = {RAMP(BLUE)},
	[SPECIES_PUFFER] = {RAMP(YELLOW)}, [SPECIES_OVERLORD] = {RAMP(RED)},
	[SPECIES_PHANTOM] = {RAMP(STEEL)}, [SPECIES_LANCER] = {RAMP(PINK)},
};

const struct shades invaders_arcade_seat_shades[SEAT_COUNT] = {{RAMP(CYAN)}, {RAMP(YELLOW)}};

const struct weapon_look invaders_arcade_weapon_looks[WEAPON_COUNT] = {
	[WEAPON_CANNON] = {"CANNON", {RAMP(CYAN)}},
	[WEAPON_RAPID] = {"RAPID", {RAMP(ORANGE)}},
	[WEAPON_SPREAD] = {"SPREAD", {RAMP(GREEN)}},
	[WEAPON_DRILL] = {"DRILL", {RAMP(VIOLET)}},
};

struct shades invaders_arcade_multiplier_shades(int multiplier)
{
	static const struct shades shades[MOST_MULTIPLIER] = {
		{RAMP(STEEL)},  {RAMP(BLUE)},   {RAMP(CYAN)}, {RAMP(GREEN)},
		{RAMP(YELLOW)}, {RAMP(ORANGE)}, {RAMP(RED)},  {RAMP(PINK)},
	};

	return shades[multiplier - 1];
}

/* Points that would be printed over each other are shown as their sum. */
static void add_mark(struct arcade_view *view, struct game_event event)
{
	for (int i = 0; i < MAX_MARKS && event.kind == EVENT_SCORED; i++) {
		struct mark *mark = &view->marks[i];

		if (mark->ticks_left > 0 && mark->event.kind == EVENT_SCORED &&
		    abs(mark->event.x - event.x) < 20 && abs(mark->event.y - event.y) < 14) {
			event.value += mark->event.value;
			mark->ticks_left = 0;
		}
	}
	view->marks[view->next_mark] = (struct mark){event, MARK_TICKS};
	view->next_mark = (view->next_mark + 1) % MAX_MARKS;
}

static void show_event(struct arcade_view *view, struct rect field, const struct game_event *event)
{
	const struct effect *effect = &effects[event->kind];
	struct burst burst = effect->burst;

	if (event->kind == EVENT_ALIEN_KILLED) {
		struct shades shades = invaders_arcade_species_shades[event->value];

		memcpy(burst.colors, (uint32_t[]){shades.light, shades.middle, shades.dark},
		       sizeof(burst.colors));
	}
	particles_burst(&view->particles, &burst, field.x + event->x, field.y + event->y);
	if (effect->leaves_mark)
		add_mark(view, *event);
	view->shake_ticks = max_int(view->shake_ticks, effect->shake_ticks);
	view->since[event->kind] = 1;
}

/* A hurt core spits embers, and more as it gets worse. */
static void smoulder(struct arcade_view *view, const struct invaders_arcade *game)
{
	static const struct burst embers = {1, 45, {0, -20}, 110, 40, {FIRE}};
	struct point core = pixel_of(gun_centre(&game->boss, FROM_CORE));
	struct rect field = game_area(game->layout);

	if (game->boss.phase == BOSS_FIGHTING &&
	    view->tick * 37 % 100 < wounds_percent(&game->boss))
		particles_burst(&view->particles, &embers, field.x + core.x, field.y + core.y);
}

static void age(struct arcade_view *view)
{
	view->tick++;
	tick_down(&view->shake_ticks);
	particles_tick(&view->particles);
	for (int i = 0; i < MAX_MARKS; i++)
		tick_down(&view->marks[i].ticks_left);
	for (int kind = 0; kind < EVENT_COUNT; kind++)
		view->since[kind] += view->since[kind] > 0;
}

void invaders_arcade_animate(void *memory, const void *state, const struct game_events *events,
                             struct sound_list *sounds)
{
	struct arcade_view *view = memory;
	const struct invaders_arcade *game = state;

	age(view);
	for (int i = 0; i < events->count; i++)
		show_event(view, game_area(game->layout), &events->all[i]);
	invaders_arcade_follow_hull(view, game);
	smoulder(view, game);
	view->wave = game->wave;
	invaders_arcade_play_sounds(game, events, sounds);
}
