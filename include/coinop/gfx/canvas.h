/*
 * The picture that everything draws on, in ordinary memory: 320x240, or 240x320 in the portrait
 * layout. A zeroed canvas is landscape. Drawing is clipped, takes any coordinates, and places
 * things by their top left. Colours are 0xRRGGBB.
 */
#pragma once

#include <stdalign.h>

#include "coinop/art/sprite.h"
#include "coinop/model/layout.h"

/* The landscape size. Code that serves both layouts asks the canvas. */
#define CANVAS_WIDTH 320
#define CANVAS_HEIGHT 240
#define CANVAS_AREA ((struct rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

/* Added to a colour that a theme's palette must leave alone, such as a picture's own pixel. */
#define CANVAS_EXACT 0x80000000u

struct canvas {
	/* The top byte of each pixel is 0. */
	union {
		alignas(16) uint32_t pixels[CANVAS_HEIGHT][CANVAS_WIDTH]; /* when landscape */
		uint32_t upright[CANVAS_WIDTH][CANVAS_HEIGHT];            /* when portrait */
		uint32_t flat[CANVAS_WIDTH * CANVAS_HEIGHT];              /* either, row by row */
	};
	struct rect clip; /* inside canvas_area() */
	enum layout layout;
	bool upside_down; /* asks the display to turn it half way round; drawing is the same */
};

static inline struct rect canvas_area(const struct canvas *canvas)
{
	return layout_area(canvas->layout);
}

static inline int canvas_width(const struct canvas *canvas)
{
	return canvas_area(canvas).width;
}

static inline int canvas_height(const struct canvas *canvas)
{
	return canvas_area(canvas).height;
}

static inline uint32_t *canvas_row(struct canvas *canvas, int y)
{
	return &canvas->flat[y * canvas_width(canvas)];
}

/* Lifts the clip too. The pixels stay where they are in memory, so clear it next. */
void canvas_set_layout(struct canvas *canvas, enum layout layout);

/* Fills it all and lifts the clip. */
void canvas_clear(struct canvas *canvas, uint32_t color);

/* Narrows the clip, and returns the old one to assign back. */
struct rect canvas_clip(struct canvas *canvas, struct rect area);

void canvas_plot(struct canvas *canvas, int x, int y, uint32_t color);
void canvas_fill(struct canvas *canvas, struct rect area, uint32_t color);
void canvas_outline(struct canvas *canvas, struct rect area, uint32_t color);

/* Mixes a colour in: opacity 0 changes nothing, and 255 is a fill. */
void canvas_blend(struct canvas *canvas, struct rect area, uint32_t color, int opacity);

/* Plots the set bits of some rows, each of which has its leftmost pixel in bit 0. */
void canvas_stencil(struct canvas *canvas, const uint64_t *rows, int height, int x, int y,
                    uint32_t color);

/* Draws a frame, mixed by its alpha. The frame number wraps. */
void canvas_sprite(struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y);

/* The same, by its centre. */
static inline void canvas_sprite_centred(struct canvas *canvas, const struct sprite *sprite,
                                         int frame, int x, int y)
{
	canvas_sprite(canvas, sprite, frame, x - sprite->width / 2, y - sprite->height / 2);
}

/* Draws a frame's shape in one colour: a flash or a shadow. */
void canvas_silhouette(struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y,
                       uint32_t color);

/* Draws a frame with no regard to its alpha, which for a large picture is faster. */
void canvas_backdrop(struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y);
