/* The orb with its zones and trail, and the prizes. */
#include "draw.h"

uint32_t drift_multiplier_color(int multiplier)
{
	static const uint32_t colors[MAX_MULTIPLIER] = {
		COLOR_CYAN_2,   COLOR_CYAN_3,   COLOR_GREEN_2, COLOR_GREEN_3, COLOR_YELLOW_2,
		COLOR_ORANGE_3, COLOR_ORANGE_2, COLOR_RED_3,   COLOR_PINK_2,
	};

	return colors[multiplier - 1];
}

void drift_draw_pose(const struct stage *stage, struct pose pose)
{
	struct rect box = pose_box(pose);

	canvas_sprite(stage->canvas, &stage->art->sprites[pose.sprite], pose.frame,
	              stage->origin.x + box.x, stage->origin.y + box.y);
}

void drift_draw_glow(const struct stage *stage, struct point at, int radius, uint32_t color,
                     int opacity)
{
	drift_blend_disc(stage->canvas, point_add(stage->origin, at), radius, color, opacity);
}

/* One eighth is worked out, and mirrored. */
void drift_draw_ring(const struct stage *stage, struct point center, int radius, int step,
                     uint32_t color)
{
	for (int angle = 0; angle <= TURN / 8; angle += step) {
		struct point at = drift_on_circle((struct point){0}, radius, angle);

		for (int side = 0; side < 4; side++) {
			stage_plot(stage, point_add(center, at), color);
			stage_plot(stage, (struct point){center.x + at.x, center.y - at.y}, color);
			at = (struct point){-at.y, at.x};
		}
	}
}

void drift_arcade_draw_trail(const struct stage *stage, const struct point *trail, int length,
                             const struct orb_look *look)
{
	int radius = look->pose.sprite == SPRITE_ORB && look->pose.frame ? 4 : ORB_RADIUS - 1;
	uint32_t color = look->pose.sprite == SPRITE_DRILL ? COLOR_ORANGE_2 : look->trail;

	for (int age = (length - 1) / 3 * 3; age > 0; age -= 3)
		drift_draw_glow(stage, trail[age], radius - radius * age / (TRAIL_LENGTH + 2),
		                color, 84 - age);
	for (int age = 0; age < length; age++)
		stage_plot(stage, trail[age], age < TRAIL_LENGTH / 2 ? COLOR_WHITE : color);
}

/* The very edge of the zone's mask, whole or as a dotted line. */
static void draw_zone_edge(const struct stage *stage, struct pose zone, uint32_t color, bool dotted)
{
	const struct mask *mask = pose_mask(zone, &stage->art->masks);
	struct rect box = pose_box(zone);

	for (int y = 0; y < box.height; y++) {
		for (uint64_t edge = mask_row_edge(mask, y); edge; edge &= edge - 1) {
			int x = __builtin_ctzll(edge);

			if (!dotted || (x + y) % 2 == 0)
				stage_plot(stage, (struct point){box.x + x, box.y + y}, color);
		}
	}
}

static void draw_zones(const struct stage *stage, const struct orb_look *look)
{
	struct pose zone = {SPRITE_ZONE, ZONE_GRAZE, look->pose.at};
	int glow = max_int(look->graze_glow, look->close_glow);
	uint32_t color = look->close_glow ? COLOR_PINK_3 : glow ? COLOR_YELLOW_2 : look->ring;

	if (look->braking && !glow)
		color = COLOR_ORANGE_2;
	drift_draw_glow(stage, zone.at, ZONE_RADIUS,
	                look->close_glow ? COLOR_PINK_2
	                : glow           ? COLOR_ORANGE_2
	                                 : look->ring,
	                36 + 3 * min_int(glow, GLOW_TICKS));

	/* Each graze sends a pulse out from the ring. */
	if (look->graze_glow > 0)
		drift_draw_ring(stage, zone.at,
		                ZONE_RADIUS + 1 + (GLOW_TICKS - look->graze_glow) / 2, 2,
		                look->graze_glow > GLOW_TICKS / 2 ? COLOR_WHITE : COLOR_ORANGE_1);
	draw_zone_edge(stage, zone, color, false);
	zone.frame = look->pose.frame ? ZONE_CLOSE_SHRUNK : ZONE_CLOSE;
	if (glow)
		draw_zone_edge(stage, zone, look->close_glow ? COLOR_WHITE : COLOR_PINK_3,
		               !look->close_glow);
}

/* A bead on the ring shows the heading. A power that is fading blinks. */
void drift_arcade_draw_orb(const struct stage *stage, const struct orb_look *look)
{
	struct point at = look->pose.at;
	bool blink = look->fading && stage->tick / 6 % 2;

	if (look->pose.sprite == SPRITE_DRILL) {
		drift_draw_glow(stage, at, ZONE_RADIUS + 2,
		                blink         ? COLOR_WHITE
		                : look->fever ? COLOR_YELLOW_2
		                              : COLOR_ORANGE_2,
		                blink ? 150 : 70);
		drift_draw_pose(stage, look->pose);
		drift_draw_pose(stage, (struct pose){SPRITE_ORB, 0, at});
		return;
	}
	draw_zones(stage, look);
	if (blink)
		drift_draw_glow(stage, at, ORB_RADIUS, COLOR_GREEN_3, 140);
	drift_draw_pose(stage, look->pose);
	drift_draw_glow(stage,
	                drift_on_circle(at, ZONE_RADIUS, look->heading * TURN / DRIFT_HEADINGS), 2,
	                COLOR_CYAN_3, 255);
}

/* It wanders by a pixel or two on its way, differently on each tick. */
void drift_draw_arc(const struct stage *stage, struct point from, const struct arc *arc)
{
	struct rng rng = rng_seeded(stage->tick / 2, (uint32_t)(arc->to.x + arc->to.y));
	struct point way = point_subtract(arc->to, from);
	int steps = max_int(drift_distance(from, arc->to), 1);
	int aside = 0;

	for (int step = ORB_RADIUS / 2; step <= steps; step++) {
		aside = clamp_int(aside + rng_range(&rng, -1, 1), -2, 2);

		struct point at = {from.x + (way.x * step - way.y * aside) / steps,
		                   from.y + (way.y * step + way.x * aside) / steps};

		stage_fill(stage, (struct rect){at.x, at.y, 2, 2},
		           arc->close ? COLOR_PINK_2 : COLOR_YELLOW_1);
		stage_plot(stage, at,
		           arc->ticks_left > ARC_TICKS / 3 ? COLOR_WHITE : COLOR_YELLOW_2);
	}
	drift_draw_glow(stage, arc->to, 2 + arc->ticks_left / 3, COLOR_YELLOW_3, 170);
}

void drift_draw_prizes(const struct stage *stage, const struct level *level)
{
	static const uint32_t halos[] = {[PRIZE_STAR] = COLOR_YELLOW_2,
	                                 [PRIZE_GEM] = COLOR_PINK_2,
	                                 [PRIZE_PICKUP] = COLOR_WHITE};

	for (int i = 0; i < level->prize_count; i++) {
		const struct prize *prize = &level->prizes[i];
		int pulse = (int)(stage->tick / 4 + (unsigned)i) % 8;

		if (!prize_is_shown(level, prize))
			continue;
		drift_draw_glow(stage, prize->at, 9, halos[prize->kind], 30);
		if (prize->kind != PRIZE_STAR)
			drift_draw_ring(stage, prize->at, 10 + pulse / 2, 16,
			                prize->needed ? COLOR_YELLOW_2 : halos[prize->kind]);
		drift_draw_pose(stage, drift_prize_pose(level, i));
	}
}
