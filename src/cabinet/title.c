/* The first page of the attract loop. */
#include "attract.h"
#include "base/words.h"

#define LOGO_Y 58
#define LANDING_TICKS 30

static const struct burst glint = {
	.count = 7,
	.speed = 22,
	.gravity = 20,
	.ticks = 40,
	.colors = {COLOR_WHITE, COLOR_YELLOW_3, COLOR_ORANGE_2},
};

static void tick(void *state, struct context *context)
{
	int middle = layout_area(context->senses.layout).width / 2;

	attract_tick(state, context);
	if (context->age >= LANDING_TICKS && context->age % 15 == 0) {
		int x = rng_range(&context->overlay.sparks.rng, middle - 110, middle + 110);
		int y = rng_range(&context->overlay.sparks.rng, LOGO_Y - 24, LOGO_Y + 20);

		particles_burst(&context->overlay.sparks, &glint, x, y);
	}
}

/* How far from its place something still is, as it slows to a stop. */
static int still_to_go(int age, int distance)
{
	int left = clamp_int(LANDING_TICKS - age, 0, LANDING_TICKS);

	return distance * left * left / (LANDING_TICKS * LANDING_TICKS);
}

static void draw_game(const struct context *context, struct canvas *canvas, const struct game *game,
                      int x, int y)
{
	const struct game_kit *kit = page_kit(context, game);

	x += still_to_go(context->age - 10, x < ui_middle(canvas) ? -240 : 240);
	ui_logo(canvas, kit, x, y);
	canvas_print(canvas, small_pen(context->fonts, COLOR_STEEL_2, ALIGN_CENTER), x, y + 29,
	             "%s", kit->game->tagline);
}

static void describe_price(const struct house_rules *rules, char *out, size_t size)
{
	int coin = rules->slot_values[0];
	int coins = (rules->price + coin - 1) / coin;
	int plays = coins * coin / rules->price;

	if (rules->currency != CURRENCY_NONE || rules->offers.count > 0)
		text_format(out, size, "1 PLAY %s",
		            money_brief_text(rules->currency, rules->price).text);
	else
		text_format(out, size, "%d COIN%s  %d PLAY%s", coins, coins == 1 ? "" : "S", plays,
		            plays == 1 ? "" : "S");
}

/* The price and then the offers, on two lines if need be. */
static void draw_prices(const struct context *context, struct canvas *canvas, int y)
{
	const struct house_rules *rules = context->senses.rules;
	struct pen pen = small_pen(context->fonts, COLOR_YELLOW_1, ALIGN_CENTER);
	char lines[2][128] = {""}, next[48];
	int line = 0;

	describe_price(rules, lines[0], sizeof(lines[0]));
	for (int i = 0; i < rules->offers.count; i++) {
		struct coin_offer offer = rules->offers.list[i];
		int64_t worth =
			offer.money + offers_bonus(&rules->offers, rules->price, offer.money);

		if (!offers_is_bargain(offer, rules->price))
			continue;
		text_format(next, sizeof(next), "   %d FOR %s", (int)(worth / rules->price),
		            money_brief_text(rules->currency, offer.money).text);
		if (text_width(pen, lines[line]) + text_width(pen, next) >
		            canvas_width(canvas) - 8 &&
		    ++line == ARRAY_LEN(lines))
			break;
		text_append(lines[line], sizeof(lines[line]), "%s",
		            *lines[line] ? next : text_trim(next));
	}
	for (int i = 0; i < ARRAY_LEN(lines); i++)
		canvas_print(canvas, pen, ui_middle(canvas), y + 10 * i, "%s", lines[i]);
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	/* With more than two games, each showing of the title has the next pair. */
	struct game_list leads = offer_leads(context, 1);
	int place = leads.count > 2 ? max_int(game_list_find(&leads, context->route.game), 0) : 0;
	const struct game *first = leads.all[place], *second = game_list_at(&leads, place + 1);
	int x = ui_middle(canvas), y = by_layout(canvas, 136, 165);
	struct point apart = {by_layout(canvas, 78, 0), by_layout(canvas, 0, 37)};

	(void)state;
	ui_centered(canvas, &context->art->sprites[CABINET_LOGO], ui_middle(canvas),
	            LOGO_Y - still_to_go(context->age, 90));
	if (first == second) {
		draw_game(context, canvas, first, x, y);
	} else {
		draw_game(context, canvas, first, x - apart.x, y - apart.y);
		draw_game(context, canvas, second, x + apart.x, y + apart.y);
	}
	overlay_draw_prompt(context, canvas, canvas_height(canvas) - 48);
	if (!context->senses.rules->free_play)
		draw_prices(context, canvas, canvas_height(canvas) - 34);
}

const struct page title_page = {"attract", tick, .draw = draw};
