/* A test pattern, for the screen's edges, shape and colour. */
#include "menu.h"

static void pattern_tick(struct menu *menu)
{
	if (menu->context->keys || menu->senses->panel.service)
		menu_go(menu, &menu_home);
}

static void draw_circle(struct canvas *canvas, int radius)
{
	for (int x = radius, y = 0; y <= x; y++) {
		if (x * x + y * y > radius * radius + radius)
			x--;
		for (int turn = 0; turn < 4; turn++) {
			int across = turn & 1 ? -1 : 1;
			int down = turn & 2 ? -1 : 1;

			canvas_plot(canvas, ui_middle(canvas) + across * x,
			            canvas_height(canvas) / 2 + down * y, COLOR_WHITE);
			canvas_plot(canvas, ui_middle(canvas) + across * y,
			            canvas_height(canvas) / 2 + down * x, COLOR_WHITE);
		}
	}
}

static int pattern_draw(const struct menu *menu, struct canvas *canvas)
{
	/* Pure colours, outside the palette: this is a test of the screen. */
	static const uint32_t ramps[] = {0x110000, 0x001100, 0x000011, 0x111111};
	struct pen pen = bold_pen(menu->fonts, COLOR_WHITE, ALIGN_CENTER);
	int x = ui_middle(canvas), y = canvas_height(canvas) / 2;

	canvas_clear(canvas, COLOR_BLACK);
	for (int at = 0; at < max_int(canvas_width(canvas), canvas_height(canvas)); at += 20) {
		canvas_fill(canvas, (struct rect){at, 0, 1, canvas_height(canvas)}, COLOR_STEEL_0);
		canvas_fill(canvas, (struct rect){0, at, canvas_width(canvas), 1}, COLOR_STEEL_0);
	}
	canvas_outline(canvas, canvas_area(canvas), COLOR_RED_2);
	draw_circle(canvas, 110);
	for (int ramp = 0; ramp < ARRAY_LEN(ramps); ramp++) {
		for (int level = 0; level < 16; level++)
			canvas_fill(canvas,
			            (struct rect){x - 80 + 10 * level, y - 40 + 15 * ramp, 10, 15},
			            ramps[ramp] * (uint32_t)level | CANVAS_EXACT);
	}
	/* Single pixels, which show any blur or uneven scaling. */
	canvas_fill(canvas, (struct rect){x - 80, y + 20, 160, 20}, COLOR_BLACK);
	for (int at = 0; at < 80; at += 2) {
		canvas_fill(canvas, (struct rect){x - 80 + at, y + 20, 1, 20}, COLOR_WHITE);
		canvas_fill(canvas, (struct rect){x, y + 20 + at % 20, 80, 1}, COLOR_WHITE);
	}
	canvas_print(canvas, pen, x, y - 73, GLYPH_UP " TOP " GLYPH_UP);
	canvas_print(canvas, pen, x, y + 47, "ALL FOUR RED EDGES");
	canvas_print(canvas, pen, x, y + 67, "SHOULD SHOW");
	return 0;
}

const struct menu_page menu_pattern = {"TEST PATTERN", .draw = pattern_draw, .tick = pattern_tick};
