/* A player's turn, or a game that two play at once. */
#include "page.h"

#define READY_TICKS SECONDS(2)
#define TWIST_TICKS SECONDS(3)
/* The last of them have no banner, so that the player sees all of the field before it moves. */
#define CLEAR_VIEW_TICKS 40
#define DESERTED_TICKS SECONDS(180)

struct turn {
	int ready_ticks; /* the game stands still while these run out */
	int idle_ticks;
	bool own_seat_used; /* which shuts the other seat out */
};

/* Before a challenge's first tick. */
static const struct game_twist *twist_to_tell(const struct context *context)
{
	const struct play *play = match_shown_play(NULL, context);

	return game_is_daily(play->kit->game) && play->ticks == 0
	               ? game_twist(play->kit->game, play->setup.seed)
	               : NULL;
}

static void enter(void *state, struct context *context)
{
	const struct match *match = &context->match;
	struct turn *turn = state;

	*turn = (struct turn){0};
	if (twist_to_tell(context))
		turn->ready_ticks = TWIST_TICKS;
	else if (match->payer_count > 1 || match->players[0].continues > 0)
		turn->ready_ticks = READY_TICKS;
}

static void pause_turn(void *state)
{
	((struct turn *)state)->ready_ticks = READY_TICKS;
}

static void store(struct context *context, struct player *player)
{
	struct ledger_entry entry = {LEDGER_PLAY, .play = recorder_result(&player->recorder)};

	player->is_stored = true;
	if (entry.play.continued) {
		page_record(context, entry);
		return;
	}
	entry.play.tournament = context->match.tournament;
	player->score = entry.play.score;
	player->serial = page_record(context, entry);
}

/* A game that is cut short keeps its score, and whoever paid for it gets the credit back. */
static void shut_down(void *state, struct context *context)
{
	(void)state;
	for (int i = 0; i < context->match.player_count; i++) {
		struct player *player = &context->match.players[i];

		if (!player->is_stored &&
		    player->recorder.play.ticks > player->recorder.resumed_at &&
		    !player->recorder.play.failure)
			store(context, player);
	}
	for (int i = 0; i < context->match.payer_count; i++) {
		struct ledger_entry *refund = &context->match.players[i].refund;

		if (refund->amount > 0)
			page_record(context, *refund);
		refund->amount = 0;
	}
}

/* The other seat serves too, for a cabinet with one stick, until the player's own is touched. */
static uint8_t read_controls(struct turn *turn, const struct panel *panel, int seat)
{
	turn->own_seat_used |= panel->seats[seat].pressed != 0;
	if (turn->own_seat_used)
		return panel->seats[seat].held;
	return panel->seats[0].held | panel->seats[1].held;
}

/* Left until a game's first tick, so that a player who never got a turn keeps the credit. */
static void charge(struct context *context, struct player *player)
{
	if (player->price_due > 0)
		player->refund = credits_charge(&context->credits, &context->requests,
		                                player->price_due, context->match.game->name);
	player->price_due = 0;
}

/* A game that fails ends the match, and any that is cut short by that costs no credit. */
static bool abandon_if_failed(struct context *context)
{
	struct match *match = &context->match;

	for (int i = 0; i < match->player_count; i++) {
		if (match_play(match, i)->failure)
			context->requests.failed_play = match_play(match, i);
	}
	if (!context->requests.failed_play)
		return false;
	for (int i = 0; i < match->payer_count; i++)
		charge(context, &match->players[i]);
	shut_down(NULL, context);
	page_go(context, (struct route){.page = PAGE_FAULT});
	return true;
}

/* A script need not end by itself, and must not hold the cabinet when its player has gone. */
static bool is_deserted(struct turn *turn, const struct context *context)
{
	turn->idle_ticks = context->keys ? 0 : turn->idle_ticks + 1;
	return game_is_script(context->match.game) && turn->idle_ticks >= DESERTED_TICKS;
}

static void tick(void *state, struct context *context)
{
	const struct panel *panel = &context->senses.panel;
	struct match *match = &context->match;
	struct turn *turn = state;
	int seat = context->route.player;
	struct player *player = &match->players[seat];
	struct tick_controls controls = CONTROLS(read_controls(turn, panel, seat));

	if (turn->ready_ticks > 0) {
		if (--turn->ready_ticks == READY_TICKS / 2)
			page_sound(context, &sound_ready);
		return;
	}

	charge(context, player);
	if (game_seats(match->game) > 1) {
		charge(context, &match->players[1]);
		controls = CONTROLS(panel->seats[0].held, panel->seats[1].held);
	}
	recorder_tick(&player->recorder, controls, &context->requests.sounds);
	ghost_follow(&player->ghost, &player->recorder.play);
	if (abandon_if_failed(context))
		return;

	bool deserted = is_deserted(turn, context);

	if (player->recorder.play.status.over || deserted) {
		store(context, player);
		player->recorder.play.status.over = true;
		player->refund.amount = 0;
		if (match->player_count < match->payer_count)
			match->players[1].refund.amount = 0;
		page_go(context,
		        (struct route){!deserted && match_can_continue(context) ? PAGE_CONTINUE
		                                                                : PAGE_GAME_OVER,
		                       .player = seat});
	} else if (player->recorder.play.status.turn_ended && match_other_is_waiting(context)) {
		page_go(context, (struct route){PAGE_PLAY, .player = !seat});
	}
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct match *match = &context->match;
	int age = ((const struct turn *)state)->ready_ticks - CLEAR_VIEW_TICKS;
	const struct game_twist *twist = twist_to_tell(context);

	match_draw(context, canvas);
	if (age > 0 && twist && (match->player_count == 1 || age > READY_TICKS / 3))
		ui_banner(canvas, context->fonts, age, twist->name, twist->hint);
	else if (age > 0 && match->player_count > 1)
		ui_banner(canvas, context->fonts, age, match_name(match, context->route.player),
		          "GET READY");
	else if (age > 0)
		ui_banner(canvas, context->fonts, age, "GET READY", "");
}

const struct page play_page = {"playing",
                               tick,
                               draw,
                               sizeof(struct turn),
                               .enter = enter,
                               .pause = pause_turn,
                               .shut_down = shut_down,
                               .play = match_shown_play,
                               .resumes = true};
