/* Setting the date and the time, one field after another. */
#include "menu.h"

enum field {
	FIELD_YEAR,
	FIELD_MONTH,
	FIELD_DAY,
	FIELD_HOUR,
	FIELD_MINUTE,
};

struct editor {
	enum field field;
	struct local_time time;
};

static const char *const field_names[] = {"YEAR", "MONTH", "DAY", "HOUR", "MINUTE"};
static const char *const month_names[] = {"January",   "February", "March",    "April",
                                          "May",       "June",     "July",     "August",
                                          "September", "October",  "November", "December"};

static int step_within(int value, int step, int low, int high)
{
	return low + wrap_int(value + step - low, high - low + 1);
}

static void step_field(struct editor *editor, int step)
{
	struct local_time *time = &editor->time;

	if (editor->field == FIELD_YEAR)
		time->year += step;
	else if (editor->field == FIELD_MONTH)
		time->month = step_within(time->month, step, 1, 12);
	else if (editor->field == FIELD_DAY)
		time->day = step_within(time->day, step, 1, local_time_days_in_month(*time));
	else if (editor->field == FIELD_HOUR)
		time->hour = step_within(time->hour, step, 0, 23);
	else
		time->minute = step_within(time->minute, step, 0, 59);
	*time = local_time_clamp(*time);
}

static void editor_tick(struct menu *menu)
{
	struct editor *editor = menu->state;
	struct menu_edit edit = menu_read_edit(menu);

	step_field(editor, edit.step);
	if (edit.back) {
		menu_go(menu, &menu_clock);
	} else if (edit.forward && editor->field == FIELD_MINUTE) {
		menu_request(menu, (struct helper_request){HELPER_SET_CLOCK, .time = editor->time});
	} else if (edit.forward) {
		editor->field++;
		page_sound(menu->context, &sound_accept);
	}
}

static struct text_value describe(struct local_time time)
{
	return text_value("%d %s %d, %02d:%02d", time.day,
	                  month_names[wrap_int(time.month - 1, 12)], time.year, time.hour,
	                  time.minute);
}

static int editor_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct editor *editor = menu->state;
	struct local_time time = editor->time;
	const int fields[] = {time.year, time.month, time.day, time.hour, time.minute};

	menu_draw_editor(menu, canvas, field_names[editor->field],
	                 editor->field == FIELD_MONTH ? month_names[time.month - 1]
	                                              : TEXT_OF("%02d", fields[editor->field]),
	                 describe(time).text, editor->field == FIELD_MINUTE ? "SET" : "NEXT");
	return 0;
}

static const struct menu_page editor_page = {"CLOCK", .draw = editor_draw, .tick = editor_tick};

static bool clock_row(const struct menu *menu, int index, struct menu_row *row)
{
	return index == 0 && menu->senses->facts->clock.source != CLOCK_FROM_NETWORK &&
	       menu_row_set(row, "SET THE CLOCK", "In local time");
}

static void clock_choose(struct menu *menu, int index)
{
	(void)index;
	*(struct editor *)menu->state =
		(struct editor){FIELD_YEAR, local_time_clamp(menu->senses->facts->clock.time)};
	menu_go(menu, &editor_page);
}

static int clock_draw(const struct menu *menu, struct canvas *canvas)
{
	static const char *const sources[] = {
		[CLOCK_FROM_NOWHERE] =
			"Nothing has set it since the power came on. Set it, and "
			"the hours are kept, and what has been taken since gets its right day.",
		[CLOCK_FROM_HAND] = "It was set by hand, which holds until the power goes.",
		[CLOCK_FROM_CHIP] = "A clock chip keeps it.",
		[CLOCK_FROM_NETWORK] = "The network keeps it. If the hour is wrong, so is the time "
				       "zone.",
	};
	const struct clock_details *clock = &menu->senses->facts->clock;

	return menu_draw_note(menu, canvas,
	                      clock->source == CLOCK_FROM_NOWHERE ? COLOR_ORANGE_2 : COLOR_STEEL_2,
	                      TEXT_OF("It is %s %s. %s", describe(clock->time).text, clock->zone,
	                              sources[clock->source]));
}

const struct menu_page menu_clock = {"CLOCK", clock_row, clock_choose, .draw = clock_draw};
