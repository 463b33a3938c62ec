/* Shows frame cost and latency, as measured on this machine. */
#include <inttypes.h>

#include "menu.h"

static void format_ms(char *out, size_t size, int64_t ns)
{
	text_format(out, size, "%d.%02d MS", (int)(ns / NS_PER_MS), (int)(ns % NS_PER_MS / 10000));
}

static int speed_draw(const struct menu *menu, struct canvas *canvas)
{
	static const char *const labels[] = {"FRAME COST",     "WORST FRAME",  "PRESS TO FLIP",
	                                     "FRAMES",         "MISSED FLIPS", "SOUND UNDERRUNS",
	                                     "INSTRUCTION SET"};
	const struct service_facts *facts = menu->senses->facts;
	const struct fonts *fonts = menu->fonts;
	char values[ARRAY_LEN(labels)][24];
	int y = menu_draw_note(menu, canvas, COLOR_CYAN_2, facts->screen);

	format_ms(values[0], sizeof(values[0]), facts->mean_cost_ns);
	format_ms(values[1], sizeof(values[1]), facts->worst_cost_ns);
	format_ms(values[2], sizeof(values[2]), facts->press_to_flip_ns);
	text_format(values[3], sizeof(values[3]), "%" PRIu64, facts->frames);
	text_format(values[4], sizeof(values[4]), "%" PRIu64, facts->missed_flips);
	text_format(values[5], sizeof(values[5]), "%" PRIu64, facts->underruns);
	text_copy(values[6], sizeof(values[6]), facts->simd);
	for (int i = 0; i < ARRAY_LEN(labels); i++, y += 14) {
		canvas_print(canvas, bold_pen(fonts, COLOR_STEEL_1, ALIGN_LEFT), MENU_LEFT, y, "%s",
		             labels[i]);
		canvas_print(canvas, bold_pen(fonts, COLOR_WHITE, ALIGN_RIGHT), menu_right(canvas),
		             y, "%s", values[i]);
	}
	return y + 12;
}

const struct menu_page menu_speed = {"SPEED", .draw = speed_draw};
