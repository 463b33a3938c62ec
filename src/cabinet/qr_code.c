/* After a high score: the way to the leaderboard, for a phone's camera. */
#include "offer.h"

#define SHOW_TICKS SECONDS(20)
/* The blank border that a reader needs, in modules. */
#define QUIET_ZONE 4

static void tick(void *state, struct context *context)
{
	(void)state;
	page_music(context, &table_tune);
	if (!offer_answer_again(context) && context->age >= SHOW_TICKS &&
	    context->overlay.coin_ticks == 0)
		match_leave(context);
}

/* As large as fits a square of `room` pixels, with whole pixels to a module. */
static void draw_code(struct canvas *canvas, const struct qr_code *code, int middle_y, int room)
{
	int modules = code->size + 2 * QUIET_ZONE, scale = room / modules, side = modules * scale;
	struct point corner = {ui_middle(canvas) - side / 2, middle_y - side / 2};

	canvas_fill(canvas, (struct rect){corner.x, corner.y, side, side}, COLOR_WHITE);
	for (int y = 0; y < code->size; y++) {
		for (int x = 0; x < code->size; x++) {
			struct rect module = {corner.x + (QUIET_ZONE + x) * scale,
			                      corner.y + (QUIET_ZONE + y) * scale, scale, scale};

			if (code->dark[y][x])
				canvas_fill(canvas, module, COLOR_BLACK);
		}
	}
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct qr_code *code = context->senses.leaderboard;
	int x = ui_middle(canvas), top = by_layout(canvas, 8, 20);

	(void)state;
	canvas_print(canvas, title_pen(context->fonts), x, top, "YOU MADE IT!");
	canvas_print(canvas, small_pen(context->fonts, COLOR_CYAN_2, ALIGN_CENTER), x, top + 21,
	             "SCAN TO SEE YOUR SCORE ON YOUR PHONE");
	draw_code(canvas, code, by_layout(canvas, 113, 152), by_layout(canvas, 148, 192));
	ui_line(canvas, small_pen(context->fonts, COLOR_STEEL_2, ALIGN_CENTER),
	        (struct point){x, by_layout(canvas, 191, 258)}, canvas_width(canvas) - 12,
	        code->text);
	offer_draw_again(context, canvas, by_layout(canvas, 204, 278));
}

const struct page qr_code_page = {"qr code", tick, .draw = draw};
