#include "scene.h"

#include <inttypes.h>

#include "coinop/art/sprite.h"
#include "coinop/base/text.h"
#include "coinop/mask/mask.h"
#include "ui.h"

#define EDGE 10
#define LABEL_Y 3
#define SCORE_Y 12
#define FOOT_HEIGHT 11
#define GHOST_COLOR COLOR_STEEL_1

static void draw_score(struct canvas *canvas, const struct fonts *fonts, enum align align,
                       const char *label, uint32_t label_color, int64_t score, uint32_t color)
{
	int x = (int[]){EDGE, ui_middle(canvas), canvas_width(canvas) - EDGE}[align];

	canvas_print(canvas, small_pen(fonts, label_color, align), x, LABEL_Y, "%s", label);
	canvas_print(canvas, bold_pen(fonts, color, align), x, SCORE_Y, "%05" PRId64, score);
}

/* Returns the best of them that counts. */
static int64_t draw_players(const struct scene *scene, const struct fonts *fonts,
                            struct canvas *canvas)
{
	int64_t best = 0;

	for (int player = 0; player < SEAT_COUNT && scene->plays[player]; player++) {
		const int64_t *first = scene->first_scores[player];
		int64_t score = scene->plays[player]->status.score;
		bool up = player == scene->turn;
		uint32_t lit =
			!scene->plays[1] || ui_blink(scene->tick) ? COLOR_CYAN_2 : COLOR_CYAN_0;

		draw_score(canvas, fonts, player ? ALIGN_RIGHT : ALIGN_LEFT,
		           first ? "CONTINUED"
		                 : ui_player_name(scene->plays[player]->kit->game, player),
		           up ? lit : COLOR_STEEL_0, score,
		           up && !first ? COLOR_WHITE : COLOR_STEEL_1);
		best = max_i64(best, first ? *first : score);
	}
	return best;
}

static int64_t draw_rivals(const struct game_status *status, const struct fonts *fonts,
                           struct canvas *canvas)
{
	draw_score(canvas, fonts, ALIGN_LEFT, "PLAYER 1", COLOR_CYAN_2, status->seat_scores[0],
	           COLOR_WHITE);
	draw_score(canvas, fonts, ALIGN_RIGHT, "PLAYER 2", COLOR_ORANGE_2, status->seat_scores[1],
	           COLOR_WHITE);
	return status->score;
}

static void draw_scores(const struct scene *scene, const struct fonts *fonts, struct canvas *canvas)
{
	const struct play *play = scene->plays[0];
	const struct ghost *ghost = scene->ghost;
	int64_t best = play->kit->game->versus ? draw_rivals(&play->status, fonts, canvas)
	                                       : draw_players(scene, fonts, canvas);
	bool beaten = scene->score_to_beat > 0 && best > scene->score_to_beat;
	const char *label = beaten ? "NEW RECORD" : "HI-SCORE";

	if (scene->is_entry)
		label = beaten ? "IN THE LEAD" : "LEADER";
	else if (game_is_daily(play->kit->game))
		label = "BEST TODAY";
	draw_score(canvas, fonts, ALIGN_CENTER, label, COLOR_PINK_2,
	           max_i64(best, scene->score_to_beat),
	           beaten ? ui_glow(scene->tick) : COLOR_YELLOW_2);
	if (ghost && ghost->present && !scene->plays[1])
		draw_score(canvas, fonts, ALIGN_RIGHT,
		           TEXT_OF("GHOST%s%s", *ghost->initials ? " " : "", ghost->initials),
		           GHOST_COLOR, ghost->play.status.score, GHOST_COLOR);
}

/* Grey, hollow, dotted and labelled, where all that plays a part is solid and in colour. */
static void draw_ghost(const struct game_art *art, struct game_ghost ghost, struct canvas *canvas)
{
	const struct mask *mask = art->sprites[ghost.sprite].masks;
	struct point corner = {ghost.at.x - mask->width / 2, ghost.at.y - mask->height / 2};
	struct pen pen = small_pen(art->fonts, GHOST_COLOR, ALIGN_CENTER);

	for (int y = 0; y < mask->height; y++) {
		uint64_t dots = mask_row_edge(mask, y) & UINT64_C(0x5555555555555555) << y % 2;

		canvas_stencil(canvas, &dots, 1, corner.x, corner.y + y, COLOR_STEEL_3);
	}
	canvas_print(canvas, pen, ghost.at.x, corner.y - 10, "GHOST");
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
	struct game_ghost ghost;

	if (scene->ghost && ghost_find(scene->ghost, play, &ghost))
		draw_ghost(&play->kit->art, ghost, canvas);
	if (!play->failure)
		game->draw(canvas, &play->kit->art, play->state, play->view);
	canvas->clip = old;
	draw_scores(scene, fonts, canvas);
	draw_lives(play, canvas);
	canvas_print(canvas, bold_pen(fonts, COLOR_GREEN_2, ALIGN_RIGHT),
	             canvas_width(canvas) - EDGE, canvas_height(canvas) - FOOT_HEIGHT, "%s %d",
	             game->level_name, play->status.level);
}

const char *scene_outcome(const struct play *play)
{
	if (play->kit->game->versus)
		return play->status.winner ? "P2 WINS!" : "P1 WINS!";
	return play->status.completed ? "COMPLETE!" : "GAME OVER";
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
		ui_banner(canvas, play->kit->art.fonts, open_banner_age, scene_outcome(play), "");
}
