#include "offer.h"

static bool can_play(const struct context *context, const struct game *game, int player_count)
{
	const struct cabinet_senses *senses = &context->senses;

	return game_list_find(&senses->rules->games, game) >= 0 &&
	       game_seats(game) <= player_count &&
	       !house_rules_obstacle(senses->rules, game, senses->two_sticks);
}

/* A mode for two at once is first, and the classic last. */
static int rank_of(const struct game *game)
{
	return game_seats(game) > 1 ? 0 : game->family ? 1 : 2;
}

struct game_list offer_modes(const struct context *context, const struct game *game,
                             int player_count)
{
	const struct game_list *games = games_all();
	const struct game *family = game_family(game);
	struct game_list modes = {0};

	for (int rank = 0; rank <= 2; rank++) {
		for (int i = 0; i < games->count; i++) {
			const struct game *mode = games->all[i];

			if (rank_of(mode) == rank && game_family(mode) == family &&
			    can_play(context, mode, player_count))
				game_list_add(&modes, mode);
		}
	}
	return modes;
}

struct game_list offer_leads(const struct context *context, int player_count)
{
	const struct game_list *games = games_all();
	struct game_list leads = {0};

	for (int i = 0; i < games->count; i++) {
		if (games->all[i]->family)
			continue;

		struct game_list modes = offer_modes(context, games->all[i], player_count);
		int lead = max_int(game_list_find(&modes, context->schedule.tournament_game), 0);

		if (modes.count > 0)
			game_list_add(&leads, modes.all[lead]);
	}
	return leads;
}

/* While the wizard is on offer, a button may be on its way to being held. */
static bool fire_starts(const struct context *context)
{
	return (context->keys & CONTROL_FIRE) && context->since_fire >= FIRE_PAUSE_TICKS &&
	       context->senses.controls->wizard.phase != WIZARD_OFFERED;
}

/* In step with the prompt on the screen. */
static void blink_start_lamps(struct context *context)
{
	for (int seat = 0; seat < SEAT_COUNT; seat++)
		context->requests.start_lamps[seat] =
			ui_blink(context->tick) && !context->schedule.closed &&
			credits_can_pay(&context->credits, context->senses.rules, seat + 1);
}

static int accept_players(struct context *context, int players)
{
	blink_start_lamps(context);
	if (players == 0 || context->schedule.closed)
		return 0;
	if (!credits_can_pay(&context->credits, context->senses.rules, players)) {
		overlay_refuse(context);
		return 0;
	}
	context->overlay.refuse_ticks = 0;
	return players;
}

int offer_players(struct context *context)
{
	const bool *start = context->senses.panel.start;

	return accept_players(context, start[1] ? 2 : start[0] || fire_starts(context));
}

/* The chooser opens on the game that the page was about. */
static void choose(struct context *context, const struct game *game, int players)
{
	const bool *start = context->senses.panel.start;
	struct game_list leads = offer_leads(context, players);

	if (leads.count == 1 && offer_modes(context, leads.all[0], players).count == 1) {
		match_start(context, leads.all[0], players);
		return;
	}
	page_sound(context, &sound_accept);
	page_go(context, (struct route){PAGE_CHOOSER, game, .player_count = players,
	                                .tentative = !start[0] && !start[1]});
}

bool offer_answer_start(struct context *context)
{
	int players = offer_players(context);
	/* The title shows every game, so there the last one played comes first. */
	const struct game *game =
		context->route.page == PAGE_TITLE ? context->match.game : context->route.game;

	if (context->schedule.tournament_game)
		game = context->schedule.tournament_game;
	if (players > 0)
		choose(context, game, players);
	return players > 0;
}

static bool has_choice(const struct context *context)
{
	int players = context->match.payer_count;

	return !context->schedule.closed &&
	       credits_can_pay(&context->credits, context->senses.rules, players) &&
	       (offer_leads(context, players).count > 1 ||
	        offer_modes(context, context->match.game, players).count > 1);
}

bool offer_answer_again(struct context *context)
{
	const struct match *match = &context->match;
	int players = offer_players(context);

	if (players == match->payer_count && can_play(context, match->game, players))
		match_start(context, match->game, players);
	else if (players > 0)
		choose(context, match->game, players);
	else if ((context->keys & CONTROL_UP) && context->since_key >= FIRE_PAUSE_TICKS &&
	         has_choice(context))
		choose(context, match->game, match->payer_count);
	return context->leaving;
}

void offer_draw_again(const struct context *context, struct canvas *canvas, int y)
{
	int players = context->match.payer_count;
	int x = ui_middle(canvas);

	if (context->schedule.closed) {
		canvas_print(canvas, bold_pen(context->fonts, COLOR_STEEL_2, ALIGN_CENTER), x, y,
		             "CLOSING TIME");
		return;
	}
	if (context->overlay.refuse_ticks > 0 ||
	    !credits_can_pay(&context->credits, context->senses.rules, players)) {
		overlay_draw_prompt(context, canvas, y);
		return;
	}
	canvas_print(canvas, bold_pen(context->fonts, ui_glow(context->tick), ALIGN_CENTER), x, y,
	             "%s %s", players == 2 ? "START 2:" : GLYPH_BUTTON,
	             context->match.game->versus ? "REMATCH" : "PLAY AGAIN");
	if (has_choice(context))
		canvas_print(canvas, small_pen(context->fonts, COLOR_STEEL_2, ALIGN_CENTER), x,
		             y + 11, GLYPH_UP " ANOTHER GAME");
}

bool offer_answer_continue(struct context *context)
{
	const bool *start = context->senses.panel.start;

	return accept_players(context, start[0] || start[1] || fire_starts(context));
}

void offer_draw_continue(const struct context *context, struct canvas *canvas, int y)
{
	int x = ui_middle(canvas);

	if (credits_can_pay(&context->credits, context->senses.rules, 1))
		canvas_print(canvas, bold_pen(context->fonts, ui_glow(context->tick), ALIGN_CENTER),
		             x, y, GLYPH_BUTTON " PLAY ON");
	else
		overlay_draw_prompt(context, canvas, y);
	canvas_print(canvas, small_pen(context->fonts, COLOR_STEEL_2, ALIGN_CENTER), x, y + 13,
	             GLYPH_DOWN " END THE GAME");
}
