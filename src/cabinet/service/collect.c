/* Emptying the cash box: what was counted, against what it should hold. */
#include <stdlib.h>

#include "menu.h"

static void ask(struct menu *menu, struct ledger_entry entry)
{
	int64_t expected = menu->senses->ledger->cash_box;
	int64_t taken = entry.is_counted ? entry.amount : expected;
	char text[sizeof(menu->question.text)];

	if (!entry.is_counted)
		text_format(text, sizeof(text), "The cash box should hold %s.",
		            menu_money(menu, expected).text);
	else if (taken == expected)
		text_format(text, sizeof(text), "%s is right.", menu_money(menu, taken).text);
	else
		text_format(text, sizeof(text), "%s is %s %s.", menu_money(menu, taken).text,
		            menu_money(menu, llabs(taken - expected)).text,
		            taken < expected ? "short" : "over");
	if (entry.venue_percent > 0)
		text_append(text, sizeof(text), " The venue gets %s.",
		            menu_money(menu, money_share(taken, entry.venue_percent)).text);
	menu_ask(menu, &menu_audits, entry, "%s Record the box as emptied?", text);
}

static void count_tick(struct menu *menu)
{
	struct ledger_entry *entry = &menu->question.entry;
	struct menu_edit edit = menu_read_edit(menu);

	if (entry->is_counted) {
		entry->amount += (int64_t)edit.step * menu_money_step(menu);
		entry->amount = max_i64(0, entry->amount);
	} else if (edit.step) {
		entry->amount = menu->senses->ledger->cash_box;
		entry->is_counted = true;
	}
	if (edit.forward)
		ask(menu, *entry);
	else if (edit.back)
		menu_go(menu, &menu_audits);
}

static int count_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct ledger_entry *entry = &menu->question.entry;
	const struct ledger_view *ledger = menu->senses->ledger;
	char help[128];

	text_format(help, sizeof(help), "It should hold %s. Last time it was %s.",
	            menu_money(menu, ledger->cash_box).text,
	            menu_money(menu, ledger->last_collected).text);
	menu_draw_editor(menu, canvas, "FOUND IN THE CASH BOX",
	                 entry->is_counted ? menu_money(menu, entry->amount).text : "NOT COUNTED",
	                 help, "NEXT");
	return 0;
}

static const struct menu_page count_page = {"COLLECT", .draw = count_draw, .tick = count_tick};

void menu_collect(struct menu *menu)
{
	menu->question.entry = (struct ledger_entry){
		LEDGER_COLLECT, .venue_percent = (uint8_t)menu->senses->rules->venue_percent};
	menu_go(menu, &count_page);
}
