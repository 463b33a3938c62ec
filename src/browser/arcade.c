/* The cabinet, in free play and with no service menu. */
#include "browser.h"

static struct cabinet *cabinet;

static const struct service_facts no_facts;
static const struct panel_status no_controls;
static struct cabinet_senses senses = {
	.rules = &browser.rules, .controls = &no_controls, .facts = &no_facts};

EXPORT("arcadeStart") bool arcade_start(double seed)
{
	senses.ledger = scores_view();
	if (browser.rules.games.count == 0)
		browser.rules.games = *games_all();
	cabinet = cabinet_create(&browser.artwork, (uint64_t)seed, &browser.error);
	return cabinet;
}

/* For the next tick. */
EXPORT("arcadeSeat") void arcade_seat(int seat, uint8_t held, uint8_t pressed, bool start)
{
	senses.panel.seats[seat].held = held;
	senses.panel.seats[seat].pressed = pressed;
	senses.panel.start[seat] = start;
}

static void enter_all(const struct cabinet_requests *requests)
{
	for (int i = 0; i < requests->entry_count; i++)
		scores_enter(&requests->entries[i]);
}

/* After a tick that is paused, a game gets ready again before it moves. */
EXPORT("arcadeTick")
void arcade_tick(double local_seconds, bool portrait, bool two_sticks, bool paused)
{
	senses.clock.business_day = browser_business_day(local_seconds);
	senses.layout = portrait ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE;
	senses.two_sticks = two_sticks;
	senses.screen_lost = paused;

	const struct cabinet_requests *requests = cabinet_tick(cabinet, &senses);
	enter_all(requests);
	mixer_play_list(&browser.mixer, &requests->sounds);
}

EXPORT("arcadeDraw") void arcade_draw(void)
{
	cabinet_draw(cabinet, &browser.canvas);
}

EXPORT("arcadeDescribe") const char *arcade_describe(void)
{
	static char text[48];

	cabinet_describe(cabinet, text, sizeof(text));
	return text;
}

EXPORT("arcadeShutDown") void arcade_shut_down(void)
{
	for (const struct cabinet_requests *last; (last = cabinet_shut_down(cabinet))->entry_count;)
		enter_all(last);
}
