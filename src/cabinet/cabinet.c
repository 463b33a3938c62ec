/* Runs the current page, and changes to the one that it asks for. */
#include <stdlib.h>

#include "attract.h"
#include "cabinet_private.h"
#include "wizard.h"

#define WIPE_TICKS 10
#define WIPE_BAND 20
#define REPEAT_DELAY_TICKS 20
#define REPEAT_EVERY_TICKS 5
/* A stuck switch must not keep a menu busy for ever. */
#define REPEAT_LIMIT_TICKS SECONDS(12)

static const struct page *const pages[PAGE_COUNT] = {
	[PAGE_TITLE] = &title_page,       [PAGE_TOURNAMENT] = &tournament_page,
	[PAGE_VENUE] = &venue_page,       [PAGE_HELP] = &help_page,
	[PAGE_DEMO] = &demo_page,         [PAGE_TABLE] = &table_page,
	[PAGE_CHOOSER] = &chooser_page,   [PAGE_PLAY] = &play_page,
	[PAGE_CONTINUE] = &continue_page, [PAGE_GAME_OVER] = &game_over_page,
	[PAGE_INITIALS] = &initials_page, [PAGE_RESULTS] = &results_page,
	[PAGE_QR_CODE] = &qr_code_page,   [PAGE_PIN] = &pin_page,
	[PAGE_SERVICE] = &service_page,   [PAGE_FAULT] = &fault_page,
	[PAGE_SLIDE] = &slide_page,
};

struct cabinet *cabinet_create(const struct artwork *artwork, uint64_t seed, struct error *error)
{
	struct cabinet *cabinet = error_calloc(sizeof(*cabinet), error);

	if (!cabinet)
		return NULL;
	cabinet->context.art = artwork;
	cabinet->context.fonts = &artwork->fonts;
	cabinet->context.seeds = rng_seeded(seed, 0);
	cabinet->context.route.game = cabinet->context.match.game = games_all()->all[0];
	cabinet->context.since_fire = FIRE_PAUSE_TICKS;

	bool made = match_init(&cabinet->context.match, error);
	for (int i = 0; made && i < PAGE_COUNT; i++) {
		cabinet->states[i] = error_calloc(max_int((int)pages[i]->state_size, 1), error);
		made = cabinet->states[i] &&
		       (!pages[i]->init || pages[i]->init(cabinet->states[i], error));
	}
	if (!made) {
		cabinet_destroy(cabinet);
		return NULL;
	}
	return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet)
{
	if (!cabinet)
		return;
	for (int i = 0; i < PAGE_COUNT && cabinet->states[i]; i++) {
		if (pages[i]->finish)
			pages[i]->finish(cabinet->states[i]);
		free(cabinet->states[i]);
	}
	match_finish(&cabinet->context.match);
	free(cabinet);
}

static void read_keys(struct context *context, int *repeat_ticks)
{
	const struct panel *panel = &context->senses.panel;
	uint8_t held = panel->seats[0].held | panel->seats[1].held;

	context->since_key = context->keys ? 0 : min_int(context->since_key + 1, FIRE_PAUSE_TICKS);
	context->since_fire = context->keys & CONTROL_FIRE
	                              ? 0
	                              : min_int(context->since_fire + 1, FIRE_PAUSE_TICKS);
	context->keys = panel->seats[0].pressed | panel->seats[1].pressed;
	if (context->keys) {
		context->repeating = context->keys & ~CONTROL_FIRE;
		*repeat_ticks = 0;
	}
	context->repeating &= *repeat_ticks < REPEAT_LIMIT_TICKS ? held : 0;
	if (context->repeating && ++*repeat_ticks >= REPEAT_DELAY_TICKS &&
	    *repeat_ticks % REPEAT_EVERY_TICKS == 0)
		context->keys = context->repeating;
}

static void change_page(struct cabinet *cabinet)
{
	struct context *context = &cabinet->context;
	bool resuming = context->next.page == PAGE_RESUME;

	context->route = resuming ? cabinet->interrupted : context->next;
	if (!context->route.game)
		context->route.game = games_all()->all[0];
	context->leaving = false;
	context->age = 0;
	context->repeating = 0;

	const struct page *page = pages[context->route.page];
	cabinet->wipe_ticks = page->no_wipe && !resuming ? 0 : WIPE_TICKS;
	if (page->enter && !resuming)
		page->enter(cabinet->states[context->route.page], context);
}

/* Closing time waits for a game, its initials and its table to end. */
static bool is_dark(const struct cabinet *cabinet)
{
	return cabinet->context.schedule.closed && cabinet_is_idle(cabinet) &&
	       !wizard_has_screen(&cabinet->context);
}

/* The page that the service switch opens now, or the present one. Each closes itself. */
static enum page_id service_target(const struct cabinet *cabinet,
                                   const struct cabinet_senses *senses)
{
	if (!senses->panel.service || cabinet_in_service(cabinet))
		return cabinet->context.route.page;
	if (*senses->rules->service_pin && !senses->skip_pin && !senses->facts->just_restored)
		return PAGE_PIN;
	return PAGE_SERVICE;
}

/* In a demonstration too, and in drawing a game that is over. */
static void report_failure(const struct page *page, const void *state, struct context *context)
{
	const struct play *play = page->play ? page->play(state, context) : NULL;

	if (play && !context->requests.failed_play && !play_check(play, ERROR_IGNORED))
		context->requests.failed_play = play;
}

