/* The lifetime and resettable counters. */
#include "books.h"

#define TAKINGS_LINE 2

static const char *const labels[] = {
	"COINS, SLOT 1",   "COINS, SLOT 2", "TAKINGS",        "PAID CREDITS",    "BONUS CREDITS",
	"SERVICE CREDITS", "PLAYS",         "MINUTES PLAYED", "AVERAGE SECONDS",
};

static const struct menu_item items[] = {{"RESET COUNTERS", "The lifetime column stays"}, {0}};

static void counters_choose(struct menu *menu, int index)
{
	(void)index;
	menu_ask(menu, &menu_counters, (struct ledger_entry){.kind = LEDGER_RESET_COUNTERS},
	         "Set the resettable counters to zero?");
}

static int line_y(const struct canvas *canvas, int line)
{
	return MENU_TOP + 15 + by_layout(canvas, 12, 16) * line;
}

static void draw_column(const struct menu *menu, struct canvas *canvas, int x, const char *heading,
                        const struct ledger_counters *counters)
{
	/* Rounded, as in the view `counters`. */
	int64_t average_seconds =
		(counters->play_seconds + counters->plays / 2) / max_i64(counters->plays, 1);
	const int64_t values[ARRAY_LEN(labels)] = {
		counters->coins[0],     counters->coins[1],          counters->takings,
		counters->paid_credits, counters->bonus_credits,     counters->service_credits,
		counters->plays,        counters->play_seconds / 60, average_seconds,
	};

	canvas_print(canvas, small_pen(menu->fonts, COLOR_CYAN_2, ALIGN_RIGHT), x, MENU_TOP, "%s",
	             heading);
	for (int i = 0; i < ARRAY_LEN(values); i++) {
		struct money_text value = i == TAKINGS_LINE ? menu_books_money(menu, values[i])
		                                            : money_text(CURRENCY_NONE, values[i]);

		canvas_print(canvas, small_pen(menu->fonts, COLOR_WHITE, ALIGN_RIGHT), x,
		             line_y(canvas, i), "%s", value.text);
	}
}

static int counters_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct ledger_view *ledger = menu->senses->ledger;

	for (int i = 0; i < ARRAY_LEN(labels); i++)
		canvas_print(canvas, small_pen(menu->fonts, COLOR_STEEL_2, ALIGN_LEFT), MENU_LEFT,
		             line_y(canvas, i), "%s", labels[i]);
	draw_column(menu, canvas, menu_right(canvas) - by_layout(canvas, 84, 66), "SINCE RESET",
	            &ledger->totals.since_reset);
	draw_column(menu, canvas, menu_right(canvas), "LIFETIME", &ledger->totals.lifetime);
	return line_y(canvas, ARRAY_LEN(labels)) + 14;
}

const struct menu_page menu_counters = {"COUNTERS", .items = items, .choose = counters_choose,
                                        .draw = counters_draw, .parent = &menu_audits};
