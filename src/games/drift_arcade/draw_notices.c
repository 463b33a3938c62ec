/* Words over the field: a level's name, lessons, pop-ups and the reasons for a lost life. */
#include "coinop/base/text.h"
#include "draw.h"

#define TIP_TICKS 150 /* into a level's first flight */
#define CAPTION_MARGIN 7
#define RING_MARGIN 5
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
static struct rect box_of(const struct level *level, struct pen pen, struct point at,
                          const char *text)
{
	int half = text_width(pen, text) / 2 + 2, height = 8 * max_int(pen.scale, 1);

	return (struct rect){clamp_int(at.x, half, level->width - half) - half,
	                     clamp_int(at.y - 4, 2, level->height - 2 - height), 2 * half, height};
}

static void print_in(const struct stage *stage, struct rect box, struct pen pen, const char *text)
{
	canvas_print(stage->canvas, pen, stage->origin.x + box.x + box.width / 2,
	             stage->origin.y + box.y, "%s", text);
}

static void say(const struct stage *stage, const struct level *level, struct pen pen,
                struct point at, const char *text)
{
	print_in(stage, box_of(level, pen, at, text), pen, text);
}

/* The same, but moved above or below the orb's ring if it would come near that. */
static void say_aside(const struct stage *stage, const struct drift_arcade *game, struct pen pen,
                      struct point at, const char *text)
{
	struct rect box = box_of(&game->level, pen, at, text);
	struct rect ring = rect_grow(pose_box(zone_pose(game, ZONE_GRAZE)), RING_MARGIN);
	bool fits_above = ring.y >= box.height;
	bool fits_below = ring.y + ring.height + box.height <= game->level.height;

	if (!rect_is_empty(rect_intersect(box, ring)))
		box.y = !fits_below || (fits_above && at.y <= game->orb.at.y)
		                ? ring.y - box.height
		                : ring.y + ring.height;
	print_in(stage, box, pen, text);
}

void drift_announce(const struct stage *stage, const struct level *level, int y, const char *text,
                    uint32_t color, uint32_t shade)
{
	struct pen pen = pen_of(stage, true, color);

	pen.scale = 2;
	pen.shade = shade;
	say(stage, level, pen, (struct point){level->width / 2, y}, text);
}

/* Small print is lost over rock, so it has a plate, through which the rock still shows. */
void drift_caption(const struct stage *stage, const struct level *level, int y, uint32_t color,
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
	const struct drift_scene *scene = scene_of(level);
	int middle = level->height / 2 - 22;
	int end = far_row(level, level->start) + (level->start.y < level->height / 2 ? -24 : 0);
	int y = middle + (end - middle) * min_int(level->clock, WIPE_TICKS) / WIPE_TICKS;

	if (level->clock < READY_TICKS)
		drift_announce(stage, level, y, scene->name, COLOR_WHITE, COLOR_CYAN_2);
	if (level->pace.laps == 0 && level->clock >= WIPE_TICKS)
		drift_caption(stage, level,
		              level->clock < READY_TICKS ? y + 22 : caption_row(level, view),
		              COLOR_YELLOW_3, scene->tip);
}

/* What the player has not yet found, or NULL. Each lesson stops once it is learnt. */
static const char *lesson_for(const struct drift_arcade *game, const struct view *view)
{
	if (!view->has_steered)
		return "THE STICK TURNS THE ORB";
	if (game->level.number > LAST_LESSON_LEVEL || game->phase_ticks / LESSON_TICKS % 2 == 0)
		return NULL;
	if (game->totals.best_chain < CHARGE_PER_MULTIPLE)
		return "BRUSH ROCKS WITH YOUR RING TO SCORE";
	if (view->brake_ticks < BRAKE_LEARNT_TICKS && game->level.number > 1)
		return "HOLD " GLYPH_BUTTON " FIRE TO BRAKE";
	if (game->totals.bursts == 0)
		return "CIRCLE A ROCK TO BURST IT";
	return game->campaign.warm_up_ticks > 0 ? "GRAZES CHARGE FEVER" : NULL;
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
	if (game->campaign.fever_ticks > FEVER_TICKS / 2)
		drift_caption(stage, level, caption_row(level, view), COLOR_WHITE,
		              "FEVER! SMASH ROCK FOR DOUBLE POINTS");
	else if (is_stalling(game) && view->run_points > 0)
		drift_caption(stage, level, caption_row(level, view), COLOR_WHITE,
		              "A CHAIN NEEDS STARS: TAKE ONE!");
	else if (view->life_glow > 0)
		drift_caption(stage, level, caption_row(level, view), COLOR_GREEN_3, text);
	else if (lesson)
		drift_caption(stage, level, caption_row(level, view), COLOR_YELLOW_3, lesson);
}

