/*
 * The display writes only what changed, so the sky is sparse and slow. Each star also keeps its
 * own beat: a few move in every frame, and no frame has to pay for a whole layer.
 */
#include "starfield.h"

#include "coinop/base/rng.h"
#include "coinop/gfx/palette.h"

#define SKY_SEED 11
#define GLINT_TICKS 20

struct layer {
	int count;
	int ticks_per_pixel;
	uint32_t colors[3];
	uint32_t glint, arms; /* arms of 0 for none */
};

/* All are dimmer than any shot or bomb, and the far ones are dimmest. */
static const struct layer layers[] = {
	{28, 48, {COLOR_NIGHT_3, COLOR_NIGHT_3, COLOR_BLUE_0}, COLOR_STEEL_0, 0},
	{18, 24, {COLOR_STEEL_0, COLOR_STEEL_0, COLOR_CYAN_0}, COLOR_STEEL_1, 0},
	{10, 12, {COLOR_STEEL_1, COLOR_STEEL_1, COLOR_CYAN_1}, COLOR_STEEL_3, COLOR_NIGHT_3},
};

static void draw_star(struct canvas *canvas, const struct layer *layer, int index, struct rng *rng,
                      uint32_t tick)
{
	int width = canvas_width(canvas);
	int height = canvas_height(canvas) + 2; /* a glint's arms leave before it wraps */
	/* One star to a strip of the sky keeps them from bunching. */
	int x = (index * width + rng_range(rng, 0, width - 1)) / layer->count;
	uint32_t age = tick + rng_range(rng, 0, height * layer->ticks_per_pixel - 1);
	int y = (int)(age / layer->ticks_per_pixel % height) - 1;
	bool glinting = age % rng_range(rng, 150, 420) < GLINT_TICKS;

	canvas_plot(canvas, x, y,
	            glinting ? layer->glint : layer->colors[index % ARRAY_LEN(layer->colors)]);
	if (glinting && layer->arms) {
		canvas_plot(canvas, x - 1, y, layer->arms);
		canvas_plot(canvas, x + 1, y, layer->arms);
		canvas_plot(canvas, x, y - 1, layer->arms);
		canvas_plot(canvas, x, y + 1, layer->arms);
	}
}

void starfield_draw(struct canvas *canvas, uint64_t tick)
{
	struct rng rng = rng_seeded(SKY_SEED, 0);

	for (int i = 0; i < ARRAY_LEN(layers); i++) {
		for (int index = 0; index < layers[i].count; index++)
			draw_star(canvas, &layers[i], index, &rng, (uint32_t)tick);
	}
}
