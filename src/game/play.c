#include "play.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

bool play_init(struct play *play, struct error *error)
{
	size_t state_size = 1, view_size = 1, pilot_size = 1;

	for (int i = 0; i < games_all()->count; i++) {
		for (const struct game *game = games_all()->all[i]; game; game = game->previous) {
			state_size = MAX(state_size, game->state_size);
			view_size = MAX(view_size, game->view_size);
			pilot_size = MAX(pilot_size, game->pilot_size);
			pilot_size = MAX(pilot_size, players_buffer_size(game));
		}
	}
	*play = (struct play){
		.state = malloc(state_size),
		.view = malloc(view_size),
		.pilot = malloc(pilot_size),
	};
	return (play->state && play->view && play->pilot) || error_set(error, "out of memory");
}

static void close_game(const struct play *play)
{
	if (play->close)
		play->close(play->state);
}

void play_finish(struct play *play)
{
	close_game(play);
	free(play->state);
	free(play->view);
	free(play->pilot);
	*play = (struct play){0};
}

static bool has_failed(struct play *play)
{
	const struct game *game = play->kit->game;

	play->failure = game->failure ? game->failure(play->state) : NULL;
	play->status.over |= play->failure != NULL;
	return play->failure;
}

void play_start(struct play *play, const struct game_kit *kit, const struct game_setup *setup)
{
	const struct game *game = kit->game;

	close_game(play);
	play->close = game->close;
	play->kit = kit;
	play->status = (struct game_status){0};
	play->setup = *setup;
	play->setup.layout = game_layout(game, setup->layout);
	memset(play->state, 0, game->state_size);
	memset(play->view, 0, game->view_size);
	memset(play->pilot, 0, game->pilot_size);
	if (game->open)
		game->open(play->state, game->context);
	if (!has_failed(play))
		game->start(play->state, &kit->art.masks, &play->setup);
	if (!has_failed(play))
		play->status = game->status(play->state);
	play->ticks = play->level_ticks = 0;
	play->players = (struct players){.buffer = play->pilot};
	if (!game->autopilot)
		play_set_skill(play, &skills[SKILL_EXPERT], 0);
}

bool play_set_skill(struct play *play, const struct skill *skill, int style)
{
	const struct game *game = play->kit->game;

	if (game->player)
		players_start(&play->players, game, (const struct skill *[]){skill, skill},
		              play->setup.seed);
	play->players.style = style;
	return game->player != NULL;
}

bool play_can_resume(const struct play *play)
{
	return play->kit->game->resume && play->status.over && !play->status.completed &&
	       !play->failure;
}

void play_resume(struct play *play)
{
	const struct game *game = play->kit->game;

	game->resume(play->state, &play->kit->art.masks, play->setup.lives);
	if (!has_failed(play))
		play->status = game->status(play->state);
}

void play_tick(struct play *play, struct tick_controls controls, struct sound_list *sounds)
{
	const struct game *game = play->kit->game;
	struct game_events events;

	events.count = 0;
	if (!play->status.over) {
		int level = play->status.level;

		if (game->tick_seats)
			game->tick_seats(play->state, &play->kit->art.masks, controls.seats,
			                 &events);
		else
			game->tick(play->state, &play->kit->art.masks, controls.seats[0], &events);
		if (!has_failed(play))
			play->status = game->status(play->state);
		play->ticks++;
		play->level_ticks = play->status.level == level ? play->level_ticks + 1 : 0;
	}
	if (sounds && !play->failure)
		game->animate(play->view, play->state, &events, sounds);
}

bool play_draw_sky(const struct play *play, struct canvas *canvas)
{
	const struct game *game = play->kit->game;

	if (!game->draw_sky || play->failure)
		return false;
	game->draw_sky(canvas, &play->kit->art, play->state, play->view);
	return true;
}

struct tick_controls play_decide(struct play *play)
{
	const struct game_kit *kit = play->kit;

	if (play->failure)
		return CONTROLS(0);
	if (play->players.skills[0])
		return players_decide(&play->players, kit->game, play->state, &kit->art.masks);
	return CONTROLS(kit->game->autopilot(play->pilot, play->state, &kit->art.masks));
}

bool play_check(const struct play *play, struct error *error)
{
	const struct game *game = play->kit->game;
	const char *failure =
		play->failure || !game->failure ? play->failure : game->failure(play->state);

	return !failure || error_set(error, "%s failed: %s", game->name, failure);
}

uint64_t play_hash(const struct play *play)
{
	return play->kit->game->hash(play->state);
}
