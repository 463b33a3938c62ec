/* The controls and the look of any page that changes one value. Left always leaves it unchanged. */
#include "menu.h"

struct menu_edit menu_read_edit(struct menu *menu)
{
	struct context *context = menu->context;
	struct menu_edit edit = {.step = page_axis(context, CONTROL_DOWN, CONTROL_UP)};

	if (menu->senses->panel.service) {
		menu_close(menu);
		return (struct menu_edit){0};
	}
	if (edit.step) {
		page_sound(context, &sound_move);
	} else if (context->keys) {
		edit.back = context->keys & CONTROL_LEFT;
		edit.forward = !edit.back;
		context->repeating = 0;
	}
	return edit;
}

void menu_draw_editor(const struct menu *menu, struct canvas *canvas, const char *label,
                      const char *value, const char *help, const char *forward)
{
	const struct fonts *fonts = menu->fonts;
	struct pen arrow = bold_pen(fonts, COLOR_CYAN_2, ALIGN_CENTER), large = title_pen(fonts);
	int x = ui_middle(canvas), y = canvas_height(canvas) / 2 - 10;
	int width = menu_right(canvas) - MENU_LEFT;

	if (text_width(large, value) > width)
		large.scale = 1;
	canvas_print(canvas, bold_pen(fonts, COLOR_WHITE, ALIGN_CENTER), x, y - 48, "%s", label);
	canvas_print(canvas, arrow, x, y - 18, GLYPH_UP);
	canvas_print(canvas, large, x, y + 8 - 4 * large.scale, "%s", value);
	canvas_print(canvas, arrow, x, y + 25, GLYPH_DOWN);
	ui_paragraph(canvas, small_pen(fonts, COLOR_STEEL_2, ALIGN_CENTER),
	             (struct point){x, y + 52}, width, help);
	canvas_print(canvas, small_pen(fonts, COLOR_STEEL_1, ALIGN_CENTER), x,
	             canvas_height(canvas) - 24,
	             GLYPH_UP GLYPH_DOWN " CHANGE   " GLYPH_RIGHT " %s   " GLYPH_LEFT " CANCEL",
	             forward);
}
