#include <string.h>

#include "ledger/tables.h"
#include "page.h"
#include "scene.h"

bool match_init(struct match *match, struct error *error)
{
	for (int i = 0; i < SEAT_COUNT; i++) {
		if (!recorder_init(&match->players[i].recorder, error) ||
		    !ghost_init(&match->players[i].ghost, error))
			return false;
	}
	return true;
}

void match_finish(struct match *match)
{
	for (int i = 0; i < SEAT_COUNT; i++) {
		recorder_finish(&match->players[i].recorder);
		ghost_finish(&match->players[i].ghost);
	}
}

struct game_setup match_new_setup(struct context *context, const struct game *game)
{
	/* 48 bits, so that a seed survives any reader of JSON. */
	struct game_setup setup =
		house_rules_setup(context->senses.rules, game, rng_next(&context->seeds) >> 16);

	if (game_is_daily(game))
		setup.seed = (uint64_t)context->senses.clock.business_day;
	if (game == context->schedule.tournament_game)
		setup_follow(game, &setup, context->senses.ledger->tournament.rules);
	setup.layout = game_layout(game, context->senses.layout);
	return setup;
}

void match_start(struct context *context, const struct game *game, int payer_count)
{
	struct match *match = &context->match;

	match->game = game;
	match->tournament = game == context->schedule.tournament_game
	                            ? context->senses.ledger->tournament.id
	                            : 0;
	match->challenge = page_challenge(context, game);
	match->payer_count = payer_count;
	match->signed_count = 0;
	match->player_count = game_seats(game) > 1 ? 1 : payer_count;
	credits_restart_offers(&context->credits, &context->requests);
	for (int i = 0; i < payer_count; i++)
		match->players[i].price_due =
			credits_reserve(&context->credits, context->senses.rules);
	for (int i = 0; i < match->player_count; i++) {
		struct game_setup setup = match_new_setup(context, game);
		struct player *player = &match->players[i];

		player->serial = 0;
		player->score = player->continues = 0;
		player->is_stored = false;
		player->initials[0] = '\0';
		recorder_start(&player->recorder, page_kit(context, game), &setup);
		ghost_start(&player->ghost, page_table(context, game), &player->recorder.play);
	}
	page_sound(context, &sound_start);
	page_go(context, (struct route){.page = PAGE_PLAY});
}

bool match_can_continue(const struct context *context)
{
	return context->senses.rules->continues && !context->schedule.closed &&
	       play_can_resume(match_play(&context->match, context->route.player));
}

void match_continue(struct context *context)
{
	struct player *player = &context->match.players[context->route.player];

	credits_restart_offers(&context->credits, &context->requests);
	player->price_due = credits_reserve(&context->credits, context->senses.rules);
	player->continues++;
	player->is_stored = player->ghost.present = false;
	recorder_resume(&player->recorder);
	page_sound(context, &sound_start);
	page_go(context, (struct route){PAGE_PLAY, .player = context->route.player});
}

bool match_is_entry(const struct context *context)
{
	return context->match.tournament &&
	       context->match.tournament == context->senses.ledger->tournament.id;
}

static int row_of_serial(const struct score_table *table, uint64_t serial)
{
	for (int i = 0; i < ui_row_count(table); i++) {
		if (table->rows[i].serial == serial)
			return i;
	}
	return -1;
}

struct score_table match_table(const struct context *context)
{
	const struct ledger_view *ledger = context->senses.ledger;
	const struct match *match = &context->match;
	struct score_table table = {.row_count = ledger->standing_count};

	if (!match_is_entry(context))
		return *ledger_table(ledger, match->game->name, match->challenge);
	memcpy(table.rows, ledger->standings, sizeof(table.rows));

	/* A play has no standing without initials, so until then it is shown where it would be. */
	for (int i = match->signed_count; i < match->player_count; i++) {
		struct score_row row = {.serial = match->players[i].serial,
		                        .score = match->players[i].score};

		if (row.serial && row_of_serial(&table, row.serial) < 0)
			ledger_insert_row(&table, row);
	}
	return table;
}

int match_row(const struct context *context, int player)
{
	const struct player *who = &context->match.players[player];

	if (player >= context->match.player_count || !who->serial)
		return -1;

	struct score_table table = match_table(context);
	int row = row_of_serial(&table, who->serial);

	for (int i = 0; row < 0 && match_is_entry(context) && i < table.row_count; i++) {
		if (*who->initials && strcmp(table.rows[i].initials, who->initials) == 0)
			row = i;
	}
	return row;
}

int64_t match_score_id(const struct context *context, int player)
{
	const struct score_row *latest = context->senses.ledger->latest_plays;
	uint64_t serial = context->match.players[player].serial;

	for (int i = 0; player < context->match.player_count && serial && i < SEAT_COUNT; i++) {
		if (latest[i].serial == serial)
			return latest[i].id;
	}
	return 0;
}

bool match_has_row(const struct context *context, int row)
{
	return row == match_row(context, 0) || row == match_row(context, 1);
}

bool match_other_is_waiting(const struct context *context)
{
	return context->match.player_count > 1 &&
	       !match_play(&context->match, !context->route.player)->status.over;
}

int match_next_to_sign(const struct context *context, int first_player)
{
	for (int i = first_player; i < context->match.player_count; i++) {
		if (match_row(context, i) >= 0 ||
		    (context->match.tournament && context->match.players[i].serial))
			return i;
	}
	return -1;
}

void match_ask_initials(struct context *context, int first_player)
{
	int player = match_next_to_sign(context, first_player);

	context->match.signed_count = first_player;
	if (player >= 0)
		page_go(context, (struct route){PAGE_INITIALS, .player = player});
	else
		page_go(context, (struct route){PAGE_RESULTS, .game = context->match.game});
}

void match_leave(struct context *context)
{
	enum page_id page = context->match.tournament ? PAGE_TOURNAMENT : PAGE_TITLE;

	page_go(context, (struct route){page, .game = context->match.game});
}

const char *match_name(const struct match *match, int player)
{
	return ui_player_name(match->game, player);
}

const struct play *match_shown_play(const void *state, const struct context *context)
{
	(void)state;
	return match_play(&context->match, context->route.player);
}

/* Read afresh, since the table may be loaded late or changed by the operator. */
static int64_t score_to_beat(const struct context *context)
{
	struct score_table table = match_table(context);

	for (int i = 0; i < table.row_count; i++) {
		if (!match_has_row(context, i))
			return table.rows[i].score;
	}
	return 0;
}

void match_draw(const struct context *context, struct canvas *canvas)
{
	const struct player *players = context->match.players;
	struct scene scene = {
		.turn = context->route.player,
		.score_to_beat = score_to_beat(context),
		.tick = context->tick,
		.is_entry = match_is_entry(context),
		.ghost = &players[context->route.player].ghost,
	};

	for (int i = 0; i < context->match.player_count; i++) {
		scene.plays[i] = &players[i].recorder.play;
		scene.first_scores[i] = players[i].continues > 0 ? &players[i].score : NULL;
	}
	scene_draw(&scene, canvas);
}
