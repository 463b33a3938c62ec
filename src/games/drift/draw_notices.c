/* The words over the field: the level's card, the countdown, pop-ups and the tally. */
#include "view.h"

#define MIDDLE_X (CANVAS_WIDTH / 2)
#define MIDDLE_Y (DRIFT_FIELD_AREA.y + DRIFT_HEIGHT / 2)
#define GO_TICKS 24

static struct pen plain_pen(const struct game_art *art, uint32_t color)
{
	return (struct pen){art->fonts->small, color, ALIGN_CENTER, .shadow = true};
}

static struct pen large_pen(const struct game_art *art, uint32_t color, uint32_t shade)
{
	return (struct pen){art->fonts->bold, color, ALIGN_CENTER, 2, shade, true};
}

static const char *hint_of(const struct drift *game)
{
	const struct drift_pace *pace = &game->level.pace;

	if (game->level.number == 1)
		return "TAKE EVERY STAR. TOUCH NOTHING ELSE";

	struct drift_pace before = drift_pace_of(game->level.number - 1, game->difficulty);

	if (pace->drifters > before.drifters)
		return before.drifters ? "MORE ROCKS ADRIFT" : "ROCKS ADRIFT";
	if (pace->orb > before.orb)
		return "THE ORB GROWS";
	if (game->level.number == 2)
		return "GRAZE ROCKS TO MULTIPLY YOUR SCORE";
	return pace->speed > before.speed ? "FASTER" : "FULL SPEED";
}

static void draw_intro(struct canvas *canvas, const struct game_art *art, const struct drift *game,
                       const struct drift_view *view)
{
	int rush = max_int(20 - game->phase_ticks, 0);
	struct drift_orb_look look = {
		.sprite = game->level.pace.orb,
		.at = {MIDDLE_X - rush * rush / 3, MIDDLE_Y - 36},
		.tick = view->tick,
	};

	drift_draw_orb(canvas, art, &look);
	canvas_print(canvas, large_pen(art, COLOR_CYAN_3, COLOR_CYAN_2), MIDDLE_X, MIDDLE_Y - 6,
	             "LEVEL %d", game->level.number);
	canvas_print(canvas, plain_pen(art, COLOR_YELLOW_2), MIDDLE_X, MIDDLE_Y + 18, "%s",
	             hint_of(game));
}

/* Above the start, or below it where the wall is near. */
static void draw_count(struct canvas *canvas, const struct game_art *art, const struct drift *game)
{
	int radius = drift_size_of(game->level.pace.orb) / 2;
	struct point at = drift_on_canvas(game->level.start);
	int y = game->level.start.y > radius + 24 ? at.y - radius - 20 : at.y + radius + 6;

	if (game->phase == DRIFT_FLYING)
		canvas_print(canvas, large_pen(art, COLOR_GREEN_3, COLOR_GREEN_2), at.x, y, "GO");
	else
		canvas_print(canvas, large_pen(art, COLOR_WHITE, COLOR_CYAN_3), at.x, y, "%d",
		             1 + (DRIFT_COUNTDOWN_TICKS - 1 - game->phase_ticks) /
		                             DRIFT_BEAT_TICKS);
}

static void draw_panel(struct canvas *canvas, int width, int height, uint32_t edge)
{
	struct rect panel = {MIDDLE_X - width / 2, MIDDLE_Y - height / 2, width, height};

	canvas_blend(canvas, panel, COLOR_NIGHT_1, 224);
	canvas_outline(canvas, panel, edge);
}

static void draw_tally(struct canvas *canvas, const struct game_art *art,
                       const struct drift_view *view)
{
	struct pen sum = {art->fonts->bold, COLOR_YELLOW_2, .align = ALIGN_CENTER};

	draw_panel(canvas, 196, 62, COLOR_GREEN_1);
	canvas_print(canvas, large_pen(art, COLOR_GREEN_3, COLOR_GREEN_2), MIDDLE_X, MIDDLE_Y - 23,
	             "LEVEL CLEAR");
	canvas_print(canvas, plain_pen(art, COLOR_STEEL_2), MIDDLE_X, MIDDLE_Y + 1,
	             "TIME BONUS %2d " GLYPH_TIMES " %d", view->time_bonus / DRIFT_SECOND_POINTS,
	             DRIFT_SECOND_POINTS);
	canvas_print(canvas, sum, MIDDLE_X, MIDDLE_Y + 15, "%d", view->time_bonus);
}

static void draw_popups(struct canvas *canvas, const struct game_art *art,
                        const struct drift_view *view)
{
	for (int i = 0; i < DRIFT_POPUPS; i++) {
		const struct drift_popup *popup = &view->popups[i];
		int y = popup->at.y - 12 - (DRIFT_POPUP_TICKS - popup->ticks_left) / 3;

		if (popup->ticks_left > 0)
			canvas_print(canvas, plain_pen(art, popup->color), popup->at.x,
			             max_int(y, DRIFT_FIELD_AREA.y + 1), "%s", popup->text);
	}
}

void drift_draw_notices(struct canvas *canvas, const struct game_art *art, const struct drift *game,
                        const struct drift_view *view)
{
	/* Between turns the cabinet lays its own banner over the first tick of these phases. */
	if (game->phase_ticks == 0 &&
	    (game->phase == DRIFT_INTRO || game->phase == DRIFT_COUNTDOWN))
		return;
	draw_popups(canvas, art, view);
	switch (game->phase) {
	case DRIFT_INTRO:
		draw_intro(canvas, art, game, view);
		break;
	case DRIFT_COUNTDOWN:
		draw_count(canvas, art, game);
		break;
	case DRIFT_FLYING:
		if (game->phase_ticks < GO_TICKS)
			draw_count(canvas, art, game);
		break;
	case DRIFT_TIMED_OUT:
		draw_panel(canvas, 132, 30, COLOR_RED_1);
		canvas_print(canvas, large_pen(art, COLOR_RED_3, COLOR_RED_2), MIDDLE_X,
		             MIDDLE_Y - 7, "TIME UP");
		break;
	case DRIFT_TALLY:
	case DRIFT_CLEARED:
		draw_tally(canvas, art, view);
		break;
	case DRIFT_CRASHED:
	case DRIFT_OVER:
		break;
	}
}
