/* What a campaign shows during a level: the fever's gauge and border, and the warm-up. */
#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "view.h"

enum {
	GAUGE_HEIGHT = 9,
	LIGHT_LENGTH = 8,
	FADING_TICKS = 60,
};

void campaign_draw_gauge(const struct campaign_stage *stage, struct point at)
{
	const struct campaign *campaign = stage->campaign;
	struct canvas *canvas = stage->canvas;
	bool burning = campaign->fever_ticks > 0;
	struct rect box = {at.x, at.y, FEVER_GAUGE_WIDTH, GAUGE_HEIGHT}, lit = box;
	struct pen pen = {stage->art->fonts->bold, .color = COLOR_STEEL_1};

	if (!campaign->on)
		return;
	lit.width = burning ? box.width * campaign->fever_ticks / FEVER_TICKS
	                    : box.width * campaign->fever_charge / FEVER_FULL;
	canvas_fill(canvas, box, COLOR_NIGHT_2);
	canvas_print(canvas, pen, at.x + 3, at.y + 1, "FEVER");

	struct rect clip = canvas_clip(canvas, lit);

	canvas_fill(canvas, box,
	            burning && stage->view->tick / 8 % 2 ? COLOR_WHITE : COLOR_YELLOW_2);
	pen.color = COLOR_RED_0;
	canvas_print(canvas, pen, at.x + 3, at.y + 1, "FEVER");
	canvas->clip = clip;
}

/* They run clockwise, and thin out as the fever ends. */
void campaign_draw_border(const struct campaign_stage *stage)
{
	static const uint32_t colors[] = {COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_2};
	struct rect field = stage->field;
	int left = stage->campaign->fever_ticks;
	int length = min_int(LIGHT_LENGTH * left / FADING_TICKS + 1, LIGHT_LENGTH);
	int period = ARRAY_LEN(colors) * LIGHT_LENGTH;

	if (left == 0)
		return;

	struct rect clip = canvas_clip(stage->canvas, field);
	int right = field.x + field.width, bottom = field.y + field.height;

	for (int i = 0, at = stage->view->tick % period - period;
	     at < max_int(field.width, field.height); i++, at += LIGHT_LENGTH) {
		const struct rect lights[] = {{field.x + at, field.y, length, 3},
		                              {right - 3, field.y + at, 3, length},
		                              {right - at - length, bottom - 3, length, 3},
		                              {field.x, bottom - at - length, 3, length}};

		for (int side = 0; side < ARRAY_LEN(lights); side++)
			canvas_fill(stage->canvas, lights[side], colors[i % ARRAY_LEN(colors)]);
	}
	stage->canvas->clip = clip;
}

void campaign_draw_warm_up(const struct campaign_stage *stage, struct point at)
{
	struct pen pen = {stage->art->fonts->small, COLOR_CYAN_3, ALIGN_CENTER, .shadow = true};
	int seconds = (stage->campaign->warm_up_ticks + 59) / 60;

	if (seconds > 0) {
		canvas_print(stage->canvas, pen, at.x, at.y - 4, "LIVES ARE FREE FOR %d SEC",
		             seconds);
	} else if (stage->view->lives_count_ticks > 0) {
		pen.font = stage->art->fonts->bold;
		pen.color = stage->view->tick / 15 % 2 ? COLOR_WHITE : COLOR_YELLOW_2;
		canvas_print(stage->canvas, pen, at.x, at.y - 4, "NOW LIVES COUNT");
	}
}
