/* Words on the field. They lie under the play, so that they never hide a bomb. */
#include "coinop/base/text.h"
#include "draw.h"
#include "rules.h"
#include "score.h"
#include "shields.h"
#include "ships.h"
#include "waves.h"

enum {
	BANNER_TICKS = 170,
	BANNER_HEIGHT = 36,
	OPENING_TICKS = 8,
	POINTS_FROM_TICK = 8,
	BIG_POINTS = 500,
	NOTICE_TICKS = 100,
	MULTIPLIER_TICKS = 36,
};

static int middle_of(const struct stage *stage)
{
	return stage->origin.x + stage->width / 2;
}

static struct pen bold_pen(const struct stage *stage, struct shades shades)
{
	return (struct pen){stage->art->fonts->bold, shades.light, ALIGN_CENTER,
	                    .shade = shades.middle, .shadow = true};
}

static int banner_centre(const struct stage *stage)
{
	return stage->origin.y + stage->ground - upright(stage->game, 62);
}

/* A band across the field, which opens and closes. */
static void draw_banner(const struct stage *stage, int open_ticks, struct shades shades,
                        const char *title, const char *line)
{
	struct canvas *canvas = stage->canvas;
	int half = BANNER_HEIGHT / 2 * min_int(open_ticks, OPENING_TICKS) / OPENING_TICKS;
	int centre = banner_centre(stage);
	int top = centre - BANNER_HEIGHT / 2;
	struct rect band = {stage->origin.x, centre - half, stage->width, 2 * half};
	struct rect clip = canvas_clip(canvas, band);
	struct pen large = bold_pen(stage, shades);
	struct pen small = {stage->art->fonts->small, COLOR_WHITE, ALIGN_CENTER, .shadow = true};

	large.scale = 2;
	canvas_blend(canvas, band, COLOR_NIGHT_0, 150);
	canvas_fill(canvas, (struct rect){band.x, band.y, band.width, 1}, shades.dark);
	canvas_fill(canvas, (struct rect){band.x, centre + half - 1, band.width, 1}, shades.dark);
	canvas_print(canvas, large, middle_of(stage), top + 5, "%s", title);
	canvas_print(canvas, small, middle_of(stage), top + 24, "%s", line);
	canvas->clip = clip;
}

static void draw_title(const struct stage *stage)
{
	static const struct shades shades[] = {
		[WAVE_SWARM] = {COLOR_WHITE, COLOR_CYAN_2, COLOR_CYAN_1},
		[WAVE_BOSS] = {RAMP(RED)},
		[WAVE_BONUS] = {RAMP(YELLOW)},
	};
	const struct wave *wave = invaders_arcade_wave(stage->game);
	int age = stage->game->wave_ticks;
	bool veterans = laps_done(stage->game) > 0 && wave->kind != WAVE_BONUS;

	draw_banner(stage, min_int(age, BANNER_TICKS - age), shades[wave->kind], wave->name,
	            veterans ? "BACK, AND ANGRIER" : wave->hint);
}

/* Over the tally: each player's hits, and a star for the more. */
static void draw_shares(const struct stage *stage)
{
	const int *hits = stage->game->wave_hits;

	for (int seat = 0; seat < SEAT_COUNT; seat++)
		canvas_print(stage->canvas, bold_pen(stage, invaders_arcade_seat_shades[seat]),
		             middle_of(stage) + (seat ? 58 : -58),
		             banner_centre(stage) - BANNER_HEIGHT / 2 - 12, "%s%dP %d HITS",
		             hits[seat] >= hits[1 - seat] ? GLYPH_STAR : "", seat + 1, hits[seat]);
}

static void draw_tally(const struct stage *stage)
{
	const struct invaders_arcade *game = stage->game;
	struct shades shades = {RAMP(GREEN)};
	const char *title = game->tally_bonus > 0 ? "PERFECT!" : "GOOD TRY";
	char line[40];

	if (invaders_arcade_wave(game)->kind == WAVE_BONUS) {
		text_format(line, sizeof(line), "HIT %d OF %d   BONUS %d", game->wave_kills,
		            game->wave_size, game->tally_bonus);
	} else {
		title = invaders_arcade_wave(game)->kind == WAVE_BOSS ? "DESTROYED!" : "WAVE CLEAR";
		text_format(line, sizeof(line), "ACCURACY %d%%   BONUS %d",
		            wave_accuracy_percent(game), game->tally_bonus);
	}
	draw_banner(stage, min_int(game->tally_ticks, TALLY_TICKS - game->tally_ticks), shades,
	            title, line);
	if (game->seats > 1)
		draw_shares(stage);
}

/* Rises from a place, and is kept on the field. */
static void draw_rising(const struct stage *stage, struct pen pen, struct point from, int age,
                        const char *text)
{
	int half = text_width(pen, text) / 2 + 1;

	canvas_print(stage->canvas, pen,
	             stage->origin.x + clamp_int(from.x, half, stage->width - half),
	             stage->origin.y + max_int(from.y - 3 - age / 4, 1), "%s", text);
}

