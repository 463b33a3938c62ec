#include "page.h"

#define FOOT_HEIGHT 10
#define COIN_TICKS 48

static const struct burst coin_sparks = {
	.count = 18,
	.speed = 60,
	.drift = {0, -50},
	.gravity = 160,
	.ticks = 36,
	.colors = {COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_1},
};

void overlay_tick(struct context *context, bool credited)
{
	struct overlay *overlay = &context->overlay;
	struct rect area = layout_area(context->senses.layout);

	overlay->coin_ticks = max_int(overlay->coin_ticks - 1, 0);
	overlay->refuse_ticks = max_int(overlay->refuse_ticks - 1, 0);
	overlay->hint_ticks = max_int(overlay->hint_ticks - 1, 0);
	if (context->senses.panel.service_key)
		overlay->hint_ticks = SECONDS(SERVICE_KEY_SECONDS);
	if (context->senses.panel.service)
		overlay->hint_ticks = 0;
	particles_tick(&overlay->sparks);
	if (credited) {
		overlay->coin_ticks = COIN_TICKS;
		overlay->refuse_ticks = 0;
		particles_burst(&overlay->sparks, &coin_sparks, area.width / 2,
		                area.height - FOOT_HEIGHT);
		page_sound(context, &sound_coin);
	}
}

void overlay_refuse(struct context *context)
{
	context->overlay.refuse_ticks = SECONDS(2);
	page_sound(context, &sound_refuse);
}

void overlay_draw_prompt(const struct context *context, struct canvas *canvas, int y)
{
	const struct house_rules *rules = context->senses.rules;
	struct pen pen = bold_pen(context->fonts, COLOR_WHITE, ALIGN_CENTER);
	const char *text = "INSERT COIN";

	if (context->overlay.refuse_ticks > 0) {
		pen.color = COLOR_RED_2;
		text = credits_can_pay(&context->credits, rules, 1) ? "TWO PLAYERS: 2 CREDITS"
		                                                    : text;
	} else if (!ui_blink(context->tick)) {
		return;
	} else if (credits_can_pay(&context->credits, rules, 1)) {
		text = credits_can_pay(&context->credits, rules, 2) ? "PRESS START 1 OR START 2"
		                                                    : "PRESS FIRE OR START";
	}
	canvas_print(canvas, pen, ui_middle(canvas), y, "%s", text);
}

/* Under a demonstration or a slide the prompt takes turns with the credits, and hides nothing. */
static bool draw_foot_prompt(const struct context *context, struct canvas *canvas)
{
	bool refusing = context->overlay.refuse_ticks > 0;
	bool paid = credits_can_pay(&context->credits, context->senses.rules, refusing ? 2 : 1);
	struct pen pen = bold_pen(context->fonts, refusing ? COLOR_RED_2 : ui_glow(context->tick),
	                          ALIGN_CENTER);

	if ((context->route.page != PAGE_DEMO && context->route.page != PAGE_SLIDE) ||
	    (!refusing && context->age % SECONDS(3) >= SECONDS(2)))
		return false;
	if (canvas->layout == LAYOUT_PORTRAIT)
		pen.font = context->fonts->small;
	canvas_print(canvas, pen, ui_middle(canvas), canvas_height(canvas) - FOOT_HEIGHT, "%s",
	             paid ? "PRESS START" : "INSERT COIN");
	return true;
}

static void draw_credits(const struct context *context, struct canvas *canvas)
{
	/* They change places from page to page, so that they cannot burn in. */
	bool aside = context->route.page == PAGE_HELP || context->route.page == PAGE_TABLE;
	struct point at = {aside ? by_layout(canvas, 53, 190) : ui_middle(canvas),
	                   canvas_height(canvas) - FOOT_HEIGHT};
	int coin_ticks = context->overlay.coin_ticks;
	struct pen pen = small_pen(
		context->fonts, coin_ticks ? ui_glow(context->tick) : COLOR_STEEL_1, ALIGN_CENTER);
	char text[48];

	credits_describe(&context->credits, context->senses.rules, text, sizeof(text));
	if (!aside && context->route.page != PAGE_PLAY && context->route.page != PAGE_DEMO &&
	    context->route.page != PAGE_CONTINUE && context->route.page != PAGE_GAME_OVER)
		schedule_append_end(context, text, sizeof(text));
	canvas_print(canvas, pen, at.x, at.y, "%s", text);
	if (coin_ticks > 0) {
		int hop = coin_ticks * (COIN_TICKS - coin_ticks) / 48;

		canvas_sprite(canvas, &context->art->sprites[CABINET_COIN], coin_ticks / 3,
		              at.x - text_width(pen, text) / 2 - 16, at.y - 3 - hop);
	}
}

/* Players need only the sign. The title page has room to tell the operator what it means. */
static void draw_warning(const struct context *context, struct canvas *canvas, const char *trouble)
{
	const struct sprite *sign = &context->art->sprites[CABINET_WARNING];
	int wander = (int)(context->tick / SECONDS(20) % 2) * (sign->width + 1);

	canvas_sprite(canvas, sign, 0, ui_middle(canvas) + by_layout(canvas, 58, -62) + wander,
	              canvas_height(canvas) - FOOT_HEIGHT - 1);
	if (context->route.page == PAGE_TITLE &&
	    context->senses.controls->wizard.phase == WIZARD_IDLE)
		ui_paragraph(canvas, small_pen(context->fonts, COLOR_ORANGE_2, ALIGN_CENTER),
		             (struct point){ui_middle(canvas), 6}, canvas_width(canvas), trouble);
}

static void draw_service_hint(const struct context *context, struct canvas *canvas)
{
	int y = canvas_height(canvas) - 2 * FOOT_HEIGHT - 4;

	ui_panel(canvas, (struct rect){ui_middle(canvas) - 102, y - 4, 204, 15}, COLOR_CYAN_1);
	canvas_print(canvas, small_pen(context->fonts, COLOR_WHITE, ALIGN_CENTER),
	             ui_middle(canvas), y, "HOLD F10 FOR THE SERVICE MENU");
}

void overlay_draw(const struct context *context, struct canvas *canvas)
{
	const char *trouble = credits_trouble(&context->credits, context->senses.ledger);

	if (context->route.page == PAGE_SERVICE && context->overlay.coin_ticks == 0)
		return;
	if (!draw_foot_prompt(context, canvas))
		draw_credits(context, canvas);
	if (trouble)
		draw_warning(context, canvas, trouble);
	/* Not over a game, where the key may be somebody's fire button. */
	if (context->overlay.hint_ticks > 0 && context->route.page != PAGE_PLAY)
		draw_service_hint(context, canvas);
	particles_draw(&context->overlay.sparks, canvas);
}
