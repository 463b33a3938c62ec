/* How to play: one orb rams the other into a rock, and what everything is worth. */
#include "games/drift_arcade/draw.h"
#include "view.h"

#define LOOP_TICKS 160
#define BUMP_TICK 60
#define CRASH_TICK 84

static void draw_orb(const struct stage *stage, int seat, int x, int heading)
{
	drift_arcade_draw_orb(stage,
	                      &(struct orb_look){{seat ? SPRITE_RIVAL : SPRITE_ORB, 0, {x, 0}},
	                                         heading,
	                                         .ring = seat ? COLOR_ORANGE_1 : COLOR_CYAN_1});
}

/* The stage's origin is where they meet. */
static void draw_ramming(const struct stage *stage, int tick)
{
	int since = tick - BUMP_TICK;

	drift_draw_pose(stage, (struct pose){SPRITE_ROCK, 0, {78, 0}});
	draw_orb(stage, 0, since < 0 ? -8 + since * 4 / 3 : -8 + min_int(since / 3, 20), 0);
	if (tick < CRASH_TICK)
		draw_orb(stage, 1, since < 0 ? 8 - since / 3 : 8 + 2 * since, since < 0 ? 4 : 0);
	else if (tick - CRASH_TICK <= DEBRIS_TICKS)
		drift_draw_debris(stage, (struct pose){SPRITE_RIVAL, 0, {56, 0}},
		                  tick - CRASH_TICK);
}

void drift_duel_draw_help(struct canvas *canvas, const struct game_art *art,
                          const struct game_setup *setup, int tick)
{
	static const struct {
		const char *text;
		int points;
	} rows[] = {
		{"A STAR", DUEL_STAR_POINTS},    {"RAM YOUR RIVAL INTO ROCK", KNOCKOUT_POINTS},
		{"SHAVE ROCK TO FLY FASTER", 0}, {"A CRASH COSTS TIME", 0},
		{"ROUND 3 PAYS DOUBLE", 0},
	};
	struct rect area = game_help_area(setup->layout);
	int x = area.x + area.width / 2, y = area.y + area.height / 2 - 68;
	struct rect panel = {x - 112, y - 2, 224, 140};
	struct pen title = {art->fonts->bold, COLOR_YELLOW_3, ALIGN_CENTER,
	                    .shade = COLOR_YELLOW_2};
	struct pen pen = {art->fonts->small, COLOR_CYAN_2, .align = ALIGN_CENTER};

	drift_draw_panel(canvas, panel);
	canvas_print(canvas, title, x, y + 4, "THE MOST POINTS WIN");
	draw_ramming(&(struct stage){canvas, art, {x, y + 38}, (unsigned)tick}, tick % LOOP_TICKS);
	canvas_print(canvas, pen, x, y + 64,
	             GLYPH_LEFT GLYPH_RIGHT " STEER   " GLYPH_BUTTON " BRAKE");
	for (int i = 0; i < ARRAY_LEN(rows); i++) {
		pen = (struct pen){art->fonts->small, .color = COLOR_STEEL_3};
		canvas_print(canvas, pen, x - 90, y + 80 + 11 * i, "%s", rows[i].text);
		pen.color = COLOR_YELLOW_2;
		if (rows[i].points > 0)
			canvas_print(canvas, pen, x + 72, y + 80 + 11 * i, "%d", rows[i].points);
	}
}