static void draw_mark(const struct stage *stage, const struct mark *mark)
{
	const struct game_event *event = &mark->event;
	int age = MARK_TICKS - mark->ticks_left;
	struct point at = {event->x, event->y};

	if (event->kind == EVENT_WEAPON_TAKEN) {
		const struct weapon_look *look = &invaders_arcade_weapon_looks[event->value];

		at.y = shields_top(stage->game) / PIXEL - 6;
		draw_rising(stage, bold_pen(stage, look->shades), at, age, look->name);
	} else if (event->kind == EVENT_GRAZE && age < MARK_TICKS / 2) {
		at.y = stage->ground - 24;
		draw_rising(stage, bold_pen(stage, (struct shades){GOLD}), at, age, "CLOSE!");
	} else if (event->kind == EVENT_SCORED && age >= POINTS_FROM_TICK) {
		struct shades shades = invaders_arcade_multiplier_shades(stage->game->multiplier);
		struct pen small = {stage->art->fonts->small,
		                    age < MARK_TICKS * 2 / 3 ? shades.light : shades.middle,
		                    ALIGN_CENTER, .shadow = true};
		char text[16];

		text_format(text, sizeof(text), "%d", event->value);
		draw_rising(stage, event->value >= BIG_POINTS ? bold_pen(stage, shades) : small, at,
		            age, text);
	}
}

/* By the ship, where the player is looking. */
static void draw_multiplier(const struct stage *stage)
{
	const struct invaders_arcade *game = stage->game;
	struct point at = {invaders_arcade_nearest_ship_x(game, 0) / PIXEL + SHIP_WIDTH,
	                   stage->ground - 8};
	char text[16];

	text_format(text, sizeof(text), GLYPH_TIMES "%d", game->multiplier);
	draw_rising(stage, bold_pen(stage, invaders_arcade_multiplier_shades(game->multiplier)), at,
	            stage->view->since[EVENT_MULTIPLIER_RAISED], text);
}

static void draw_news(const struct stage *stage, enum arcade_event kind, struct shades shades,
                      const char *text)
{
	if (happened_within(stage->view, kind, NOTICE_TICKS))
		canvas_print(stage->canvas, bold_pen(stage, shades), middle_of(stage),
		             stage->origin.y + stage->ground / 2 - 12, "%s", text);
}

/* What the player has not yet done, or NULL. */
static const char *lesson_for(const struct stage *stage)
{
	const struct invaders_arcade *game = stage->game;
	const int *since = stage->view->since;

	if (!game->ships[0].alive && game->campaign.forgiven)
		return "THAT ONE WAS FREE. DODGE THE BOMBS!";
	if (!stage->view->has_moved)
		return GLYPH_LEFT " MOVE WITH THE STICK " GLYPH_RIGHT;
	if (!since[EVENT_SHOT_FIRED])
		return "PRESS " GLYPH_BUTTON " FIRE TO SHOOT";
	if (game->saucer.heading != 0 && !since[EVENT_SAUCER_KILLED])
		return "SHOOT THE SAUCER FOR A WEAPON";
	if (happened_within(stage->view, EVENT_MULTIPLIER_CUT, NOTICE_TICKS))
		return "A MISS HALVES YOUR " GLYPH_TIMES ". AIM!";
	if (!since[EVENT_MULTIPLIER_RAISED])
		return "FIVE HITS IN A ROW DOUBLE YOUR POINTS";
	return game->campaign.fever_ticks > 0 ? NULL : "BOMBS THAT PASS CLOSE CHARGE FEVER";
}

/* A lesson stands between the swarm and the shields, where the player is looking. */
static void draw_warm_up(const struct stage *stage)
{
	const struct invaders_arcade *game = stage->game;
	struct pen pen = {stage->art->fonts->small, COLOR_YELLOW_3, ALIGN_CENTER, .shadow = true};
	int top = stage->origin.y + (game->boss.phase == BOSS_ABSENT ? 6 : 16);
	const char *lesson = game->campaign.warm_up_ticks > 0 ? lesson_for(stage) : NULL;

	campaign_draw_warm_up(&stage->campaign, (struct point){middle_of(stage), top});
	if (lesson)
		canvas_print(stage->canvas, pen, middle_of(stage),
		             stage->origin.y + shields_top(game) / PIXEL - 26, "%s", lesson);
}

void invaders_arcade_draw_notices(const struct stage *stage)
{
	const struct view *view = stage->view;
	struct shades red = {RAMP(RED)};
	struct shades green = {RAMP(GREEN)};
	int landed = view->since[EVENT_LANDED];
	int fever_age = FEVER_TICKS - stage->game->campaign.fever_ticks;

	for (int i = 0; i < MAX_MARKS; i++)
		if (view->marks[i].ticks_left > 0)
			draw_mark(stage, &view->marks[i]);
	if (happened_within(view, EVENT_MULTIPLIER_RAISED, MULTIPLIER_TICKS) &&
	    stage->game->multiplier > 1)
		draw_multiplier(stage);
	draw_news(stage, EVENT_EXTRA_LIFE, green, "EXTRA LIFE");
	draw_news(stage, EVENT_HULL_REGROWN, red, "SHE GROWS A NEW HULL");
	draw_news(stage, EVENT_RESCUED, green, "RESCUED!");
	if (!happened_within(view, EVENT_RESCUED, NOTICE_TICKS) && stage->game->tally_ticks == 0)
		draw_news(stage, EVENT_REINFORCED, red, "HERE COME MORE");

	if (stage->game->tally_ticks > 0)
		draw_tally(stage);
	else if (happened_within(view, EVENT_LANDED, NOTICE_TICKS))
		draw_banner(stage, min_int(landed, NOTICE_TICKS - landed), red, "THEY LANDED",
		            "SHOOT THE LOWEST FIRST");
	else if (stage->game->wave_ticks < BANNER_TICKS)
		draw_title(stage);
	else if (fever_age < SECOND)
		draw_banner(stage, min_int(fever_age, SECOND - fever_age), (struct shades){GOLD},
		            "FEVER!", "FIRE AWAY: HITS PAY DOUBLE");
	else
		draw_warm_up(stage);
}
