/* One game in progress, of any kind. Its memory is allocated once and used for game after game. */
#pragma once

#include "game_kit.h"
#include "players.h"

struct play {
	const struct game_kit *kit;
	struct game_setup setup;
	struct game_status status;
	const char *failure;        /* why the game could not go on, or NULL; it is then over */
	int64_t ticks, level_ticks; /* since the start, and since this level's */
	void *state, *view, *pilot;
	void (*close)(void *state); /* of the game that has the state open */
	struct players players;
};

bool play_init(struct play *play, struct error *error);

/* Accepts a zeroed struct. */
void play_finish(struct play *play);

/* Plays in the setup's layout if the game has that. */
void play_start(struct play *play, const struct game_kit *kit, const struct game_setup *setup);

/*
 * Advances the rules, unless the game is over, and then the view. With NULL for `sounds` the view
 * is left out, for a game that nobody will see.
 */
void play_tick(struct play *play, struct tick_controls controls, struct sound_list *sounds);

/* A continue, which gives the setup's lives again. */
bool play_can_resume(const struct play *play);
void play_resume(struct play *play);

/* False, with nothing drawn, if the game leaves its sky to the starfield. */
bool play_draw_sky(const struct play *play, struct canvas *canvas);

/*
 * Just after a start, has simulated players take the autopilot's place. False, with nothing
 * changed, if the game has none. Style 0 is plain play.
 */
bool play_set_skill(struct play *play, const struct skill *skill, int style);

/* What the autopilot or the simulated players do next. Call it once before each tick. */
struct tick_controls play_decide(struct play *play);

/* False if the game has failed, even in drawing. Nothing more may then be asked of it. */
bool play_check(const struct play *play, struct error *error);

uint64_t play_hash(const struct play *play);
