/* Words over the field: a level's name, lessons, pop-ups and the reasons for a lost life. */
#include <stdlib.h>

#include "coinop/base/text.h"
#include "draw.h"

#define TIP_TICKS 150 /* into a level's first flight */
#define CAPTION_MARGIN 7
#define LESSON_TICKS 200
#define BRAKE_LEARNT_TICKS 20
#define LAST_LESSON_LEVEL 4

static struct pen pen_of(const struct stage *stage, bool bold, uint32_t color)
{
	return (struct pen){.font = bold ? stage->art->fonts->bold : stage->art->fonts->small,
	                    .color = color,
	                    .align = ALIGN_CENTER,
	                    .shadow = true};
}

/* Centred on a place, but moved to stay inside the field. */
static void say(const struct stage *stage, const struct level *level, struct pen pen,
                struct point at, const char *text)
{
	int half = text_width(pen, text) / 2 + 2;
	int lowest = level->height - 2 - 8 * max_int(pen.scale, 1);

	canvas_print(stage->canvas, pen,
	             stage->origin.x + clamp_int(at.x, half, level->width - half),
	             stage->origin.y + clamp_int(at.y - 4, 2, lowest), "%s", text);
}

static void announce(const struct stage *stage, const struct level *level, int y, const char *text,
                     uint32_t color, uint32_t shade)
{
	struct pen pen = pen_of(stage, true, color);

	pen.scale = 2;
	pen.shade = shade;
	say(stage, level, pen, (struct point){level->width / 2, y}, text);
}

/* Small print is lost over rock, so it has a plate, through which the rock still shows. */
static void caption(const struct stage *stage, const struct level *level, int y, uint32_t color,
                    const char *text)
{
	struct pen pen = pen_of(stage, false, color);
	int width = text_width(pen, text) + 7;
	struct rect plate = {stage->origin.x + (level->width - width) / 2, stage->origin.y + y - 6,
	                     width, 11};

	canvas_blend(stage->canvas, plate, COLOR_NIGHT_0, 170);
	say(stage, level, pen, (struct point){level->width / 2, y}, text);
}

static int caption_row(const struct level *level, const struct view *view)
{
	return view->caption_on_top ? CAPTION_MARGIN : level->height - CAPTION_MARGIN + 1;
}

/* The row along the wall that is farther from a place. */
static int far_row(const struct level *level, struct point at)
{
	return at.y < level->height / 2 ? level->height - 10 : 10;
}

/* The name rises from the closed field to the far wall as it opens, and leaves the view clear. */
static void draw_card(const struct stage *stage, const struct drift_arcade *game,
                      const struct view *view)
{
	const struct level *level = &game->level;
	const struct drift_scene *scene = drift_scene_of(level->number);
	int middle = level->height / 2 - 22;
	int end = far_row(level, level->start) + (level->start.y < level->height / 2 ? -24 : 0);
	int y = middle + (end - middle) * min_int(level->clock, WIPE_TICKS) / WIPE_TICKS;

	if (level->clock < READY_TICKS)
		announce(stage, level, y, scene->name, COLOR_WHITE, COLOR_CYAN_2);
	if (level->number <= SCENE_COUNT && level->clock >= WIPE_TICKS)
		caption(stage, level,
		        level->clock < READY_TICKS ? y + 22 : caption_row(level, view),
		        COLOR_YELLOW_3, scene->tip);
}

/* What the player has not yet found, or NULL. Each lesson stops once it is learnt. */
static const char *lesson_for(const struct drift_arcade *game, const struct view *view)
{
	if (game->level.number > LAST_LESSON_LEVEL || game->phase_ticks / LESSON_TICKS % 2 == 0)
		return NULL;
	if (game->totals.best_chain < CHARGE_PER_MULTIPLE)
		return "BRUSH ROCKS WITH YOUR RING TO SCORE";
	if (view->brake_ticks < BRAKE_LEARNT_TICKS && game->level.number > 1)
		return "HOLD " GLYPH_BUTTON " FIRE TO BRAKE";
	return game->totals.bursts == 0 ? "CIRCLE A ROCK TO BURST IT" : NULL;
}

static void draw_caption(const struct stage *stage, const struct drift_arcade *game,
                         const struct view *view)
{
	const struct level *level = &game->level;
	const char *lesson = lesson_for(game, view);
	int rocks = bursts_to_next_life(game);
	char text[40];

	text_format(text, sizeof(text), "BURST %d MORE ROCK%s FOR A LIFE", rocks,
	            rocks > 1 ? "S" : "");
	if (view->life_glow > 0)
		caption(stage, level, caption_row(level, view), COLOR_GREEN_3, text);
	else if (lesson)
		caption(stage, level, caption_row(level, view), COLOR_YELLOW_3, lesson);
}

