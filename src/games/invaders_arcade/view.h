/* What is seen and heard of the arcade modes. Places are in field pixels. */
#pragma once

#include "games/campaign/view.h"
#include "games/invaders/draw_shared.h"
#include "state.h"

enum {
	MAX_MARKS = 32,
	MARK_TICKS = 48,
	BLAST_FRAME_TICKS = 4,
	MAX_WRECKS = 3,
	WRECK_TICKS = 56,
	GLOW_TICKS = 70,
};

enum arcade_sound {
	SOUND_CANNON,
	SOUND_WEAPON,
	SOUND_DEFLECTED,
	SOUND_BOMB,
	SOUND_BOMB_BURST,
	SOUND_GRAZE,
	SOUND_FIRE,
	SOUND_LANCE_WARNING,
	SOUND_LANCE,
	SOUND_SHIELD,
	SOUND_DIVE,
	SOUND_SHELL,
	SOUND_KILL,
	SOUND_SHOCKWAVE,
	SOUND_FRENZY,
	SOUND_SAUCER,
	SOUND_SAUCER_KILLED,
	SOUND_WEAPON_TAKEN,
	SOUND_WEAPON_SPENT,
	SOUND_MULTIPLIER_RAISED,
	SOUND_MULTIPLIER_CUT,
	SOUND_ALARM,
	SOUND_BITE,
	SOUND_EXPLOSION,
	SOUND_CORE,
	SOUND_BOSS_KILLED,
	SOUND_BARRIER,
	SOUND_SHIP_KILLED,
	SOUND_SHIP_RETURNED,
	SOUND_LANDED,
	SOUND_EXTRA_LIFE,
	SOUND_WAVE_CLEARED,
	SOUND_CAMPAIGN,
	SOUND_COUNT = SOUND_CAMPAIGN + CAMPAIGN_SOUND_COUNT,
};

enum hull_pixel {
	HULL_NEVER, /* outside its first shape */
	HULL_EATEN,
	HULL_WHOLE,
	HULL_EDGE, /* beside an eaten one */
};

/* A piece that was cut off a boss, and falls. */
struct wreck {
	int ticks_left;
	enum invaders_sprite sprite;
	struct point corner;
	bool pixels[HULL_HEIGHT][HULL_WIDTH];
};

/* The hull pixel by pixel, which is worked out only when it changes. */
struct hull_view {
	struct hull seen;
	int area, first_area; /* in pixels */
	uint8_t pixels[HULL_HEIGHT][HULL_WIDTH];
	uint16_t bared_at[HULL_HEIGHT][HULL_WIDTH]; /* a tick; an edge glows and cools */
	struct wreck wrecks[MAX_WRECKS];
	int next_wreck;
};

struct view {
	int tick;
	int wave;
	struct particles particles; /* in canvas pixels */
	struct mark marks[MAX_MARKS];
	int next_mark;
	int since[EVENT_COUNT]; /* 1 + the ticks since each kind last happened; 0 for never */
	int shake_ticks;
	bool has_moved; /* so that lesson is learnt */
	struct campaign_view campaign;
	struct hull_view hull;
};

struct weapon_look {
	const char *name;
	struct shades shades;
};

extern const struct shades invaders_arcade_species_shades[SPECIES_COUNT];
extern const struct shades invaders_arcade_seat_shades[SEAT_COUNT];
extern const struct weapon_look invaders_arcade_weapon_looks[WEAPON_COUNT];

/* They grow hotter with it. */
struct shades invaders_arcade_multiplier_shades(int multiplier);

static inline bool happened_within(const struct view *view, enum arcade_event kind, int ticks)
{
	return view->since[kind] > 0 && view->since[kind] <= ticks;
}

void invaders_arcade_follow_hull(struct view *view, const struct invaders_arcade *game);

/* The members of struct game. */
void invaders_arcade_animate(void *memory, const void *state, const struct game_events *events,
                             struct sound_list *sounds);
void invaders_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                              const void *memory);
void invaders_arcade_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                          const void *memory);
void invaders_arcade_draw_help(struct canvas *canvas, const struct game_art *art,
                               const struct game_setup *setup, int tick);
void invaders_duo_draw_help(struct canvas *canvas, const struct game_art *art,
                            const struct game_setup *setup, int tick);

extern const struct sound invaders_arcade_sounds[SOUND_COUNT];
extern const struct tune invaders_voyage_tune, invaders_siege_tune;
