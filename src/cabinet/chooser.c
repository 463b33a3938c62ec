/*
 * From a start button to a game: a card for each game, with its modes on it. The cards stand in a
 * row, or in a column on an upright screen, and the modes run the other way. Nothing is charged
 * until the game begins.
 */
#include <inttypes.h>

#include "offer.h"

#define CHOOSE_TICKS SECONDS(15)
#define MODES_SHOWN 4
#define CARD_GAP 4

struct chooser {
	const struct game *game; /* the chosen mode */
	int player_count;
	int scroll; /* in pixels, following the chosen card */
};

static const struct {
	struct rect view; /* where the cards are */
	struct point card;
} shapes[LAYOUT_COUNT] = {
	[LAYOUT_LANDSCAPE] = {{4, 48, 312, 142}, {154, 142}},
	[LAYOUT_PORTRAIT] = {{8, 48, 224, 220}, {224, 108}},
};

/* The position of a game's family among the cards; the first, if it has none. */
static int card_of(const struct game_list *leads, const struct game *game)
{
	int card = leads->count - 1;

	while (card > 0 && game_family(leads->all[card]) != game_family(game))
		card--;
	return card;
}

static int card_pitch(enum layout layout)
{
	return (layout == LAYOUT_PORTRAIT ? shapes[layout].card.y : shapes[layout].card.x) +
	       CARD_GAP;
}

/* Two cards fit. With more, the chosen one is in the middle as far as the ends allow. */
static int scroll_for(const struct chooser *chooser, const struct context *context)
{
	struct game_list leads = offer_leads(context, chooser->player_count);
	int pitch = card_pitch(context->senses.layout);
	int centred = card_of(&leads, chooser->game) * pitch - pitch / 2;

	return leads.count == 1 ? centred : clamp_int(centred, 0, (leads.count - 2) * pitch);
}

static void enter(void *state, struct context *context)
{
	struct chooser *chooser = state;
	struct game_list leads = offer_leads(context, context->route.player_count);

	chooser->game = leads.all[card_of(&leads, context->route.game)];
	chooser->player_count = context->route.player_count;
	chooser->scroll = scroll_for(chooser, context);
}

static const struct game *moved_choice(const struct chooser *chooser, const struct context *context)
{
	struct game_list leads = offer_leads(context, chooser->player_count);
	struct game_list modes = offer_modes(context, chooser->game, chooser->player_count);
	int across = page_axis(context, CONTROL_LEFT, CONTROL_RIGHT);
	int down = page_axis(context, CONTROL_UP, CONTROL_DOWN);
	bool upright = context->senses.layout == LAYOUT_PORTRAIT;
	int by_card = upright ? down : across, by_mode = upright ? across : down;
	int card = card_of(&leads, chooser->game);

	/* With one card, a stick that only goes sideways can reach every mode. */
	if (leads.count == 1 && !by_mode)
		by_mode = by_card;
	else if (by_card && card + by_card >= 0 && card + by_card < leads.count)
		return leads.all[card + by_card];
	return game_list_at(&modes, game_list_find(&modes, chooser->game) + by_mode);
}

static void tick(void *state, struct context *context)
{
	struct chooser *chooser = state;
	struct game_list modes = offer_modes(context, chooser->game, chooser->player_count);
	int players = offer_players(context);
	bool pressed = players > 0 || (context->keys & CONTROL_FIRE);
	bool expired = context->age >= CHOOSE_TICKS;

	/* The price, the games and the number of sticks can change at any moment. */
	if (game_list_find(&modes, chooser->game) < 0 || (expired && context->route.tentative) ||
	    !credits_can_pay(&context->credits, context->senses.rules, chooser->player_count)) {
		page_go(context, (struct route){PAGE_TITLE, .game = chooser->game});
		return;
	}
	page_music(context, &title_tune);

	const struct game *choice = moved_choice(chooser, context);
	if (choice != chooser->game)
		page_sound(context, &sound_move);
	chooser->game = choice;

	int gap = scroll_for(chooser, context) - chooser->scroll;
	chooser->scroll += gap - gap * 2 / 3;

	/* A second player who joins is shown any mode for two; Start 1 never takes one away. */
	if (players > chooser->player_count &&
	    offer_modes(context, choice, players).count > modes.count)
		page_go(context, (struct route){PAGE_CHOOSER, choice, .player_count = players});
	else if (pressed || expired)
		match_start(context, choice, max_int(chooser->player_count, players));
}

