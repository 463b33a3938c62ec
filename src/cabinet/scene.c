#include "scene.h"

#include <inttypes.h>

#include "coinop/art/sprite.h"
#include "ui.h"

#define EDGE 10
#define LABEL_Y 3
#define SCORE_Y 12
#define FOOT_HEIGHT 11

static void draw_score(struct canvas *canvas, const struct fonts *fonts, enum align align,
                       const char *label, uint32_t label_color, int64_t score, uint32_t color)
{
	int x = (int[]){EDGE, ui_middle(canvas), canvas_width(canvas) - EDGE}[align];

	canvas_print(canvas, small_pen(fonts, label_color, align), x, LABEL_Y, "%s", label);
	canvas_print(canvas, bold_pen(fonts, color, align), x, SCORE_Y, "%05" PRId64, score);
}

static void draw_scores(const struct scene *scene, const struct fonts *fonts, struct canvas *canvas)
{
	int64_t best = scene->score_to_beat;

	for (int player = 0; player < SEAT_COUNT && scene->plays[player]; player++) {
		int64_t score = scene->plays[player]->status.score;
		bool up = player == scene->turn;
		uint32_t lit =
			!scene->plays[1] || ui_blink(scene->tick) ? COLOR_CYAN_2 : COLOR_CYAN_0;

		draw_score(canvas, fonts, player ? ALIGN_RIGHT : ALIGN_LEFT,
		           ui_player_name(scene->plays[player]->kit->game, player),
		           up ? lit : COLOR_STEEL_0, score, up ? COLOR_WHITE : COLOR_STEEL_1);
		best = max_i64(best, score);
	}

	bool beaten = scene->score_to_beat > 0 && best > scene->score_to_beat;
	const char *label = beaten ? "NEW RECORD" : "HI-SCORE";

	if (scene->is_entry)
		label = beaten ? "IN THE LEAD" : "LEADER";
	draw_score(canvas, fonts, ALIGN_CENTER, label, COLOR_PINK_2, best,
	           beaten ? ui_glow(scene->tick) : COLOR_YELLOW_2);
}

static void draw_lives(const struct play *play, struct canvas *canvas)
{
	const struct game_art *art = &play->kit->art;
	const struct sprite *icon = &art->sprites[GAME_SPRITE_LIFE];
	int lives = play->status.lives;
	int icons = lives > by_layout(canvas, 6, 3) ? 1 : lives;
	int pitch = icon->width + 3;
	int y = canvas_height(canvas) - FOOT_HEIGHT;

	for (int i = 0; i < icons; i++)
		canvas_sprite(canvas, icon, 0, EDGE + i * pitch, y + 4 - icon->height / 2);
	if (icons < lives)
		canvas_print(canvas, bold_pen(art->fonts, COLOR_WHITE, ALIGN_LEFT), EDGE + pitch, y,
		             GLYPH_TIMES "%d", lives);
}

void scene_draw(const struct scene *scene, struct canvas *canvas)
{
	const struct play *play = scene->plays[scene->turn];
	const struct game *game = play->kit->game;
	const struct fonts *fonts = play->kit->art.fonts;
	struct rect old = canvas_clip(canvas, game_area(play->setup.layout));

	if (!play->failure)
		game->draw(canvas, &play->kit->art, play->state, play->view);
	canvas->clip = old;
	draw_scores(scene, fonts, canvas);
	draw_lives(play, canvas);
	canvas_print(canvas, bold_pen(fonts, COLOR_GREEN_2, ALIGN_RIGHT),
	             canvas_width(canvas) - EDGE, canvas_height(canvas) - FOOT_HEIGHT, "%s %d",
	             game->level_name, play->status.level);
}

void scene_draw_alone(const struct play *play, struct canvas *canvas)
{
	const int open_banner_age = 60;
	struct scene scene = {.plays = {play}, .tick = (uint64_t)play->ticks};

	canvas_set_layout(canvas, play->setup.layout);
	if (!play_draw_sky(play, canvas))
		ui_sky(canvas, scene.tick);
	scene_draw(&scene, canvas);
	if (play->status.over)
		ui_banner(canvas, play->kit->art.fonts, open_banner_age, "GAME OVER", "");
}