/* A game that its author has just saved starts at once, as if it had been chosen. */
static void start_saved_game(struct context *context)
{
	const struct authoring *authoring = &context->senses.authoring;

	if (authoring->fault)
		page_go(context, (struct route){.page = PAGE_FAULT});
	else if (authoring->game && credits_can_pay(&context->credits, context->senses.rules,
	                                            game_seats(authoring->game)))
		match_start(context, authoring->game, game_seats(authoring->game));
}

const struct cabinet_requests *cabinet_tick(struct cabinet *cabinet,
                                            const struct cabinet_senses *senses)
{
	struct context *context = &cabinet->context;
	const struct page *page = pages[context->route.page];
	void *state = cabinet->states[context->route.page];
	enum page_id target = service_target(cabinet, senses);
	bool to_service = target != context->route.page;

	context->senses = *senses;
	if (page == &service_page || page == &pin_page)
		context->senses.panel.service |= senses->panel.service_key;
	context->requests = (struct cabinet_requests){0};
	context->tick++;
	read_keys(context, &cabinet->repeat_ticks);
	schedule_tick(context);
	overlay_tick(context,
	             credits_tick(&context->credits, &context->senses, &context->requests));
	cabinet->wipe_ticks = max_int(cabinet->wipe_ticks - 1, 0);

	if (is_dark(cabinet) && !to_service) {
		context->requests.screen_off = true;
		page_go(context, (struct route){.page = PAGE_TITLE});
	} else if (!to_service && !senses->screen_lost && !wizard_has_screen(context)) {
		/* Only a game can outlast the count, and it does not read it. */
		context->age = min_int(context->age, SECONDS(3600)) + 1;
		page->tick(state, context);
		report_failure(page, state, context);
	} else if (page->pause) {
		page->pause(state);
	}
	if (cabinet_is_idle(cabinet) && !context->leaving)
		start_saved_game(context);
	if (to_service && page != &pin_page)
		cabinet->interrupted =
			page->resumes ? context->route : (struct route){.page = PAGE_TITLE};
	if (to_service)
		page_go(context, (struct route){.page = target});
	if (context->leaving)
		change_page(cabinet);
	for (int i = 0; i < SEAT_COUNT; i++)
		context->requests.score_links[i] = (struct score_link){
			match_score_id(context, i), context->match.players[i].score};
	return &context->requests;
}

const struct cabinet_requests *cabinet_shut_down(struct cabinet *cabinet)
{
	struct context *context = &cabinet->context;

	context->requests = (struct cabinet_requests){0};
	credits_enter_waiting(&context->credits, context->senses.rules, &context->requests);
	for (int i = 0; i < PAGE_COUNT; i++) {
		if (pages[i]->shut_down)
			pages[i]->shut_down(cabinet->states[i], context);
	}
	return &context->requests;
}

/* Slats that open, each a little after the one above. */
static void draw_wipe(struct canvas *canvas, int ticks_left)
{
	struct rect area = canvas_area(canvas);
	int closed = ticks_left * 2 * WIPE_BAND / WIPE_TICKS - WIPE_BAND;

	for (int y = 0; y < area.height && ticks_left > 0; y += WIPE_BAND) {
		int height = min_int(closed + y * WIPE_BAND / area.height, WIPE_BAND);

		canvas_fill(canvas, (struct rect){0, y + WIPE_BAND - height, area.width, height},
		            COLOR_NIGHT_0);
	}
}

void cabinet_draw(const struct cabinet *cabinet, struct canvas *canvas)
{
	const struct context *context = &cabinet->context;
	const struct page *page = wizard_has_screen(context) ? NULL : pages[context->route.page];
	const void *state = cabinet->states[context->route.page];
	const struct play *play = page && page->play ? page->play(state, context) : NULL;

	canvas_set_layout(canvas, play ? play->setup.layout : context->senses.layout);
	canvas->upside_down = page && context->senses.rules->cocktail && context->route.player == 1;
	if (is_dark(cabinet)) {
		canvas_clear(canvas, COLOR_BLACK);
		return;
	}
	if (!play || !play_draw_sky(play, canvas))
		ui_sky(canvas, context->tick);
	if (page) {
		page->draw(state, context, canvas);
		draw_wipe(canvas, cabinet->wipe_ticks);
	}
	wizard_draw(context, canvas);
	overlay_draw(context, canvas);
}

int64_t cabinet_credits(const struct cabinet *cabinet)
{
	return cabinet->context.credits.balance / cabinet->context.senses.rules->price;
}

const char *cabinet_warning(const struct cabinet *cabinet)
{
	return credits_trouble(&cabinet->context.credits, cabinet->context.senses.ledger);
}

void cabinet_describe(const struct cabinet *cabinet, char *out, size_t size)
{
	const struct context *context = &cabinet->context;

	if (wizard_has_screen(context))
		text_copy(out, size, "wizard");
	else if (is_dark(cabinet))
		text_copy(out, size, "closed");
	else if (context->senses.screen_lost && !cabinet_is_idle(cabinet))
		text_copy(out, size, "paused");
	else if (context->route.page == PAGE_PLAY)
		text_format(out, size, "playing %s", context->match.game->name);
	else
		text_copy(out, size, pages[context->route.page]->name);
}

bool cabinet_is_idle(const struct cabinet *cabinet)
{
	return attract_has_page(cabinet->context.route.page);
}

bool cabinet_in_service(const struct cabinet *cabinet)
{
	return cabinet->context.route.page == PAGE_SERVICE;
}
