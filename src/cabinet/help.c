/* The attract loop's page of a game's instructions. */
#include "attract.h"

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct game_kit *kit = page_kit(context, context->route.game);
	struct game_setup setup = house_rules_setup(context->senses.rules, context->route.game, 0);

	(void)state;
	setup.layout = game_layout(kit->game, canvas->layout);
	if (setup.layout != canvas->layout) {
		canvas_set_layout(canvas, setup.layout);
		ui_sky(canvas, context->tick);
	}
	ui_game_heading(canvas, kit);

	struct rect old = canvas_clip(canvas, game_help_area(setup.layout));
	kit->game->draw_help(canvas, &kit->art, &setup, context->age);
	canvas->clip = old;
	overlay_draw_prompt(context, canvas, canvas_height(canvas) - 26);
}

const struct page help_page = {"attract", attract_tick, .draw = draw};
