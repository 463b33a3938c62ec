/* Turns the events of a tick into sparks, marks, notices and sounds. */
#include "view.h"

#include "music.h"
#include "ship.h"

enum {
	SLOWEST_NOTE_TICKS = 52,
	FASTEST_NOTE_TICKS = 5,
	JINGLE_TICKS = 55,
	MUZZLE_TICKS = 4,
	RETURN_TICKS = 16,
	EXTRA_LIFE_TICKS = 2 * SECOND,
};

#define ICE COLOR_WHITE, COLOR_CYAN_2, COLOR_CYAN_0
#define RUBBLE COLOR_BLUE_3, COLOR_BLUE_2, COLOR_BLUE_0

/* Count, speed, drift, gravity, ticks and colours. */
static const struct burst bursts[EVENT_COUNT] = {
	[EVENT_SHOT_FIRED] = {3, 25, {0, -70}, 0, 9, {ICE}},
	[EVENT_SHOT_MISSED] = {5, 30, {0, 22}, 0, 14, {ICE}},
	[EVENT_BOMB_DROPPED] = {3, 18, {0, 10}, 0, 10, {FIRE}},
	[EVENT_BOMB_LANDED] = {8, 32, {0, -34}, 170, 22, {FIRE}},
	[EVENT_BOMB_DEFLECTED] = {10, 55, {0, -30}, 60, 18, {ICE}},
	[EVENT_SHIELD_HIT] = {9, 40, {0, -8}, 150, 26, {RUBBLE}},
	[EVENT_SHIELD_CRUSHED] = {2, 22, {0, 0}, 150, 22, {RUBBLE}},
	[EVENT_INVADER_KILLED] = {18, 62, {0, -10}, 90, 34, {FIRE}},
	[EVENT_SAUCER_KILLED] = {48, 85, {0, 25}, 70, 56, {GOLD}},
	[EVENT_SHIP_KILLED] = {80, 85, {0, -62}, 120, 84, {FIRE}},
	[EVENT_SHIP_RETURNED] = {20, 45, {0, -24}, 0, 24, {ICE}},
	[EVENT_EXTRA_LIFE] = {36, 50, {0, -55}, 50, 56, {GOLD}},
	[EVENT_SWARM_LANDED] = {120, 120, {0, -70}, 120, 90, {FIRE}},
};

static const struct burst embers = {2, 16, {0, -26}, 0, 30, {FIRE}};
static const struct burst renewal = {14, 40, {0, -14}, 0, 30, {RUBBLE}};

const struct shades invaders_rank_shades[ROWS] = {
	{RAMP(GREEN)}, {RAMP(CYAN)}, {RAMP(VIOLET)}, {RAMP(ORANGE)}, {RAMP(RED)},
};

static void burst_at(struct invaders_view *view, const struct burst *burst, int x, int y)
{
	particles_burst(&view->particles, burst, FIELD_LEFT + x, FIELD_TOP + y);
}

static void add_mark(struct invaders_view *view, const struct game_event *kill)
{
	view->marks[view->next_mark] = (struct mark){*kill, MARK_TICKS};
	view->next_mark = (view->next_mark + 1) % MAX_MARKS;
}

static void show_event(struct invaders_view *view, const struct invaders *game,
                       const struct game_event *event)
{
	struct burst burst = bursts[event->kind];

	switch (event->kind) {
	case EVENT_SHOT_FIRED:
		view->muzzle_ticks = MUZZLE_TICKS;
		break;
	case EVENT_INVADER_KILLED:
		tint(&burst, invaders_rank_shades[event->value - 1]);
		add_mark(view, event);
		break;
	case EVENT_SAUCER_KILLED:
	case EVENT_SHIP_KILLED:
	case EVENT_SWARM_LANDED:
		add_mark(view, event);
		break;
	case EVENT_SHIP_RETURNED:
		view->return_ticks = RETURN_TICKS;
		break;
	case EVENT_EXTRA_LIFE:
		view->extra_life_ticks = EXTRA_LIFE_TICKS;
		break;
	case EVENT_WAVE_CLEARED:
		view->march_ticks = -JINGLE_TICKS;
		for (int i = 1; game->with_shields && i <= SHIELD_COUNT; i++)
			burst_at(view, &renewal, i * SHIELD_SPACING, SHIELD_Y);
		return;
	default:
		break;
	}
	burst_at(view, &burst, event->x, event->y);
}

static void age(struct invaders_view *view)
{
	view->tick++;
	particles_tick(&view->particles);
	for (int i = 0; i < MAX_MARKS; i++)
		tick_down(&view->marks[i].ticks_left);
	tick_down(&view->banner_ticks);
	tick_down(&view->muzzle_ticks);
	tick_down(&view->extra_life_ticks);
	tick_down(&view->return_ticks);
}

static struct sound_style panned(int x)
{
	return (struct sound_style){.pan = sound_pan_at(x, FIELD_WIDTH)};
}

/* It grows as the swarm thins out and comes down, and starts higher in later waves. */
static int danger_of(const struct invaders *game)
{
	int thinned = 55 * (SWARM_SIZE - game->swarm.alive) / SWARM_SIZE;
	int descended = 40 * max_int(game->swarm.course.at.y / PIXEL, 0) / FIELD_HEIGHT;

	return thinned + descended + 6 * min_int(game->wave - 1, 6) + (game->lives == 1 ? 15 : 0);
}

static void play_march(struct invaders_view *view, int alive, struct sound_list *sounds)
{
	int note_ticks = FASTEST_NOTE_TICKS +
	                 (SLOWEST_NOTE_TICKS - FASTEST_NOTE_TICKS) * (alive - 1) / (SWARM_SIZE - 1);

	if (++view->march_ticks < note_ticks)
		return;
	sound_list_add(sounds, &invaders_sounds[SOUND_MARCH + view->march_note]);
	view->march_note = (view->march_note + 1) % MARCH_NOTES;
	view->march_ticks = 0;
}

void invaders_animate(void *memory, const void *state, const struct game_events *events,
                      struct sound_list *sounds)
{
	struct invaders_view *view = memory;
	const struct invaders *game = state;
	bool heard[EVENT_COUNT] = {false};

	age(view);
	for (int i = 0; i < events->count; i++) {
		int kind = events->all[i].kind;

		show_event(view, game, &events->all[i]);
		if (!heard[kind])
			sound_list_play(sounds, &invaders_sounds[kind], panned(events->all[i].x));
		heard[kind] = true;
	}
	if (game->over)
		return;
	sound_list_music(sounds, &invaders_tune, danger_of(game));
	if (view->wave != game->wave) {
		view->wave = game->wave;
		view->banner_ticks = BANNER_TICKS;
	}
	if (ship_is_alive(&game->ship))
		play_march(view, game->swarm.alive, sounds);
	else if (game->ship.exploding_ticks > SECOND / 3 && view->tick % 3 == 0)
		burst_at(view, &embers, game->ship.x / PIXEL, FIELD_HEIGHT - 2);
	if (game->saucer.heading != 0) {
		struct sound_style siren = panned(game->saucer.x / PIXEL);

		siren.loop = true;
		sound_list_play(sounds, &invaders_sounds[SOUND_SAUCER], siren);
	}
}
