/* Turns the events of a tick into sparks, marks, shaking, effects and music. */
#include "view.h"

#include "aliens.h"
#include "boss.h"
#include "games/invaders/music.h"
#include "score.h"

#define SILENT SOUND_COUNT

struct effect {
	enum arcade_sound sound;
	struct burst burst; /* count, speed, drift, gravity, ticks and colours */
	bool leaves_mark;
	int shake_ticks;
};

static const struct effect effects[EVENT_COUNT] = {
	[EVENT_SHOT_FIRED] = {SOUND_CANNON, .burst = {3, 30, {0, -70}, 0, 8, {RAMP(CYAN)}}},
	[EVENT_SHOT_DEFLECTED] = {SOUND_DEFLECTED, .burst = {8, 60, {0, 40}, 60, 16, {RAMP(RED)}}},
	[EVENT_BOMB_DROPPED] = {.sound = SOUND_BOMB},
	[EVENT_BOMB_BURST] = {SOUND_BOMB_BURST, .burst = {8, 36, {0, -34}, 170, 22, {FIRE}}},
	[EVENT_GRAZE] = {SOUND_GRAZE, {14, 110, {0, -40}, 0, 22, {GOLD}}, .leaves_mark = true},
	[EVENT_FIRE_STARTED] = {SOUND_FIRE, .burst = {14, 40, {0, -50}, 60, 30, {FIRE}}},
	[EVENT_LANCE_THROWN] = {.sound = SOUND_LANCE},
	[EVENT_SHIELD_HIT] = {SOUND_SHIELD, .burst = {9, 40, {0, -8}, 150, 26, {RAMP(BLUE)}}},
	[EVENT_DIVE_BEGUN] = {.sound = SOUND_DIVE},
	[EVENT_SHELL_BROKEN] = {SOUND_SHELL, .burst = {16, 70, {0, -30}, 220, 34, {RAMP(STEEL)}}},
	[EVENT_ALIEN_KILLED] = {SOUND_KILL,
                                {16, 70, {0, -10}, 90, 30, {FIRE}},
                                .leaves_mark = true},
	[EVENT_SHOCKWAVE] = {SOUND_SHOCKWAVE, {20, 130, {0, 0}, 0, 22, {GOLD}}, .shake_ticks = 5},
	[EVENT_FRENZY_BEGUN] = {SILENT, .burst = {24, 80, {0, 0}, 0, 20, {RAMP(RED)}}},
	[EVENT_REINFORCED] = {.sound = SOUND_DIVE},
	[EVENT_SAUCER_KILLED] = {SOUND_SAUCER_KILLED,
                                 {40, 85, {0, 0}, 70, 46, {RAMP(PINK)}},
                                 .leaves_mark = true},
	[EVENT_WEAPON_TAKEN] = {SOUND_WEAPON_TAKEN,
                                {28, 70, {0, -50}, 40, 30, {GOLD}},
                                .leaves_mark = true},
	[EVENT_WEAPON_SPENT] = {.sound = SOUND_WEAPON_SPENT},
	[EVENT_SCORED] = {SILENT, .leaves_mark = true},
	[EVENT_MULTIPLIER_RAISED] = {.sound = SOUND_MULTIPLIER_RAISED},
	[EVENT_MULTIPLIER_CUT] = {.sound = SOUND_MULTIPLIER_CUT},
	[EVENT_HULL_BITTEN] = {SOUND_BITE, {12, 55, {0, 35}, 160, 30, {FIRE}}, .leaves_mark = true},
	[EVENT_HULL_SEVERED] = {SOUND_EXPLOSION, {24, 80, {0, 10}, 120, 40, {FIRE}}, true, 8},
	[EVENT_GUN_DESTROYED] = {SOUND_EXPLOSION, {30, 90, {0, 0}, 90, 40, {GOLD}}, true, 8},
	[EVENT_CORE_HIT] = {SOUND_CORE, {26, 150, {0, 30}, 60, 24, {GOLD}}, true, 4},
	[EVENT_HULL_REGROWN] = {SOUND_LANDED,
                                {90, 150, {0, 0}, 0, 40, {RAMP(VIOLET)}},
                                .shake_ticks = 16},
	[EVENT_BOSS_BREAKING] = {SOUND_EXPLOSION, {14, 90, {0, 0}, 90, 36, {FIRE}}, true, 4},
	[EVENT_BOSS_KILLED] = {SOUND_BOSS_KILLED, {180, 190, {0, 0}, 50, 90, {GOLD}}, true, 24},
	[EVENT_BARRIER_BROKEN] = {SOUND_BARRIER,
                                  {50, 120, {0, -50}, 90, 36, {RAMP(CYAN)}},
                                  .shake_ticks = 6},
	[EVENT_SHIP_KILLED] = {SOUND_SHIP_KILLED, {80, 90, {0, -62}, 120, 80, {FIRE}}, true, 16},
	[EVENT_SHIP_RETURNED] = {SOUND_SHIP_RETURNED,
                                 .burst = {24, 45, {0, -40}, 0, 26, {RAMP(CYAN)}}},
	[EVENT_LANDED] = {SOUND_LANDED, {70, 130, {0, -60}, 120, 70, {RAMP(RED)}}, true, 24},
	[EVENT_EXTRA_LIFE] = {SOUND_EXTRA_LIFE, .burst = {30, 50, {0, -55}, 50, 56, {RAMP(GREEN)}}},
	[EVENT_RESCUED] = {SOUND_EXTRA_LIFE,
                           {60, 110, {0, 0}, 40, 50, {RAMP(GREEN)}},
                           .shake_ticks = 6},
	[EVENT_WAVE_CLEARED] = {.sound = SOUND_WAVE_CLEARED},
};

