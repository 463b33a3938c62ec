#include "attract.h"

/* Each game has a round of these pages. */
static const struct step {
	enum page_id page;
	int seconds;
	bool for_each_mode; /* that has scores or is a challenge; otherwise just for the lead */
	const struct page *optional;
} steps[] = {
	{PAGE_TITLE, .seconds = 6},
	{PAGE_TOURNAMENT, 10, .optional = &tournament_page},
	{PAGE_VENUE, 7, .optional = &venue_page},
	{PAGE_SLIDE, 8, .optional = &slide_page},
	{PAGE_HELP, .seconds = 8},
	{PAGE_DEMO, .seconds = 20},
	{PAGE_TABLE, 5, .for_each_mode = true},
};

struct loop {
	int count;
	struct route routes[ARRAY_LEN(steps) * GAMES_MAX];
};

static const struct step *step_of(enum page_id page)
{
	for (int i = 0; i < ARRAY_LEN(steps); i++) {
		if (steps[i].page == page)
			return &steps[i];
	}
	return NULL;
}

bool attract_has_page(enum page_id page)
{
	return step_of(page) != NULL;
}

struct game_list attract_modes(const struct context *context, const struct game *lead)
{
	struct game_list modes = offer_modes(context, lead, SEAT_COUNT);
	struct game_list shown = {1, {lead}};

	for (int i = 0; i < modes.count; i++) {
		const struct game *mode = modes.all[i];

		if (game_is_daily(mode) || ui_row_count(page_table(context, mode)) > 0)
			game_list_add(&shown, mode);
	}
	return shown;
}

/* Listed afresh at each turn, since the settings and the tables change. */
static struct loop list_loop(const struct context *context)
{
	struct game_list leads = offer_leads(context, 1);
	struct loop loop = {0};

	for (int lead = 0; lead < leads.count; lead++) {
		struct game_list modes = attract_modes(context, leads.all[lead]);

		for (const struct step *step = steps; step < steps + ARRAY_LEN(steps); step++) {
			if ((step->optional && !step->optional->has_content(context)) ||
			    (step->page == PAGE_HELP && !leads.all[lead]->draw_help))
				continue;
			for (int i = 0; i < (step->for_each_mode ? modes.count : 1); i++)
				loop.routes[loop.count++] =
					(struct route){step->page, .game = modes.all[i]};
		}
	}
	return loop;
}

/* The route's own place; failing that, the same page of its family, or else of the first game. */
static int place_in(const struct loop *loop, struct route route)
{
	int place = 0, best = 0;

	for (int i = 0; i < loop->count; i++) {
		const struct game *game = loop->routes[i].game;
		int likeness =
			1 + (game_family(game) == game_family(route.game)) + (game == route.game);

		if (loop->routes[i].page == route.page && likeness > best) {
			best = likeness;
			place = i;
		}
	}
	return place;
}

void attract_turn(struct context *context, int direction)
{
	struct loop loop = list_loop(context);
	int place = place_in(&loop, context->route) + direction;
	struct route next = loop.routes[wrap_int(place, max_int(loop.count, 1))];

	/* A slide's turn ends as the loop passes it, so turning back finds the one just seen. */
	if ((direction > 0 ? context->route : next).page == PAGE_SLIDE)
		context->slide = wrap_int(context->slide + direction, context->art->slide_count);
	page_go(context, next);
}

void attract_tick(void *state, struct context *context)
{
	int browse = page_axis(context, CONTROL_LEFT, CONTROL_RIGHT);

	(void)state;
	if (context->senses.rules->attract_sound && context->route.page != PAGE_DEMO)
		page_music(context, &title_tune);
	if (offer_answer_start(context))
		return;
	if (browse) {
		page_sound(context, &sound_move);
		attract_turn(context, browse);
	} else if (context->overlay.coin_ticks > 0) {
		if (context->route.page != PAGE_TITLE)
			page_go(context, (struct route){PAGE_TITLE, .game = context->route.game});
	} else if (context->age >= SECONDS(step_of(context->route.page)->seconds)) {
		attract_turn(context, 1);
	}
}