/* The points of this pass count up behind the orb, where they hide nothing that matters. */
static void draw_run(const struct stage *stage, const struct drift_arcade *game,
                     const struct view *view)
{
	struct point behind = drift_step_along((struct point){0}, game->orb.heading, -1);
	struct point at = {game->orb.at.x + (view->close_glow > 0 ? 68 : 44) * behind.x,
	                   game->orb.at.y + 30 * behind.y};
	int multiplier = multiplier_of(game);
	struct pen pen = pen_of(stage, true, COLOR_WHITE);
	char text[16];

	if (view->multiplier_glow > POPUP_TICKS / 2) {
		pen.scale = 2;
		at.y -= 4;
		text_format(text, sizeof(text), GLYPH_TIMES "%d", multiplier);
	} else {
		text_format(text, sizeof(text), "%s+%d", view->close_glow > 0 ? "CLOSE " : "",
		            view->run_points);
	}
	pen.shade = drift_multiplier_color(multiplier);
	say_aside(stage, game, pen, at, text);
}

/* One at a time, since they would all be pushed to the same place. */
void drift_draw_popups(const struct stage *stage, const struct drift_arcade *game,
                       const struct view *view)
{
	const struct drift_popup *popup = &view->popup;
	struct point at = {popup->at.x, popup->at.y - (POPUP_TICKS - popup->ticks_left) / 5};

	if (game->phase != PHASE_FLYING)
		return;
	if (popup->ticks_left > 0)
		say_aside(stage, game, pen_of(stage, true, popup->color), at, popup->text);
	else if (view->run_points > 0)
		draw_run(stage, game, view);
}

static void draw_ending(const struct stage *stage, const struct drift_arcade *game,
                        const struct view *view)
{
	const struct level *level = &game->level;
	int middle = level->height / 2;
	char text[32];

	if (game->phase == PHASE_CLEARED && game->phase_ticks < CLEARED_TICKS - WIPE_TICKS / 2) {
		drift_announce(stage, level, middle - 14, "CLEAR!", COLOR_GREEN_3, COLOR_GREEN_2);
		text_format(text, sizeof(text), "TIME BONUS %d", view->time_bonus);
		say(stage, level, pen_of(stage, true, COLOR_WHITE),
		    (struct point){level->width / 2, middle + 10},
		    game->retried ? "RETRIED: NO TIME BONUS" : text);
	} else if (game->phase == PHASE_TIMED_OUT) {
		drift_announce(stage, level, middle - 4, "TIME UP", COLOR_RED_3, COLOR_RED_2);
	} else if (game->phase == PHASE_CRASHED && orb_is_whole(game)) {
		struct point spot = point_add(stage->origin, game->contact);

		canvas_plot(stage->canvas, spot.x, spot.y,
		            game->phase_ticks / 10 % 2 ? COLOR_WHITE : COLOR_RED_2);
		drift_draw_magnifier(stage->canvas, stage->art, field_area(level), game->orb.at,
		                     spot, game->phase_ticks);
	}
	if (game->phase == PHASE_CRASHED && game->campaign.forgiven)
		drift_caption(stage, level, far_row(level, game->orb.at), COLOR_YELLOW_3,
		              "FREE CRASH: YOU LOSE ONLY ITS POINTS");
}

void drift_arcade_draw_notices(const struct stage *stage, const struct drift_arcade *game,
                               const struct view *view, const struct campaign_stage *campaign)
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
		say_aside(stage, game, pen_of(stage, true, COLOR_WHITE), game->orb.at, text);
	}
	if (game->phase == PHASE_FLYING)
		campaign_draw_warm_up(
			campaign,
			point_add(stage->origin,
		                  (struct point){level->width / 2,
		                                 caption_row(level, view) +
		                                         (view->caption_on_top ? 12 : -12)}));
	draw_ending(stage, game, view);
}
