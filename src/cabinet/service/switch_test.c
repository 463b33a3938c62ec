/* Shows every switch, with its presses and whether it is stuck, and lights the lamps. */
#include "menu.h"

#define LEAVE_HOLD_TICKS SECONDS(2)

/* Every switch of the players' is under test, so none can simply mean "back". */
static void switch_test_tick(struct menu *menu)
{
	const struct panel *panel = &menu->senses->panel;
	int *hold_ticks = menu->state;
	bool pressed = panel->seats[0].pressed || panel->seats[1].pressed || panel->start[0] ||
	               panel->start[1];

	for (int seat = 0; seat < SEAT_COUNT; seat++)
		menu->context->requests.start_lamps[seat] = true;
	if (pressed)
		page_sound(menu->context, &sound_move);
	*hold_ticks = menu->context->repeating & CONTROL_LEFT ? *hold_ticks + 1 : 0;
	if (panel->service || *hold_ticks >= LEAVE_HOLD_TICKS || menu->idle_ticks >= SECONDS(60))
		menu_go(menu, &menu_home);
}

static void draw_switch(const struct menu *menu, struct canvas *canvas, int index)
{
	static const char *const names[SWITCH_COUNT] = {
		"P1 UP",   "P1 DOWN", "P1 LEFT",  "P1 RIGHT", "P1 FIRE", "P2 UP",
		"P2 DOWN", "P2 LEFT", "P2 RIGHT", "P2 FIRE",  "START 1", "START 2",
		"COIN 1",  "COIN 2",  "SERVICE",  "CREDIT"};
	const struct switch_reading *reading = &menu->senses->controls->switches[index];
	const struct fonts *fonts = menu->fonts;
	bool below = canvas->layout == LAYOUT_PORTRAIT && index >= SWITCH_START1;
	int column = below ? index % 2 : min_int(index / 5, 2);
	int x = MENU_LEFT - 2 + column * by_layout(canvas, 100, 118);
	int y = MENU_TOP + (below ? 1 + index / 2 : index - column * 5) * 14;
	uint32_t lamp = reading->closed ? COLOR_GREEN_2 : COLOR_NIGHT_3;
	struct pen count =
		small_pen(fonts, reading->stuck ? COLOR_RED_2 : COLOR_CYAN_2, ALIGN_RIGHT);

	canvas_fill(canvas, (struct rect){x, y, 7, 7}, reading->stuck ? COLOR_RED_2 : lamp);
	canvas_print(canvas, small_pen(fonts, COLOR_STEEL_3, ALIGN_LEFT), x + 10, y, "%s",
	             names[index]);
	if (reading->stuck)
		canvas_print(canvas, count, x + 92, y, "STUCK");
	else
		canvas_print(canvas, count, x + 92, y, "%d", (int)(reading->presses % 10000));
}

static int switch_test_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct panel_status *controls = menu->senses->controls;
	const struct fonts *fonts = menu->fonts;
	const int *hold_ticks = menu->state;
	struct pen pen = small_pen(fonts, COLOR_STEEL_1, ALIGN_LEFT);

	for (int i = 0; i < SWITCH_COUNT; i++)
		draw_switch(menu, canvas, i);
	for (int i = 0; i < controls->device_count; i++)
		ui_line(canvas, pen,
		        (struct point){MENU_LEFT - 2, by_layout(canvas, 126, 180) + 10 * i},
		        canvas_width(canvas) - 24, controls->devices[i]);
	canvas_print(canvas, small_pen(fonts, COLOR_STEEL_2, ALIGN_CENTER), ui_middle(canvas),
	             canvas_height(canvas) - 30, "HOLD " GLYPH_LEFT " TO GO BACK");
	if (*hold_ticks > 0)
		ui_time_bar(canvas, canvas_height(canvas) - 19, LEAVE_HOLD_TICKS - *hold_ticks,
		            LEAVE_HOLD_TICKS);
	return 0;
}

static void alert(const struct menu *menu, struct menu_row *row)
{
	int stuck = 0;

	for (int i = 0; i < SWITCH_COUNT; i++)
		stuck += menu->senses->controls->switches[i].stuck;
	if (stuck)
		text_format(row->value, sizeof(row->value), "%d STUCK", stuck);
}

const struct menu_page menu_switch_test = {"SWITCH TEST", .draw = switch_test_draw,
                                           .tick = switch_test_tick, .alert = alert};
