/* What the parts of the picture share. Whatever collides is drawn exactly where the rules have it.
 */
#pragma once

#include "coinop/art/sprite.h"
#include "coinop/gfx/font.h"
#include "view.h"

struct stage {
	struct canvas *canvas;
	const struct game_art *art;
	const struct invaders_arcade *game;
	const struct view *view;
	struct point origin; /* the field's top left on the canvas */
	int width, ground;   /* in pixels */
	struct campaign_stage campaign;
};

static inline struct point on_canvas(const struct stage *stage, struct point at)
{
	return point_add(stage->origin, pixel_of(at));
}

static inline struct point stage_corner(const struct stage *stage, const struct sprite *sprite,
                                        struct point centre)
{
	return point_add(stage->origin, corner_of(centre, sprite->width, sprite->height));
}

static inline void stage_sprite(const struct stage *stage, enum invaders_sprite which, int frame,
                                struct point centre)
{
	const struct sprite *sprite = &stage->art->sprites[which];
	struct point at = stage_corner(stage, sprite, centre);

	canvas_sprite(stage->canvas, sprite, frame, at.x, at.y);
}

static inline void stage_silhouette(const struct stage *stage, enum invaders_sprite which,
                                    int frame, struct point centre, uint32_t color)
{
	const struct sprite *sprite = &stage->art->sprites[which];
	struct point at = stage_corner(stage, sprite, centre);

	canvas_silhouette(stage->canvas, sprite, frame, at.x, at.y, color);
}

/* The gathering spark that warns of a bomb; `size` is its reach in pixels. */
void invaders_arcade_draw_spark(const struct stage *stage, struct point centre, int size,
                                uint32_t color);

void invaders_arcade_draw_boss(const struct stage *stage);
void invaders_arcade_draw_gauges(const struct stage *stage);
void invaders_arcade_draw_notices(const struct stage *stage);
