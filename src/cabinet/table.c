/*
 * A mode's top ten: a page of the attract loop, and the page that ends a match. An entry in a
 * tournament ends with the standings instead.
 */
#include <inttypes.h>

#include "attract.h"

#define RESULTS_TICKS SECONDS(8)
/* The button that took the last initial must not also start a game. */
#define GUARD_TICKS SECONDS(1)

/* From the middle of the canvas. */
enum column_x {
	TROPHY_X = -106,
	RANK_X = -68,
	NAME_X = -52,
	SCORE_X = 56,
	LEVEL_X = 104,
};

static int row_y(const struct canvas *canvas, int index)
{
	return by_layout(canvas, 77 + 11 * index, 86 + 17 * index);
}

static bool shows_standings(const struct context *context)
{
	return context->route.page == PAGE_RESULTS && match_is_entry(context);
}

static void draw_row(const struct context *context, struct canvas *canvas,
                     const struct score_row *row, int index)
{
	static const uint32_t colors[LEDGER_TABLE_ROWS] = {
		COLOR_YELLOW_2, COLOR_ORANGE_3, COLOR_RED_3,  COLOR_PINK_3,  COLOR_VIOLET_3,
		COLOR_BLUE_3,   COLOR_BLUE_2,   COLOR_CYAN_2, COLOR_GREEN_3, COLOR_GREEN_2};
	bool lit = context->route.page == PAGE_RESULTS && match_has_row(context, index);
	struct pen pen =
		bold_pen(context->fonts, lit ? ui_glow(context->tick) : colors[index], ALIGN_RIGHT);
	int x = ui_middle(canvas), y = row_y(canvas, index), margin = by_layout(canvas, 2, 4);

	if (lit)
		canvas_fill(canvas, (struct rect){x - 114, y - margin, 228, 7 + 2 * margin},
		            COLOR_BLUE_0);
	if (index == 0)
		ui_centered(canvas, &context->art->sprites[CABINET_TROPHY], x + TROPHY_X, y + 3);
	canvas_print(canvas, pen, x + RANK_X, y, "%s", ui_ordinal(index));
	canvas_print(canvas, pen, x + SCORE_X, y, "%05" PRId64, row->score);
	if (!shows_standings(context))
		canvas_print(canvas, pen, x + LEVEL_X, y, "%d", row->level);
	pen.align = ALIGN_LEFT;
	canvas_print(canvas, pen, x + NAME_X, y, "%s", ui_initials(row));
}

/* The first is an invitation, and the rest are dotted lines waiting for a name. */
static void draw_empty_row(const struct context *context, struct canvas *canvas, int index,
                           bool first)
{
	struct pen pen = bold_pen(context->fonts, first ? COLOR_WHITE : COLOR_STEEL_0, ALIGN_RIGHT);
	int x = ui_middle(canvas), y = row_y(canvas, index);

	canvas_print(canvas, pen, x + RANK_X, y, "%s", ui_ordinal(index));
	if (first)
		canvas_print(canvas, bold_pen(context->fonts, ui_glow(context->tick), ALIGN_LEFT),
		             x + NAME_X, y, "THIS COULD BE YOU");
	for (int dot = NAME_X; !first && dot < LEVEL_X; dot += 4)
		canvas_plot(canvas, x + dot, y + 6, COLOR_STEEL_0);
}

static void draw_table(const struct context *context, struct canvas *canvas,
                       const struct score_table *table)
{
	const struct game_kit *kit = page_kit(context, context->route.game);
	struct pen pen = small_pen(context->fonts, COLOR_STEEL_1, ALIGN_RIGHT);
	int x = ui_middle(canvas), y = row_y(canvas, -1), count = ui_row_count(table);

	if (shows_standings(context)) {
		tournament_draw_heading(context, canvas);
	} else {
		ui_game_heading(canvas, kit);
		canvas_print(canvas, pen, x + LEVEL_X, y, "%s", kit->game->level_name);
	}
	canvas_print(canvas, pen, x + RANK_X, y, "%s",
	             game_is_daily(kit->game) ? "TODAY" : "TOP TEN");
	canvas_print(canvas, pen, x + NAME_X + text_width(pen, "NAME"), y, "NAME");
	canvas_print(canvas, pen, x + SCORE_X, y, "SCORE");

	/* The rows arrive one by one. */
	for (int i = 0; i < min_int(context->age / 2, LEDGER_TABLE_ROWS); i++) {
		if (i < count)
			draw_row(context, canvas, &table->rows[i], i);
		else
			draw_empty_row(context, canvas, i, i == count);
	}
}

static int note_y(const struct canvas *canvas)
{
	return row_y(canvas, LEDGER_TABLE_ROWS) + 3;
}

static void draw_twist(const struct context *context, struct canvas *canvas)
{
	canvas_print(canvas, small_pen(context->fonts, COLOR_PINK_3, ALIGN_CENTER),
	             ui_middle(canvas), note_y(canvas), "TODAY: %s",
	             page_twist(context, context->route.game)->name);
}

static void draw_attract(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct score_table *table = page_table(context, context->route.game);

	(void)state;
	draw_table(context, canvas, table);
	if (game_is_daily(context->route.game))
		draw_twist(context, canvas);
	else if (table->all_time.score > ui_best_score(table))
		canvas_print(canvas, small_pen(context->fonts, COLOR_STEEL_1, ALIGN_CENTER),
		             ui_middle(canvas), note_y(canvas), "ALL-TIME RECORD  %s  %" PRId64,
		             ui_initials(&table->all_time), table->all_time.score);
	overlay_draw_prompt(context, canvas, canvas_height(canvas) - 30);
}

static void tick_results(void *state, struct context *context)
{
	const struct qr_code *code = context->senses.leaderboard;

	(void)state;
	page_music(context, &table_tune);
	if (context->age >= GUARD_TICKS && offer_answer_again(context))
		return;

	bool placed = context->match.tournament || match_row(context, 0) >= 0 ||
	              match_row(context, 1) >= 0;
	if (placed && code && code->size > 0 && context->age >= RESULTS_TICKS / 2)
		page_go(context, (struct route){PAGE_QR_CODE, .game = context->route.game});
	else if (context->age >= RESULTS_TICKS && context->overlay.coin_ticks == 0)
		match_leave(context);
}

static void draw_results(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct match *match = &context->match;
	struct score_table table = match_table(context);
	char scores[64] = "";

	(void)state;
	draw_table(context, canvas, &table);
	for (int i = 0; i < match->player_count; i++)
		text_append(scores, sizeof(scores), "%s%s  %05" PRId64, i ? "    " : "",
		            match_name(match, i), match->players[i].score);
	canvas_print(canvas, small_pen(context->fonts, COLOR_CYAN_2, ALIGN_CENTER),
	             ui_middle(canvas), note_y(canvas), "%s", scores);
	if (context->age >= GUARD_TICKS)
		offer_draw_again(context, canvas, by_layout(canvas, 204, 278));
}

const struct page table_page = {"attract", attract_tick, .draw = draw_attract};
const struct page results_page = {"table", tick_results, .draw = draw_results};