static struct point popup_place(const struct drift_popup *popup)
{
	return (struct point){popup->at.x, popup->at.y - (POPUP_TICKS - popup->ticks_left) / 5};
}

static bool is_near_a_popup(const struct view *view, struct point at)
{
	for (int i = 0; i < DRIFT_POPUPS; i++) {
		const struct drift_popup *popup = &view->popups.all[i];

		if (popup->ticks_left > 0 && abs(popup_place(popup).x - at.x) < 52 &&
		    abs(popup_place(popup).y - at.y) < 14)
			return true;
	}
	return false;
}

/* The points of this pass count up behind the orb, where they hide nothing that matters. */
static void draw_run(const struct stage *stage, const struct drift_arcade *game,
                     const struct view *view)
{
	struct point behind = drift_step_along((struct point){0}, game->orb.heading, -1);
	struct point at = {game->orb.at.x + 44 * behind.x, game->orb.at.y + 27 * behind.y};
	int multiplier = multiplier_of(game);
	struct pen pen = pen_of(stage, true, COLOR_WHITE);
	char text[16];

	if (is_near_a_popup(view, at))
		return;
	if (view->multiplier_glow > POPUP_TICKS / 2) {
		pen.scale = 2;
		at.y -= 4;
		text_format(text, sizeof(text), GLYPH_TIMES "%d", multiplier);
	} else {
		text_format(text, sizeof(text), "+%d", view->run_points);
	}
	pen.shade = drift_multiplier_color(multiplier);
	say(stage, &game->level, pen, at, text);
	if (view->close_glow > 0 && pen.scale == 0)
		say(stage, &game->level, pen_of(stage, true, COLOR_PINK_3),
		    (struct point){at.x, at.y + (behind.y < 0 ? -9 : 9)}, "CLOSE!");
}

void drift_draw_popups(const struct stage *stage, const struct drift_arcade *game,
                       const struct view *view)
{
	if (game->phase != PHASE_FLYING)
		return;
	if (view->run_points > 0)
		draw_run(stage, game, view);
	for (int i = 0; i < DRIFT_POPUPS; i++) {
		const struct drift_popup *popup = &view->popups.all[i];

		if (popup->ticks_left > 0)
			say(stage, &game->level, pen_of(stage, true, popup->color),
			    popup_place(popup), popup->text);
	}
}

static void draw_ending(const struct stage *stage, const struct drift_arcade *game,
                        const struct view *view)
{
	const struct level *level = &game->level;
	int middle = level->height / 2;
	char text[32];

	if (game->phase == PHASE_CLEARED && game->phase_ticks < CLEARED_TICKS - WIPE_TICKS / 2) {
		announce(stage, level, middle - 14, "CLEAR!", COLOR_GREEN_3, COLOR_GREEN_2);
		text_format(text, sizeof(text), "TIME BONUS %d", view->time_bonus);
		say(stage, level, pen_of(stage, true, COLOR_WHITE),
		    (struct point){level->width / 2, middle + 10}, text);
	} else if (game->phase == PHASE_TIMED_OUT) {
		announce(stage, level, middle - 4, "TIME UP", COLOR_RED_3, COLOR_RED_2);
	} else if (game->phase == PHASE_CRASHED && orb_is_whole(game)) {
		struct point spot = point_add(stage->origin, game->contact);

		canvas_plot(stage->canvas, spot.x, spot.y,
		            game->phase_ticks / 10 % 2 ? COLOR_WHITE : COLOR_RED_2);
		drift_draw_magnifier(stage->canvas, stage->art, field_area(game), game->orb.at,
		                     spot, game->phase_ticks);
	}
}

void drift_arcade_draw_notices(const struct stage *stage, const struct drift_arcade *game,
                               const struct view *view)
{
	const struct level *level = &game->level;
	bool playing = game->phase == PHASE_READY || game->phase == PHASE_FLYING;
	int seconds = drift_seconds(game->ticks_left);
	char text[16];

	if (game->phase == PHASE_INTRO || (playing && level->clock < READY_TICKS + TIP_TICKS))
		draw_card(stage, game, view);
	else if (game->phase == PHASE_FLYING)
		draw_caption(stage, game, view);
	if (game->phase == PHASE_FLYING && seconds <= DRIFT_HURRY_SECONDS) {
		text_format(text, sizeof(text), "%d", seconds);
		say(stage, level, pen_of(stage, true, COLOR_RED_3),
		    (struct point){game->orb.at.x, game->orb.at.y - ZONE_RADIUS - 6}, text);
	}
	draw_ending(stage, game, view);
}
