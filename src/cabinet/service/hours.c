/* The opening hours and the hours of free play, one span to a day. */
#include "menu.h"

#define STEP_MINUTES 30
#define NO_TIME (-STEP_MINUTES)
/* After a row for each day. */
#define EVERY_DAY_ROW DAYS_PER_WEEK

struct editor {
	bool of_free_play;
	int row;
	bool at_end;
	int times[2]; /* the start, or NO_TIME; and the end */
};

static const struct menu_page days_page, time_page;

static const struct hours *hours_of(const struct menu *menu)
{
	const struct editor *editor = menu->state;

	return editor->of_free_play ? &menu->senses->rules->free_hours
	                            : &menu->senses->rules->open_hours;
}

static int days_of(int row)
{
	return row == EVERY_DAY_ROW ? HOURS_EVERY_DAY : 1 << row;
}

static const char *label_of(int row)
{
	return row == EVERY_DAY_ROW ? "EVERY DAY" : hours_day_names[row];
}

/* Returns how many spans cover all of the row's days. `first` is left alone if none does. */
static int find_spans(const struct menu *menu, int row, struct hours_span *first)
{
	const struct hours *hours = hours_of(menu);
	int count = 0;

	for (int i = hours->count - 1; i >= 0; i--) {
		if ((hours->spans[i].days & days_of(row)) == days_of(row)) {
			*first = hours->spans[i];
			count++;
		}
	}
	return count;
}

static bool day_row(const struct menu *menu, int index, struct menu_row *row)
{
	const struct editor *editor = menu->state;
	struct hours_span span;

	if (index > EVERY_DAY_ROW)
		return false;
	menu_row_set(row, label_of(index),
	             editor->of_free_play ? "When games cost nothing"
	                                  : "With no hours on any day, it is always open");

	int count = find_spans(menu, index, &span);
	int end = count ? span.start + span.length : 0;

	if (count > 0 && span.length <= MINUTES_PER_DAY)
		end %= MINUTES_PER_DAY;
	if (count > 0)
		text_format(row->value, sizeof(row->value), "%02d:%02d-%02d:%02d%s",
		            span.start / 60, span.start % 60, end / 60, end % 60,
		            count > 1 ? " +" : "");
	else if (index != EVERY_DAY_ROW && !editor->of_free_play && hours_of(menu)->count > 0)
		text_copy(row->value, sizeof(row->value), "CLOSED");
	return true;
}

static void day_choose(struct menu *menu, int index)
{
	struct editor *editor = menu->state;
	struct hours_span span = {.start = 17 * 60, .length = editor->of_free_play ? 60 : 6 * 60};

	find_spans(menu, index, &span);
	*editor = (struct editor){editor->of_free_play,
	                          index,
	                          false,
	                          {span.start, (span.start + span.length) % MINUTES_PER_DAY}};
	menu_go(menu, &time_page);
}

static void save(struct menu *menu)
{
	const struct editor *editor = menu->state;
	struct cabinet_requests *requests = &menu->context->requests;
	struct hours hours = *hours_of(menu);
	struct hours_span span = {days_of(editor->row), editor->times[0], 0};
	char text[sizeof(requests->assignment)];

	if (span.start != NO_TIME)
		span.length = wrap_int(editor->times[1] - span.start - 1, MINUTES_PER_DAY) + 1;
	/* The same time twice is the whole of that day. */
	if (span.length == MINUTES_PER_DAY)
		span.start = 0;
	if (!hours_replace(&hours, span) || !hours_format(&hours, text, sizeof(text)) ||
	    !text_format(requests->assignment, sizeof(requests->assignment), "hours.%s=%s",
	                 editor->of_free_play ? "free_play" : "open", text)) {
		*requests->assignment = '\0';
		page_sound(menu->context, &sound_refuse);
	}
}

static void time_tick(struct menu *menu)
{
	struct editor *editor = menu->state;
	struct menu_edit edit = menu_read_edit(menu);
	int *time = &editor->times[editor->at_end];
	int least = editor->at_end ? 0 : NO_TIME;

	if (edit.step)
		*time = least +
		        wrap_int((floor_div(*time, STEP_MINUTES) + edit.step) * STEP_MINUTES -
		                         least,
		                 MINUTES_PER_DAY - least);
	if (edit.forward && !editor->at_end && *time != NO_TIME) {
		editor->at_end = true;
		page_sound(menu->context, &sound_accept);
	} else if (edit.forward || edit.back) {
		if (edit.forward)
			save(menu);
		menu_go(menu, &days_page);
		menu->row = editor->row;
	}
}

static int time_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct editor *editor = menu->state;
	int time = editor->times[editor->at_end];

	menu_draw_editor(menu, canvas,
	                 TEXT_OF("%s %s", label_of(editor->row), editor->at_end ? "UNTIL" : "FROM"),
	                 time == NO_TIME ? "NO HOURS" : TEXT_OF("%02d:%02d", time / 60, time % 60),
	                 editor->at_end ? "An earlier time is on the next day"
	                                : "Go below 00:00 for no hours",
	                 editor->at_end || time == NO_TIME ? "SAVE" : "NEXT");
	return 0;
}

static const struct menu_item kinds[] = {
	{"OPENING HOURS", "Outside them, screen and sound are off"},
	{"FREE PLAY HOURS", "A happy hour"},
	{0},
};

static void kind_choose(struct menu *menu, int index)
{
	((struct editor *)menu->state)->of_free_play = index == 1;
	menu_go(menu, &days_page);
}

static int draw_clock(const struct menu *menu, struct canvas *canvas)
{
	struct wall_clock clock = menu->senses->clock;
	int minute = clock.week_minute % MINUTES_PER_DAY;

	return menu_draw_note(
		menu, canvas, clock.trusted ? COLOR_STEEL_2 : COLOR_ORANGE_2,
		TEXT_OF("It is %s, %02d:%02d.%s",
	                hours_day_names[clock.week_minute / MINUTES_PER_DAY], minute / 60,
	                minute % 60,
	                clock.trusted ? "" : " The clock is not set, so no hours are kept."));
}

static const struct menu_page days_page = {"HOURS", day_row, day_choose, .parent = &menu_hours};
static const struct menu_page time_page = {"HOURS", .draw = time_draw, .tick = time_tick};
const struct menu_page menu_hours = {"HOURS", .items = kinds, .choose = kind_choose,
                                     .draw = draw_clock};
