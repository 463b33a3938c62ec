/* The offers: for each, the money and then the plays. */
#include "menu.h"

struct editor {
	int row;
	bool at_plays;
	struct coin_offer offer;
};

static const struct menu_page offer_page;

static bool offers_row(const struct menu *menu, int index, struct menu_row *row)
{
	const struct house_rules *rules = menu->senses->rules;

	if (index >= rules->offers.count)
		return index == rules->offers.count && index < OFFERS_MAX &&
		       menu_row_set(row, "ADD AN OFFER", "More plays for more money");

	struct coin_offer offer = rules->offers.list[index];
	bool counts = offers_is_bargain(offer, rules->price);

	menu_row_set(row, menu_money(menu, offer.money).text,
	             counts ? "Change it, or take it away" : "At this price, it has no effect");
	text_format(row->value, sizeof(row->value), "%d PLAY%s", offer.plays,
	            offer.plays == 1 ? "" : "S");
	row->urgent = !counts;
	return true;
}

static void offers_choose(struct menu *menu, int index)
{
	const struct house_rules *rules = menu->senses->rules;
	struct coin_offer offer = {rules->price, 1};

	if (rules->offers.count > 0)
		offer = rules->offers.list[min_int(index, rules->offers.count - 1)];
	if (index >= rules->offers.count)
		offer = (struct coin_offer){min_int(2 * offer.money, MONEY_MOST),
		                            min_int(2 * offer.plays + 1, OFFER_MOST_PLAYS)};
	*(struct editor *)menu->state = (struct editor){index, false, offer};
	menu_go(menu, &offer_page);
}

static int offers_draw(const struct menu *menu, struct canvas *canvas)
{
	return menu_draw_note(menu, canvas, COLOR_STEEL_2,
	                      TEXT_OF("One play costs %s. The extra plays of an offer are bonus "
	                              "credits, and never takings.",
	                              menu_money(menu, menu->senses->rules->price).text));
}

/* False if it contradicts another. */
static bool save(struct menu *menu)
{
	const struct editor *editor = menu->state;
	const struct offers *old = &menu->senses->rules->offers;
	struct cabinet_requests *requests = &menu->context->requests;
	struct offers offers = {0};
	struct error error;
	char text[OFFERS_MAX * sizeof("100000000:99")];

	for (int i = 0; i < old->count; i++) {
		if (i != editor->row)
			offers.list[offers.count++] = old->list[i];
	}
	if (editor->offer.money > 0 && !offers_add(&offers, editor->offer, &error))
		return false;
	offers_format(&offers, text, sizeof(text));
	return text_format(requests->assignment, sizeof(requests->assignment), "coins.offers=%s",
	                   text);
}

static void offer_tick(struct menu *menu)
{
	struct editor *editor = menu->state;
	struct coin_offer *offer = &editor->offer;
	struct menu_edit edit = menu_read_edit(menu);

	if (editor->at_plays)
		offer->plays = clamp_int(offer->plays + edit.step, 1, OFFER_MOST_PLAYS);
	else
		offer->money =
			clamp_int(offer->money + edit.step * menu_money_step(menu), 0, MONEY_MOST);
	if (edit.forward && !editor->at_plays && offer->money > 0) {
		editor->at_plays = true;
		page_sound(menu->context, &sound_accept);
	} else if (edit.forward && !save(menu)) {
		page_sound(menu->context, &sound_refuse);
	} else if (edit.forward || edit.back) {
		menu_go(menu, &menu_offers);
	}
}

static int offer_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct editor *editor = menu->state;
	struct money_text money = menu_money(menu, editor->offer.money);

	if (editor->at_plays)
		menu_draw_editor(menu, canvas, TEXT_OF("PLAYS FOR %s", money.text),
		                 TEXT_OF("%d", editor->offer.plays),
		                 "In all. A dearer offer must give more plays", "SAVE");
	else if (editor->offer.money > 0)
		menu_draw_editor(menu, canvas, "MONEY PUT IN", money.text,
		                 "Go down to nothing for no offer", "NEXT");
	else
		menu_draw_editor(menu, canvas, "MONEY PUT IN", "NO OFFER", "", "SAVE");
	return 0;
}

static const struct menu_page offer_page = {"OFFER", .draw = offer_draw, .tick = offer_tick};
const struct menu_page menu_offers = {"OFFERS", offers_row, offers_choose, .draw = offers_draw};
