/* How to play: an orb that grazes a rock until it bursts, and what everything is worth. */
#include "draw.h"

#define LOOP_TICKS 240
#define BURST_TICK 170
#define ORBIT 36
#define ROW_HEIGHT 22

static const struct {
	struct pose icon;
	const char *name, *use;
} items[] = {
	{{SPRITE_STAR, 0, {0}}, "STARS", "TAKE ALL IN TIME"},
	{{SPRITE_GEM, 0, {0}}, "GEM", "POINTS AND TIME"},
	{{SPRITE_PICKUP, POWER_SHRINK, {0}}, "SHRINK", "SLIP THROUGH GAPS"},
	{{SPRITE_PICKUP, POWER_DRILL, {0}}, "DRILL", "CUT THROUGH ANYTHING"},
};

static struct point place_at(int tick)
{
	return drift_on_circle((struct point){0}, ORBIT - 10 * min_int(tick, 60) / 60,
	                       TURN / 2 + tick * TURN / LOOP_TICKS);
}

/* The rock's edge is lit as far around as the orb has come. */
static void draw_gold(const struct stage *stage, struct pose rock, int tick)
{
	const struct mask *mask = pose_mask(rock, &stage->art->masks);
	int radius = sprite_radius(rock.sprite);

	for (int angle = TURN / 8; angle < tick * TURN / LOOP_TICKS + TURN / 16; angle++) {
		for (int reach = radius; reach > 0; reach--) {
			struct point at =
				drift_on_circle((struct point){0}, reach, TURN / 2 + angle);

			if (mask_get(mask, at.x + radius, at.y + radius)) {
				stage_fill(
					stage,
					(struct rect){at.x - (at.x > 0), at.y - (at.y > 0), 2, 2},
					COLOR_YELLOW_2);
				break;
			}
		}
	}
}

/* The stage's origin is the rock's centre. */
static void draw_lesson(const struct stage *stage, int tick)
{
	struct pose rock = {SPRITE_ROCK, MINERAL_AMETHYST * STONES_PER_MINERAL, {0}};
	bool grazing = tick > 30 && tick < BURST_TICK;
	struct point trail[TRAIL_LENGTH];
	struct orb_look look = {
		.pose = {SPRITE_ORB, 0, place_at(tick)},
		.heading = (6 + (tick + LOOP_TICKS / 16) * DRIFT_HEADINGS / LOOP_TICKS) %
	                   DRIFT_HEADINGS,
		.trail = drift_multiplier_color(1 + min_int(tick, BURST_TICK) / 40),
		.ring = COLOR_CYAN_1,
		.graze_glow = grazing ? GLOW_TICKS - tick % 8 : 0,
	};

	for (int age = 0; age < TRAIL_LENGTH; age++)
		trail[age] = place_at(max_int(tick - age, 0));
	drift_arcade_draw_trail(stage, trail, TRAIL_LENGTH, &look);
	if (tick < BURST_TICK) {
		drift_draw_pose(stage, rock);
		drift_draw_cracks(stage, rock, 100 * tick / BURST_TICK);
		draw_gold(stage, rock, tick);
	} else if (tick - BURST_TICK <= DEBRIS_TICKS) {
		drift_draw_debris(stage, rock, tick - BURST_TICK);
	}
	drift_arcade_draw_orb(stage, &look);
}

void drift_draw_panel(struct canvas *canvas, struct rect panel)
{
	canvas_blend(canvas, panel, COLOR_NIGHT_1, 220);
	canvas_outline(canvas, panel, COLOR_NIGHT_3);
}

static void draw_rules(const struct stage *stage, int x, int y)
{
	struct canvas *canvas = stage->canvas;
	struct pen title = {stage->art->fonts->bold, COLOR_YELLOW_3, .shade = COLOR_YELLOW_2};
	struct pen pen = {.font = stage->art->fonts->small, .color = COLOR_CYAN_2};

	canvas_print(canvas, title, x, y, "NEAR MISSES PAY");
	canvas_print(canvas, pen, x, y + 12,
	             GLYPH_LEFT GLYPH_RIGHT " STEER   " GLYPH_BUTTON " BRAKE");
	pen.color = COLOR_YELLOW_2;
	canvas_print(canvas, pen, x, y + 24, "IN YOUR RING %5d", GRAZE_POINTS);
	pen.color = COLOR_PINK_3;
	canvas_print(canvas, pen, x, y + 33, "CLOSE SHAVE  %5d", CLOSE_POINTS);
	pen.color = COLOR_STEEL_3;
	canvas_print(canvas, pen, x, y + 42, "CHAINS MULTIPLY, AND");
	canvas_print(canvas, pen, x, y + 51, "CHARGE UP A FEVER");
	pen.color = COLOR_GREEN_2;
	canvas_print(canvas, pen, x, y + 63, "CIRCLE ONE: BURST!");
	canvas_print(canvas, pen, x, y + 72, "CIRCLE %d FOR A LIFE", BURSTS_PER_LIFE);
}

static void draw_item(const struct stage *stage, int index, struct point at, bool stacked)
{
	struct pen pen = {.font = stage->art->fonts->small, .color = COLOR_WHITE};
	struct pose icon = items[index].icon;

	icon.at = (struct point){at.x + 9, at.y + 8};
	if (icon.sprite != SPRITE_PICKUP)
		icon.frame = (int)(stage->tick / 6 % 8);
	drift_draw_pose(stage, icon);
	canvas_print(stage->canvas, pen, at.x + 22, at.y + (stacked ? 0 : 5), "%s",
	             items[index].name);
	pen.color = COLOR_STEEL_2;
	canvas_print(stage->canvas, pen, at.x + (stacked ? 22 : 66), at.y + (stacked ? 9 : 5), "%s",
	             items[index].use);
}

void drift_arcade_draw_help(struct canvas *canvas, const struct game_art *art,
                            const struct game_setup *setup, int tick)
{
	struct rect area = game_help_area(setup->layout);
	bool wide = setup->layout == LAYOUT_LANDSCAPE;
	struct rect upper = {area.x + 4, area.y + (wide ? 3 : 8), area.width - 8, wide ? 93 : 106};
	struct rect lower = {upper.x, upper.y + upper.height + (wide ? 3 : 6), upper.width,
	                     (wide ? 2 : 4) * ROW_HEIGHT + (wide ? 1 : 8)};
	int middle = upper.y + upper.height / 2;
	struct stage page = {canvas, art, {0}, (unsigned)tick};
	struct stage lesson = {canvas, art, {wide ? 84 : 56, middle}, (unsigned)tick};

	drift_draw_panel(canvas, upper);
	drift_draw_panel(canvas, lower);
	draw_rules(&page, wide ? 170 : 113, middle - 39);
	for (int i = 0; i < ARRAY_LEN(items); i++)
		draw_item(&page, i,
		          wide ? (struct point){10 + i % 2 * 152, lower.y + 3 + i / 2 * ROW_HEIGHT}
		               : (struct point){24, lower.y + 7 + i * ROW_HEIGHT},
		          wide);

	struct rect clip = canvas_clip(canvas, upper);

	draw_lesson(&lesson, tick % LOOP_TICKS);
	canvas->clip = clip;
}