static void draw_modes(const struct chooser *chooser, const struct context *context,
                       struct canvas *canvas, const struct game *game, struct point middle)
{
	struct game_list modes = offer_modes(context, game, chooser->player_count);
	int shown = min_int(modes.count, MODES_SHOWN);
	bool is_full = shown == MODES_SHOWN;
	bool is_tight = is_full && canvas->layout == LAYOUT_PORTRAIT;
	struct point pitch = {by_layout(canvas, 0, is_full ? 54 : 71),
	                      by_layout(canvas, is_full ? 14 : 15, 0)};
	int width = by_layout(canvas, 100, pitch.x - 3);
	int first = clamp_int(game_list_find(&modes, game) - 1, 0, modes.count - shown);

	for (int i = 0; i < shown; i++) {
		const char *name = modes.all[first + i]->mode;
		bool lit = modes.all[first + i] == game;
		int x = middle.x + (2 * i + 1 - shown) * pitch.x / 2;
		int y = middle.y + (2 * i + 1 - shown) * pitch.y / 2;
		struct rect button = {x - width / 2, y - 6, width, 13};
		struct pen pen = (is_tight ? small_pen : bold_pen)(
			context->fonts, lit ? COLOR_WHITE : COLOR_STEEL_1, ALIGN_CENTER);

		ui_panel(canvas, button, lit ? COLOR_BLUE_2 : COLOR_NIGHT_3);
		if (lit)
			canvas_fill(canvas,
			            (struct rect){button.x + 1, button.y + 1, width - 2, 11},
			            COLOR_BLUE_1);
		canvas_print(canvas, pen, x, y - 3, "%s", name ? name : "PLAY");
	}
}

static void draw_record(const struct context *context, struct canvas *canvas,
                        const struct game *game, int x, int y)
{
	const struct ledger_view *ledger = context->senses.ledger;
	bool is_tournament = game == context->schedule.tournament_game;
	const struct score_table *table = page_table(context, game);
	const struct score_row *best = is_tournament ? ledger->standings : table->rows;
	struct pen pen = bold_pen(context->fonts, COLOR_YELLOW_2, ALIGN_CENTER);
	char text[48] = "SET THE FIRST RECORD";

	if (is_tournament ? ledger->standing_count > 0 : ui_row_count(table) > 0)
		text_format(text, sizeof(text), "%s %" PRId64, ui_initials(best), best->score);
	else
		pen.font = context->fonts->small;
	ui_centered(canvas, &context->art->sprites[CABINET_TROPHY],
	            x - text_width(pen, text) / 2 - 2, y + 3);
	canvas_print(canvas, pen, x + 7, y, "%s", text);
}

static void draw_card(const struct chooser *chooser, const struct context *context,
                      struct canvas *canvas, const struct game *game, struct rect card)
{
	const struct game_kit *kit = page_kit(context, game);
	bool chosen = game == chooser->game;
	int x = card.x + card.width / 2;

	ui_panel(canvas, card, chosen ? ui_glow(context->tick) : COLOR_STEEL_0);
	ui_logo(canvas, kit, x, card.y + 29);
	if (game == context->schedule.tournament_game)
		canvas_print(canvas, bold_pen(context->fonts, COLOR_PINK_3, ALIGN_CENTER), x,
		             card.y + 57, "TOURNAMENT");
	else if (game_is_daily(game))
		canvas_print(canvas, small_pen(context->fonts, COLOR_PINK_3, ALIGN_CENTER), x,
		             card.y + 57, "TODAY: %s", page_twist(context, game)->name);
	else
		canvas_print(canvas, small_pen(context->fonts, COLOR_CYAN_2, ALIGN_CENTER), x,
		             card.y + 57, "%s", kit->game->tagline);
	draw_modes(chooser, context, canvas, game,
	           (struct point){x, card.y + by_layout(canvas, 94, 77)});
	draw_record(context, canvas, game, x, card.y + card.height - 16);
	if (!chosen)
		canvas_blend(canvas, card, COLOR_NIGHT_0, 140);
}

