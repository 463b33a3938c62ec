/* The attract page for one of the owner's slides. */
#include "attract.h"

#define FOOT_HEIGHT 13
#define FOOT_OPACITY 232

static bool has_content(const struct context *context)
{
	return context->art->slide_count > 0;
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct image *image = &context->art->slides[context->slide].fitted[canvas->layout];
	struct sprite picture = {image->width, image->height, 1, .pixels = image->pixels};
	struct rect area = canvas_area(canvas);

	(void)state;
	canvas_clear(canvas, CANVAS_EXACT);
	canvas_backdrop(canvas, &picture, 0, (area.width - image->width) / 2,
	                (area.height - image->height) / 2);
	/* The credits and the prompt are drawn over this. */
	canvas_blend(canvas, (struct rect){0, area.height - FOOT_HEIGHT, area.width, FOOT_HEIGHT},
	             CANVAS_EXACT, FOOT_OPACITY);
}

const struct page slide_page = {"attract", attract_tick, .draw = draw, .has_content = has_content};
