/* Emptying the cash box: what was counted, against what it should hold. And amending that count. */
#include <stdlib.h>

#include "books.h"
#include "ledger/rules.h"

static bool is_amending(const struct menu *menu)
{
	return menu->question.entry.kind == LEDGER_AMEND;
}

static const struct ledger_totals *till(const struct menu *menu)
{
	return ledger_counted_till(menu->senses->ledger, menu->question.entry.currency);
}

static int64_t expected(const struct menu *menu)
{
	return is_amending(menu) ? menu->senses->ledger->last_collection.expected
	                         : till(menu)->cash_box;
}

static struct money_text last_money(const struct menu *menu, int64_t amount)
{
	const char *code = menu->senses->ledger->last_collection.currency.text;

	return money_text(currency_of_code(code), amount);
}

static struct money_text money(const struct menu *menu, int64_t amount)
{
	struct currency_code currency = ledger_currency(till(menu), menu->question.entry.currency);

	return is_amending(menu) ? last_money(menu, amount)
	                         : money_text(currency_of_code(currency.text), amount);
}

static void ask(struct menu *menu, struct ledger_entry entry)
{
	int64_t taken = entry.is_counted ? entry.amount : expected(menu);
	int64_t ppm = ledger_venue_ppm(till(menu), entry.venue_percent);
	char text[sizeof(menu->question.text)];

	if (!entry.is_counted)
		text_format(text, sizeof(text), "The cash box should hold %s.",
		            money(menu, taken).text);
	else if (taken == expected(menu))
		text_format(text, sizeof(text), "%s is right.", money(menu, taken).text);
	else
		text_format(text, sizeof(text), "%s is %s %s.", money(menu, taken).text,
		            money(menu, llabs(taken - expected(menu))).text,
		            taken < expected(menu) ? "short" : "over");
	if (!is_amending(menu) && ppm > 0)
		text_append(text, sizeof(text), " The venue gets %s.",
		            money(menu, (taken * ppm + PPM / 2) / PPM).text);
	menu_ask(menu, &menu_audits, entry,
	         TEXT_OF("%s %s", text,
	                 is_amending(menu) ? "Record that as the last count?"
	                                   : "Record the box as emptied?"));
}

static void count_tick(struct menu *menu)
{
	struct ledger_entry *entry = &menu->question.entry;
	struct menu_edit edit = menu_read_edit(menu);

	if (entry->is_counted) {
		entry->amount += (int64_t)edit.step * menu_money_step(menu);
		entry->amount = max_i64(0, entry->amount);
	} else if (edit.step) {
		entry->amount = expected(menu);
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
	const struct ledger_collection *last = &ledger->last_collection;
	const struct ledger_totals *rest =
		till(menu) == &ledger->totals ? &ledger->other_till : &ledger->totals;
	char help[128];

	text_format(help, sizeof(help), "It should %s %s.",
	            is_amending(menu) ? "have held" : "hold", money(menu, expected(menu)).text);
	if (!is_amending(menu) && rest->cash_box > 0)
		text_append(help, sizeof(help), " Leave out the other %s.",
		            money_text(currency_of_code(rest->currency.text), rest->cash_box).text);
	else if (last->exists)
		text_append(help, sizeof(help), " %s %s.",
		            is_amending(menu) ? "The record says" : "Last time it was",
		            last_money(menu, last->counted).text);
	menu_draw_editor(menu, canvas, "FOUND IN THE CASH BOX",
	                 entry->is_counted ? money(menu, entry->amount).text : "NOT COUNTED", help,
	                 "NEXT");
	return 0;
}

static int refusal_draw(const struct menu *menu, struct canvas *canvas)
{
	return 12 + ui_paragraph(canvas, small_pen(menu->fonts, COLOR_WHITE, ALIGN_CENTER),
	                         (struct point){ui_middle(canvas), canvas_height(canvas) / 2 - 30},
	                         menu_right(canvas) - MENU_LEFT,
	                         "The venue's share cannot be read, so the cash cannot be split. "
	                         "Choose it under Settings, then collect.");
}

static const struct menu_page refusal_page = {"COLLECT", .draw = refusal_draw};
static const struct menu_page count_page = {"COLLECT", .draw = count_draw, .tick = count_tick};
static const struct menu_page amend_page = {"AMEND", .draw = count_draw, .tick = count_tick};

void menu_collect(struct menu *menu)
{
	const struct house_rules *rules = menu->senses->rules;
	struct currency_code setting = currency_code(rules->currency);

	menu->question.entry = (struct ledger_entry){
		LEDGER_COLLECT,
		.currency = ledger_currency(ledger_counted_till(menu->senses->ledger, setting),
	                                    setting),
		.venue_percent = house_rules_share(rules), .venue = rules->venue_name};
	menu_go(menu, rules->share_is_unreadable ? &refusal_page : &count_page);
}

void menu_amend(struct menu *menu)
{
	menu->question.entry = (struct ledger_entry){
		LEDGER_AMEND, .amount = menu->senses->ledger->last_collection.counted,
		.is_counted = true};
	menu_go(menu, &amend_page);
}