const struct shades invaders_arcade_species_shades[SPECIES_COUNT] = {
	[SPECIES_CROAKER] = {RAMP(GREEN)}, [SPECIES_JELLY] = {RAMP(CYAN)},
	[SPECIES_FRY] = {RAMP(CYAN)},      [SPECIES_FLITTER] = {RAMP(VIOLET)},
	[SPECIES_GAZER] = {RAMP(ORANGE)},  [SPECIES_MOTH] = {RAMP(YELLOW)},
	[SPECIES_BEETLE] = {RAMP(BLUE)},   [SPECIES_GRUB] = {RAMP(BLUE)},
	[SPECIES_PUFFER] = {RAMP(YELLOW)}, [SPECIES_OVERLORD] = {RAMP(RED)},
	[SPECIES_PHANTOM] = {RAMP(STEEL)}, [SPECIES_LANCER] = {RAMP(PINK)},
	[SPECIES_HULK] = {RAMP(ORANGE)},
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
static void add_mark(struct view *view, struct game_event event)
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

static void show_event(struct view *view, struct rect field, const struct game_event *event)
{
	const struct effect *effect = &effects[event->kind];
	struct burst burst = effect->burst;

	if (event->kind == EVENT_ALIEN_KILLED)
		tint(&burst, invaders_arcade_species_shades[event->value]);
	particles_burst(&view->particles, &burst, field.x + event->x, field.y + event->y);
	if (effect->leaves_mark)
		add_mark(view, *event);
	view->shake_ticks = max_int(view->shake_ticks, effect->shake_ticks);
	view->since[event->kind] = 1;
}

/* A hurt core spits embers, and more as it gets worse. */
static void smoulder(struct view *view, const struct invaders_arcade *game)
{
	static const struct burst embers = {1, 45, {0, -20}, 110, 40, {FIRE}};
	struct point core = pixel_of(gun_centre(&game->boss, FROM_CORE));
	struct rect field = game_area(game->layout);

	if (game->boss.phase == BOSS_FIGHTING &&
	    view->tick * 37 % 100 < wounds_percent(&game->boss))
		particles_burst(&view->particles, &embers, field.x + core.x, field.y + core.y);
}

static void age(struct view *view)
{
	view->tick++;
	tick_down(&view->shake_ticks);
	particles_tick(&view->particles);
	for (int i = 0; i < MAX_MARKS; i++)
		tick_down(&view->marks[i].ticks_left);
	for (int kind = 0; kind < EVENT_COUNT; kind++)
		view->since[kind] += view->since[kind] > 0;
}

static enum arcade_sound sound_of(const struct game_event *event)
{
	if (event->kind == EVENT_SHOT_FIRED && event->value != WEAPON_CANNON)
		return SOUND_WEAPON;
	if (event->kind == EVENT_BOMB_DROPPED && event->value == BOMB_LANCE)
		return SOUND_LANCE_WARNING;
	return effects[event->kind].sound;
}

/* Up the minor pentatonic scale, and then round its top octave, so that a chain never sticks. */
static int scale_step(int step)
{
	static const int semitones[] = {-5, -2, 0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24};
	int top_octave = ARRAY_LEN(semitones) - 5;

	return semitones[step < top_octave ? max_int(step, 0)
	                                   : top_octave + (step - top_octave) % 5];
}

static int pitch_of(const struct invaders_arcade *game, enum arcade_sound sound)
{
	const struct boss *boss = &game->boss;

	switch (sound) {
	case SOUND_KILL:
		return scale_step(game->chain - 1);
	case SOUND_GRAZE:
		return scale_step(2 + 8 * game->campaign.fever_charge / FEVER_FULL);
	case SOUND_MULTIPLIER_RAISED:
		return scale_step(game->multiplier);
	case SOUND_CORE:
		return scale_step(2 + wounds_percent(boss) / 10);
	default:
		return 0;
	}
}

static void play_loop(const struct invaders_arcade *game, enum arcade_sound sound, int x,
                      struct sound_list *sounds)
{
	int pan = sound_pan_at(clamp_int(x, 0, game->width), game->width);

	sound_list_play(sounds, &invaders_arcade_sounds[sound],
	                (struct sound_style){pan, .loop = true});
}

static void play_loops(const struct invaders_arcade *game, struct sound_list *sounds)
{
	if (game->saucer.heading != 0)
		play_loop(game, SOUND_SAUCER, game->saucer.at.x, sounds);
	if (game->boss.phase == BOSS_ARRIVING)
		play_loop(game, SOUND_ALARM, game->boss.at.x, sounds);
	for (int i = 0; i < MAX_ALIENS; i++)
		if (game->aliens[i].flight == FLIGHT_FRANTIC)
			play_loop(game, SOUND_FRENZY, game->aliens[i].at.x, sounds);
}

static int danger_of(const struct invaders_arcade *game)
{
	const struct boss *boss = &game->boss;
	int danger = 15 + min_int(2 * game->wave, 30) + 10 * (game->lives == 1);

	if (game->tally_ticks > 0 || campaign_is_between(&game->campaign) ||
	    invaders_arcade_wave(game)->kind == WAVE_BONUS)
		return 25;
	if (boss->phase != BOSS_ABSENT)
		return danger + 20 + wounds_percent(boss) / 2;
	if (invaders_arcade_count_aliens(game) == 1)
		return 100;
	return danger + 60 * game->formation.at.y / game->ground +
	       25 * game->wave_kills / max_int(game->wave_size, 1);
}

static const struct tune *tune_of(const struct invaders_arcade *game)
{
	static const struct tune *const acts[] = {&invaders_tune, &invaders_voyage_tune,
	                                          &invaders_voyage_tune, &invaders_siege_tune};
	int act = min_int(act_of(game->wave), FORK_COUNT);
	bool boss = invaders_arcade_wave(game)->kind == WAVE_BOSS && game->campaign.fork_ticks == 0;

	return boss && !(game->campaign.on && game->wave == LAST_LEVEL) ? &invaders_boss_tune
	                                                                : acts[act];
}

static void play_sounds(const struct invaders_arcade *game, const struct game_events *events,
                        struct sound_list *sounds)
{
	bool heard[SOUND_COUNT] = {false};

	if (game->lives > 0) {
		sound_list_music(sounds, tune_of(game), min_int(danger_of(game), 100));
		if (!campaign_is_between(&game->campaign))
			play_loops(game, sounds);
	}
	for (int i = 0; i < events->count; i++) {
		enum arcade_sound sound = sound_of(&events->all[i]);
		int x = clamp_int(events->all[i].x * PIXEL, 0, game->width);

		if (sound == SILENT || heard[sound])
			continue;
		heard[sound] = true;
		sound_list_play(sounds, &invaders_arcade_sounds[sound],
		                (struct sound_style){sound_pan_at(x, game->width),
		                                     .semitones = pitch_of(game, sound)});
	}
}

void invaders_arcade_animate(void *memory, const void *state, const struct game_events *events,
                             struct sound_list *sounds)
{
	struct view *view = memory;
	const struct invaders_arcade *game = state;

	age(view);
	for (int i = 0; i < events->count; i++)
		show_event(view, game_area(game->layout), &events->all[i]);
	invaders_arcade_follow_hull(view, game);
	smoulder(view, game);
	view->wave = game->wave;
	view->has_moved |= game->wave_ticks > 1 && game->ships[0].alive &&
	                   game->ships[0].still_ticks == 0 && game->ships[0].protected_ticks == 0;
	play_sounds(game, events, sounds);
	campaign_animate(&view->campaign, &game->campaign, game->lives,
	                 &invaders_arcade_sounds[SOUND_CAMPAIGN], sounds);
	campaign_celebrate(&game->campaign, &view->particles, game_area(game->layout));
}
