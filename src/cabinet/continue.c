/* After a lost game: a countdown, in which another credit carries it on. Its score is stored. */
#include <inttypes.h>

#include "offer.h"

/* The player may still be playing, so at first nothing shows and no button counts. */
#define GUARD_TICKS SECONDS(1)
#define COUNT_TICKS SECONDS(10)
#define PANEL_WIDTH 208
#define PANEL_HEIGHT 124

static void enter(void *state, struct context *context)
{
	(void)context;
	*(int *)state = COUNT_TICKS;
}

static void tick(void *state, struct context *context)
{
	int *ticks_left = state, player = context->route.player;
	bool declined =
		(context->keys & CONTROL_DOWN) && context->since_key >= FIRE_PAUSE_TICKS / 3;

	recorder_tick(&context->match.players[player].recorder, CONTROLS(0),
	              &context->requests.sounds);
	if (context->age < GUARD_TICKS)
		return;

	/* A price may take several coins. */
	*ticks_left = context->overlay.coin_ticks > 0 ? COUNT_TICKS : *ticks_left - 1;
	if (!match_can_continue(context) || declined || *ticks_left == 0)
		page_go(context, (struct route){PAGE_GAME_OVER, .player = player});
	else if (offer_answer_continue(context))
		match_continue(context);
	else if (*ticks_left % SECONDS(1) == SECONDS(1) - 1)
		page_sound(context, &sound_hurry);
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct fonts *fonts = context->fonts;
	const struct match *match = &context->match;
	const struct play *play = match_shown_play(state, context);
	int x = ui_middle(canvas), y = (canvas_height(canvas) - PANEL_HEIGHT) / 2;
	struct pen count = {fonts->bold, COLOR_WHITE, ALIGN_CENTER, 4, COLOR_CYAN_2, true};
	char player[16] = "";

	match_draw(context, canvas);
	if (context->age < GUARD_TICKS)
		return;
	if (match->player_count > 1)
		text_format(player, sizeof(player), "%s, ",
		            match_name(match, context->route.player));
	ui_panel(canvas, (struct rect){x - PANEL_WIDTH / 2, y, PANEL_WIDTH, PANEL_HEIGHT},
	         COLOR_BLUE_1);
	canvas_print(canvas, title_pen(fonts), x, y + 9, "CONTINUE?");
	canvas_print(canvas, small_pen(fonts, COLOR_CYAN_2, ALIGN_CENTER), x, y + 29,
	             "%sFROM %s %d", player, match->game->level_name, play->status.level);
	canvas_print(canvas, count, x + 2, y + 43, "%d", (*(const int *)state - 1) / SECONDS(1));
	canvas_print(canvas, small_pen(fonts, COLOR_PINK_3, ALIGN_CENTER), x, y + 79,
	             "YOUR SCORE STANDS AT %" PRId64, match->players[context->route.player].score);
	offer_draw_continue(context, canvas, y + 95);
}

const struct page continue_page = {"continue",      tick,           draw,
                                   sizeof(int),     .enter = enter, .play = match_shown_play,
                                   .resumes = true, .no_wipe = true};
