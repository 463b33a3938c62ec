/* The last seven days, the cash box and leftover credit. */
#include <inttypes.h>

#include "books.h"

enum {
	ROW_COLLECT,
	ROW_CLEAR,
	ROW_COUNTERS,
	ROW_AMEND,
};

static bool audits_row(const struct menu *menu, int index, struct menu_row *row)
{
	int64_t amount = menu->senses->ledger->totals.cash_box;

	if (index >= ROW_AMEND)
		return index == ROW_AMEND && menu->senses->ledger->last_collection.exists &&
		       menu_row_set(row, "AMEND THE LAST COUNT", "The first count stays on record");
	if (index == ROW_COUNTERS)
		return menu_row_set(row, "COUNTERS", "For the cabinet's life, and since a reset");
	if (index == ROW_COLLECT) {
		menu_row_set(row, "COLLECT THE CASH", "Count it, and record the box as emptied");
	} else {
		menu_row_set(row, "CLEAR CREDIT", "Take away the credit that nobody has played");
		amount = menu->context->credits.balance;
	}
	text_copy(row->value, sizeof(row->value), menu_books_money(menu, amount).text);
	return true;
}

static void audits_choose(struct menu *menu, int index)
{
	int64_t credit = menu->context->credits.balance;

	if (index == ROW_COLLECT)
		menu_collect(menu);
	else if (index == ROW_COUNTERS)
		menu_go(menu, &menu_counters);
	else if (index == ROW_AMEND)
		menu_amend(menu);
	else if (credit > 0)
		menu_ask(menu, &menu_audits,
		         (struct ledger_entry){LEDGER_CLEAR_CREDIT, .amount = credit},
		         TEXT_OF("Take away %s of credit? The takings stay as they are.",
		                 menu_books_money(menu, credit).text));
	else
		page_sound(menu->context, &sound_refuse);
}

static void draw_line(struct canvas *canvas, struct pen pen, int y, const char *const cells[4])
{
	int right = menu_right(canvas);

	canvas_print(canvas, pen, MENU_LEFT, y, "%s", cells[0]);
	pen.align = ALIGN_RIGHT;
	canvas_print(canvas, pen, right - by_layout(canvas, 144, 108), y, "%s", cells[1]);
	canvas_print(canvas, pen, right - by_layout(canvas, 88, 68), y, "%s", cells[2]);
	canvas_print(canvas, pen, right, y, "%s", cells[3]);
}

static void draw_day(const struct menu *menu, struct canvas *canvas, uint32_t color, int y,
                     const struct ledger_day *day)
{
	draw_line(canvas, small_pen(menu->fonts, color, ALIGN_LEFT), y,
	          (const char *[]){TEXT_OF("%s%s", day->name, day->is_in_doubt ? " ?" : ""),
	                           TEXT_OF("%" PRId64, day->counters.plays),
	                           TEXT_OF("%" PRId64, day->counters.bonus_credits),
	                           menu_books_money(menu, day->counters.takings).text});
}

static int audits_draw(const struct menu *menu, struct canvas *canvas)
{
	struct ledger_day week = {.name = "7 days"};
	int step = by_layout(canvas, 11, 15), y = MENU_TOP;
	bool is_in_doubt = false;

	draw_line(canvas, small_pen(menu->fonts, COLOR_CYAN_2, ALIGN_LEFT), y,
	          (const char *[]){"DAY", "PLAYS", "BONUS", "TAKINGS"});
	y += 2;
	for (int i = LEDGER_RECENT_DAYS - 1; i >= 0; i--) {
		const struct ledger_day *day = &menu->senses->ledger->days[i];

		draw_day(menu, canvas, i == 0 ? COLOR_WHITE : COLOR_STEEL_2, y += step, day);
		is_in_doubt |= day->is_in_doubt;
		week.counters.plays += day->counters.plays;
		week.counters.bonus_credits += day->counters.bonus_credits;
		week.counters.takings += day->counters.takings;
	}
	y += step;
	canvas_fill(canvas, (struct rect){MENU_LEFT, y, menu_right(canvas) - MENU_LEFT, 1},
	            COLOR_STEEL_0);
	draw_day(menu, canvas, COLOR_YELLOW_2, y + 4, &week);
	if (is_in_doubt)
		canvas_print(canvas, small_pen(menu->fonts, COLOR_ORANGE_2, ALIGN_LEFT), MENU_LEFT,
		             y + 15, "? THE CLOCK WAS NOT SET");
	return y + by_layout(canvas, is_in_doubt ? 31 : 27, 36);
}

const struct menu_page menu_audits = {"AUDITS", audits_row, audits_choose, .draw = audits_draw};
