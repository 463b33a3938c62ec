/* A game of Invaders Arcade or Duo on a bench: set a scene and run it. */
#pragma once

#include "game/play.h"
#include "games/invaders_arcade/aliens.h"
#include "games/invaders_arcade/rules.h"
#include "support/unit.h"

#define MINUTE (60 * SECOND)

struct rig {
	struct invaders_arcade game;
	struct game_masks masks;
	struct game_events events; /* of the last tick */
	struct arena arena;
	int seen[EVENT_COUNT]; /* how many of each kind so far */
	bool ceasefire;        /* nobody drops a bomb or dives, and no saucer comes */
	int ticks;
};

extern struct rig rig;
extern const struct game game_invaders_arcade, game_invaders_duo;

/* With the built-in art and fonts. */
const struct game_kit *rig_kit(int seats);

/* Group set-ups, which say by which rules the games that follow are played. */
int rig_use_rules_1(void **fixture);
int rig_use_rules_2(void **fixture);

/* With no warm-up, and on the left way at every fork, but without its upgrade. */
void rig_start(struct game_setup setup, int seats, int wave);

/* On normal in landscape, with no shields and a ceasefire, once the wave has flown in. */
void rig_start_quiet(int seats, int wave);

void rig_run_seats(uint8_t first, uint8_t second, int ticks);
void rig_run(uint8_t controls, int ticks);

/* Fails the test if it has not happened within five minutes. */
void rig_run_until(uint8_t controls, enum arcade_event event);

/* The first of that species that is alive. */
struct alien *rig_find(enum species species);

/* Starts a cannon shot at a place, rising. */
struct shot *rig_place_shot(struct point at);

/* Places a shot on an alien and runs a tick. */
void rig_shoot(const struct alien *alien);

void rig_kill_all_but(const struct alien *spared);
int rig_count_bombs(enum bomb_kind kind);

/* Replaces every frame of a sprite with a mask of its size that is solid only in `solid`. */
void rig_reshape(enum invaders_sprite sprite, struct rect solid);

#define RECT_ALL ((struct rect){0, 0, HULL_WIDTH, HULL_HEIGHT})
#define RECT_NONE ((struct rect){0, 0, 0, 0})