static void draw_cards(const struct chooser *chooser, const struct context *context,
                       struct canvas *canvas)
{
	struct game_list leads = offer_leads(context, chooser->player_count);
	struct rect view = shapes[canvas->layout].view;
	struct point size = shapes[canvas->layout].card;
	struct rect old = canvas_clip(canvas, view);
	int chosen = card_of(&leads, chooser->game);

	for (int i = 0; i < leads.count; i++) {
		int along = i * card_pitch(canvas->layout) - chooser->scroll;
		struct rect card = {view.x + by_layout(canvas, along, 0),
		                    view.y + by_layout(canvas, 0, along), size.x, size.y};

		if (!rect_is_empty(rect_intersect(card, view)))
			draw_card(chooser, context, canvas,
			          i == chosen ? chooser->game : leads.all[i], card);
	}
	canvas->clip = old;

	/* A dot for each card, when some are out of sight. */
	int pitch = min_int(10, view.width / max_int(leads.count, 1));
	int left = ui_middle(canvas) - pitch * leads.count / 2 + pitch / 5;

	for (int i = 0; leads.count > 2 && i < leads.count; i++)
		canvas_fill(
			canvas,
			(struct rect){left + pitch * i, view.y + view.height + 4, pitch * 3 / 5, 3},
			i == chosen ? COLOR_YELLOW_2 : COLOR_STEEL_0);
}

static void draw_hint(const struct chooser *chooser, const struct context *context,
                      struct canvas *canvas, int y)
{
	static const char *const axes[] = {GLYPH_LEFT GLYPH_RIGHT, GLYPH_UP GLYPH_DOWN};
	bool upright = canvas->layout == LAYOUT_PORTRAIT;
	char hint[48] = "";

	if (offer_leads(context, chooser->player_count).count > 1)
		text_append(hint, sizeof(hint), "%s GAME   ", axes[upright]);
	if (offer_modes(context, chooser->game, chooser->player_count).count > 1)
		text_append(hint, sizeof(hint), "%s MODE   ", axes[!upright]);
	canvas_print(canvas, bold_pen(context->fonts, COLOR_WHITE, ALIGN_CENTER), ui_middle(canvas),
	             y, "%s" GLYPH_BUTTON " PLAY", hint);
}

static const char *players_text(const struct chooser *chooser)
{
	if (chooser->player_count == 1)
		return "ONE PLAYER";
	if (chooser->game->versus)
		return "ONE AGAINST THE OTHER";
	return game_seats(chooser->game) > 1 ? "TWO PLAYERS AT ONCE" : "TWO PLAYERS TAKE TURNS";
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct chooser *chooser = state;
	int x = ui_middle(canvas), foot = canvas_height(canvas) - 38;

	canvas_print(canvas, title_pen(context->fonts), x, 12, "CHOOSE A GAME");
	canvas_print(canvas, bold_pen(context->fonts, COLOR_CYAN_2, ALIGN_CENTER), x, 33, "%s",
	             players_text(chooser));
	draw_cards(chooser, context, canvas);
	if (context->overlay.refuse_ticks > 0)
		overlay_draw_prompt(context, canvas, foot);
	else
		draw_hint(chooser, context, canvas, foot);
	ui_time_bar(canvas, foot + 15, CHOOSE_TICKS - context->age, CHOOSE_TICKS);
}

const struct page chooser_page = {"choosing", tick, draw, sizeof(struct chooser), .enter = enter};
