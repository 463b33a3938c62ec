/* The attract page for a tournament: its standings while it runs, and then its winner. */
#include <inttypes.h>

#include "attract.h"

#define MARGIN 8

static const struct burst confetti = {
	.count = 12,
	.speed = 50,
	.gravity = 50,
	.ticks = 60,
	.colors = {COLOR_WHITE, COLOR_PINK_2, COLOR_VIOLET_1},
};

static bool has_winner(const struct context *context)
{
	return !context->schedule.tournament_game && context->senses.ledger->standing_count > 0;
}

static bool has_content(const struct context *context)
{
	const struct tournament *tournament = &context->senses.ledger->tournament;

	return context->schedule.tournament_game ||
	       (has_winner(context) &&
	        tournament_is_shown(tournament, context->senses.clock.seconds));
}

static void tick(void *state, struct context *context)
{
	int middle = layout_area(context->senses.layout).width / 2;

	attract_tick(state, context);
	if (has_winner(context) && context->age % 25 == 0)
		particles_burst(&context->overlay.sparks, &confetti,
		                rng_range(&context->overlay.sparks.rng, middle - 100, middle + 100),
		                60);
}

static void draw_progress(const struct context *context, struct canvas *canvas, int y)
{
	const struct ledger_view *ledger = context->senses.ledger;
	int64_t minutes =
		(ledger->tournament.end_seconds - context->senses.clock.seconds + 59) / 60;
	struct pen pen = bold_pen(context->fonts, ui_glow(context->tick), ALIGN_CENTER);
	char text[48] = "ON NOW";

	if (has_winner(context)) {
		pen.scale = 2;
		text_format(text, sizeof(text), "%s WINS!", ui_initials(&ledger->standings[0]));
	} else if (!context->schedule.tournament_game) {
		text_copy(text, sizeof(text), "IT IS OVER");
	} else if (context->schedule.tournament_obstacle) {
		text_copy(text, sizeof(text), "ON HOLD");
	} else if (minutes > INT64_C(2) * MINUTES_PER_DAY) {
		text_format(text, sizeof(text), "%" PRId64 " DAYS TO GO",
		            minutes / MINUTES_PER_DAY);
	} else if (minutes >= 60) {
		text_format(text, sizeof(text), "%dH %02dM TO GO", (int)minutes / 60,
		            (int)minutes % 60);
	} else if (ledger->tournament.end_seconds) {
		text_format(text, sizeof(text), "%d MIN TO GO", (int)minutes);
	}
	canvas_print(canvas, pen, ui_middle(canvas), y - 4 * (pen.scale > 1), "%s", text);
}

static void draw_row(const struct context *context, struct canvas *canvas, int index, int y)
{
	static const uint32_t medals[] = {COLOR_YELLOW_2, COLOR_CYAN_3, COLOR_ORANGE_3};
	const struct ledger_view *ledger = context->senses.ledger;
	const struct score_row *row = &ledger->standings[index];
	struct pen pen =
		bold_pen(context->fonts, index < ARRAY_LEN(medals) ? medals[index] : COLOR_STEEL_2,
	                 ALIGN_RIGHT);
	int x = ui_middle(canvas);

	if (index >= ledger->standing_count) {
		pen.color = COLOR_WHITE;
		canvas_print(canvas, bold_pen(context->fonts, COLOR_PINK_3, ALIGN_LEFT), x - 28, y,
		             "YOUR NAME HERE");
	} else {
		canvas_print(canvas, pen, x - 4, y, "%-3s", ui_initials(row));
		canvas_print(canvas, pen, x + 84, y, "%05" PRId64, row->score);
	}
	if (index == 0)
		ui_centered(canvas, &context->art->sprites[CABINET_TROPHY], x - 82, y + 3);
	canvas_print(canvas, pen, x - 44, y, "%s", ui_ordinal(index));
}

void tournament_draw_heading(const struct context *context, struct canvas *canvas)
{
	const struct ledger_view *ledger = context->senses.ledger;
	const struct game *game = games_find(ledger->tournament.game);
	struct pen name = title_pen(context->fonts);
	int x = ui_middle(canvas), top = by_layout(canvas, 8, 18);
	int width = canvas_width(canvas) - 2 * MARGIN;

	if (text_width(name, ledger->tournament.name) > width)
		name.scale = 1;
	if (text_width(name, ledger->tournament.name) > width)
		name.font = context->fonts->small;
	ui_panel(canvas, (struct rect){MARGIN - 4, top, width + 8, 45}, COLOR_YELLOW_1);
	if (text_width(name, ledger->tournament.name) > width)
		ui_paragraph(canvas, name, (struct point){x, top + 7}, width,
		             ledger->tournament.name);
	else
		ui_line(canvas, name, (struct point){x, top + 16 - 4 * name.scale}, width,
		        ledger->tournament.name);
	canvas_print(canvas, small_pen(context->fonts, COLOR_CYAN_2, ALIGN_CENTER), x, top + 31,
	             "TOURNAMENT: %s %s", game ? game->title : ledger->tournament.game,
	             game && game->mode ? game->mode : "");
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	bool invites = context->schedule.tournament_game && !context->schedule.tournament_obstacle;
	int rows = context->senses.ledger->standing_count + invites;

	(void)state;
	tournament_draw_heading(context, canvas);
	draw_progress(context, canvas, by_layout(canvas, 65, 78));
	for (int i = 0; i < min_int(min_int(rows, context->age / 2), LEDGER_TABLE_ROWS); i++)
		draw_row(context, canvas, i, by_layout(canvas, 85 + 12 * i, 104 + 18 * i));
	overlay_draw_prompt(context, canvas, canvas_height(canvas) - 28);
}

const struct page tournament_page = {"attract", tick, .draw = draw, .has_content = has_content};
