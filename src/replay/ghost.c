#include "ghost.h"

#include <stdlib.h>
#include <string.h>

#include "coinop/base/text.h"

/* Each is a whole tick of the rules, so this bounds the cost of a frame. */
#define MOST_TICKS_AT_ONCE 2

bool ghost_init(struct ghost *ghost, struct error *error)
{
	*ghost = (struct ghost){.recording = error_calloc(RECORDING_MAX_BYTES, error)};
	return ghost->recording && play_init(&ghost->play, error);
}

void ghost_finish(struct ghost *ghost)
{
	play_finish(&ghost->play);
	free(ghost->recording);
	*ghost = (struct ghost){0};
}

static bool is_same_game(const struct replay *replay, const struct play *play)
{
	return replay->game == play->kit->game && replay->setup.seed == play->setup.seed &&
	       replay->setup.rules_version == play->setup.rules_version &&
	       replay->setup.layout == play->setup.layout &&
	       game_kit_matches(play->kit, replay->fingerprint);
}

void ghost_start(struct ghost *ghost, const struct score_table *table, const struct play *play)
{
	size_t size = table->best_recording_size;

	ghost->present = false;
	if (!play->kit->game->find_ghost || size == 0 || table->rows[0].score == 0)
		return;
	memcpy(ghost->recording, table->best_recording, size);
	if (!replay_open(&ghost->replay, ghost->recording, size, ERROR_IGNORED) ||
	    !is_same_game(&ghost->replay, play))
		return;
	play_start(&ghost->play, play->kit, &ghost->replay.setup);
	text_copy(ghost->initials, sizeof(ghost->initials), table->rows[0].initials);
	ghost->present = true;
}

static bool is_behind(const struct play *ghost, const struct play *play)
{
	if (ghost->status.level != play->status.level)
		return ghost->status.level < play->status.level;
	return ghost->level_ticks < play->level_ticks;
}

void ghost_follow(struct ghost *ghost, const struct play *play)
{
	for (int i = 0; ghost->present && i < MOST_TICKS_AT_ONCE && is_behind(&ghost->play, play);
	     i++)
		replay_tick(&ghost->replay, &ghost->play, NULL);
}

bool ghost_find(const struct ghost *ghost, const struct play *play, struct game_ghost *found)
{
	return ghost->present && ghost->play.ticks < ghost->replay.ticks && !play->status.over &&
	       !ghost->play.status.over && ghost->play.status.level == play->status.level &&
	       play->kit->game->find_ghost(play->state, ghost->play.state, found);
}
