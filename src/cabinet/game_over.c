/* The end of a player's game: how it went, how it stands against the table, and another go. */
#include <inttypes.h>

#include "offer.h"
#include "scene.h"

#define BANNER_TICKS 50
/* Until the summary is whole no button counts, since the player may still be playing. */
#define GUARD_TICKS 90
#define SUMMARY_TICKS SECONDS(4)
#define INVITATION_TICKS SECONDS(9)
#define STAT_HEIGHT 12
#define PANEL_WIDTH 208

/* Nobody has a turn or initials to come. */
static bool is_the_end(const struct context *context)
{
	return !match_other_is_waiting(context) && match_next_to_sign(context, 0) < 0;
}

static bool invites(const struct context *context)
{
	return context->age >= GUARD_TICKS && is_the_end(context) &&
	       credits_is_settled(&context->credits, context->senses.ledger);
}

static bool is_victory(const struct play *play)
{
	return play->status.completed || play->kit->game->versus;
}

static void enter(void *state, struct context *context)
{
	page_sound(context, is_victory(match_shown_play(state, context)) ? &sound_top_ten
	                                                                 : &sound_game_over);
}

static void tick(void *state, struct context *context)
{
	int player = context->route.player;

	(void)state;
	recorder_tick(&context->match.players[player].recorder, CONTROLS(0),
	              &context->requests.sounds);
	if (invites(context) && offer_answer_again(context))
		return;
	if (context->age < (is_the_end(context) ? INVITATION_TICKS : SUMMARY_TICKS) ||
	    !credits_is_settled(&context->credits, context->senses.ledger))
		return;
	if (match_other_is_waiting(context))
		page_go(context, (struct route){PAGE_PLAY, .player = !player});
	else
		match_ask_initials(context, 0);
}

/* A tie goes to the earlier score, so a place takes one point more than it has. */
static void draw_standing(const struct context *context, struct canvas *canvas, int64_t score,
                          int y)
{
	struct score_table table = match_table(context);
	struct pen pen = bold_pen(context->fonts, COLOR_PINK_3, ALIGN_CENTER);
	int row = match_row(context, context->route.player);
	int x = ui_middle(canvas);

	if (row == 0) {
		pen.color = ui_glow(context->tick);
		canvas_print(canvas, pen, x, y, "%s",
		             match_is_entry(context)    ? "IN THE LEAD!"
		             : context->match.challenge ? "THE BEST TODAY!"
		                                        : "A NEW RECORD!");
	} else if (row > 0) {
		canvas_print(canvas, pen, x, y, "%s, %" PRId64 " SHORT OF %s", ui_ordinal(row),
		             table.rows[row - 1].score + 1 - score, ui_ordinal(row - 1));
	} else if (ui_row_count(&table) == LEDGER_TABLE_ROWS) {
		canvas_print(canvas, pen, x, y, "%" PRId64 " SHORT OF TOP TEN",
		             max_i64(table.rows[LEDGER_TABLE_ROWS - 1].score + 1 - score, 1));
	} else {
		canvas_print(canvas, pen, x, y, "THE TOP TEN HAS ROOM");
	}
}

static void draw_stat(const struct fonts *fonts, struct canvas *canvas, struct game_stat stat,
                      int y)
{
	int reach = PANEL_WIDTH / 2 - 16;

	canvas_print(canvas, bold_pen(fonts, COLOR_STEEL_2, ALIGN_LEFT), ui_middle(canvas) - reach,
	             y, "%s", stat.label);
	canvas_print(canvas, bold_pen(fonts, COLOR_CYAN_2, ALIGN_RIGHT), ui_middle(canvas) + reach,
	             y, "%d%s", stat.value, stat.unit ? stat.unit : "");
}

static int list_stats(const struct player *player, struct game_stat *stats)
{
	const struct play *play = &player->recorder.play;
	const struct game *game = play->kit->game;
	int count = 0;

	if (player->continues > 0)
		stats[count++] = (struct game_stat){"CONTINUES", player->continues, NULL};
	if (!game->versus)
		stats[count++] = (struct game_stat){game->level_name, play->status.level, NULL};
	return count + (game->list_stats ? game->list_stats(play->state, stats + count) : 0);
}

static void draw_summary(const struct context *context, struct canvas *canvas,
                         const struct play *play, const char *player)
{
	const struct player *who = &context->match.players[context->route.player];
	struct game_stat stats[2 + GAME_MAX_STATS];
	int count = list_stats(who, stats);
	int x = ui_middle(canvas), age = context->age - BANNER_TICKS;
	int height = 80 + count * STAT_HEIGHT + (is_the_end(context) ? 32 : 0) + (*player ? 12 : 0);
	int open = min_int(height, 34 + 16 * age);
	int y = (canvas_height(canvas) - height) / 2 + 4;
	struct rect panel = {x - PANEL_WIDTH / 2, y + (height - open) / 2, PANEL_WIDTH, open};
	struct pen score = {context->fonts->bold, COLOR_WHITE, ALIGN_CENTER, 2,
	                    COLOR_STEEL_2,        true};
	struct rect old = canvas_clip(canvas, panel);

	ui_panel(canvas, panel, COLOR_BLUE_1);
	canvas_print(canvas, title_pen(context->fonts), x, y + 9, "%s", scene_outcome(play));
	canvas_print(canvas, bold_pen(context->fonts, COLOR_CYAN_2, ALIGN_CENTER), x, y + 29, "%s",
	             player);
	y += *player ? 43 : 31;
	canvas_print(canvas, score, x, y, "%" PRId64, who->score);
	draw_standing(context, canvas, who->score, y + 20);
	canvas_fill(canvas, (struct rect){panel.x + 12, y + 34, PANEL_WIDTH - 24, 1},
	            COLOR_NIGHT_3);

	/* The lines arrive one by one. */
	for (int i = 0; i < min_int(age / 6, count); i++)
		draw_stat(context->fonts, canvas, stats[i], y + 42 + i * STAT_HEIGHT);
	canvas->clip = old;
	if (invites(context))
		offer_draw_again(context, canvas, y + 51 + count * STAT_HEIGHT);
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct play *play = match_shown_play(state, context);
	char player[32] = "";

	if (match_is_entry(context))
		text_copy(player, sizeof(player), "TOURNAMENT");
	if (context->match.player_count > 1)
		text_append(player, sizeof(player), "%s%s", *player ? ": " : "",
		            match_name(&context->match, context->route.player));
	if (!*player && context->match.players[0].continues > 0)
		text_copy(player, sizeof(player), "ON YOUR FIRST CREDIT");
	match_draw(context, canvas);
	if (context->age < BANNER_TICKS)
		ui_banner(canvas, context->fonts, context->age, scene_outcome(play), player);
	else
		draw_summary(context, canvas, play, player);
}

const struct page game_over_page = {
	"game over",     tick,           draw, .enter = enter, .play = match_shown_play,
	.resumes = true, .no_wipe = true};
