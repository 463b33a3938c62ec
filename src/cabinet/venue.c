/* The attract page for the venue's name and message, and its hours of free play. */
#include "attract.h"

#define MARGIN 14
#define BULB_SPACING 10
#define MOST_SPANS_SHOWN 4

/* They are not worth announcing where every game is free, or where the clock cannot keep them. */
static bool has_free_hours(const struct context *context)
{
	const struct cabinet_senses *senses = &context->senses;

	return senses->clock.trusted && senses->rules->free_hours.count > 0 &&
	       (!senses->rules->free_play || context->schedule.free_minutes > 0);
}

static bool has_content(const struct context *context)
{
	return *context->senses.rules->venue_name || *context->senses.rules->venue_message ||
	       has_free_hours(context);
}

/* Lights that chase each other along the top and the bottom, as on a theatre's sign. */
static void draw_bulbs(struct canvas *canvas, struct rect sign, uint64_t tick)
{
	int count = (sign.width - 12) / BULB_SPACING;

	for (int i = 0; i <= count; i++) {
		int x = ui_middle(canvas) - count * BULB_SPACING / 2 + i * BULB_SPACING - 1;
		int step = (int)(tick / 10 % 3);

		canvas_fill(canvas, (struct rect){x, sign.y + 5, 3, 3},
		            i % 3 == step ? COLOR_YELLOW_3 : COLOR_ORANGE_0);
		canvas_fill(canvas, (struct rect){x, sign.y + sign.height - 8, 3, 3},
		            i % 3 == 2 - step ? COLOR_YELLOW_3 : COLOR_ORANGE_0);
	}
}

/* The height of a paragraph, found by drawing it where it cannot be seen. */
static int height_of(struct canvas *canvas, struct pen pen, int width, const char *text)
{
	struct rect clip = canvas_clip(canvas, (struct rect){0});
	int height = ui_paragraph(canvas, pen, (struct point){0, 0}, width, text);

	canvas->clip = clip;
	return height;
}

/* In the first pen, or in the second if that would take more than `room`. Returns the y below. */
static int draw_fitted(struct canvas *canvas, struct pen large, struct pen small, struct rect room,
                       const char *text)
{
	struct pen pen = height_of(canvas, large, room.width, text) <= room.height ? large : small;
	int spare = max_int(room.height - height_of(canvas, pen, room.width, text), 0);
	struct rect clip = canvas_clip(
		canvas, (struct rect){0, room.y - 4, canvas_width(canvas), room.height + 4});

	ui_paragraph(canvas, pen, (struct point){ui_middle(canvas), room.y + spare / 2 + 1},
	             room.width, text);
	canvas->clip = clip;
	return room.y + room.height;
}

static void draw_free_hours(const struct context *context, struct canvas *canvas, int y)
{
	const struct hours *hours = &context->senses.rules->free_hours;
	char text[64] = "FREE PLAY";

	schedule_append_end(context, text, sizeof(text));
	canvas_print(
		canvas,
		bold_pen(context->fonts,
	                 context->schedule.free_minutes ? ui_glow(context->tick) : COLOR_GREEN_2,
	                 ALIGN_CENTER),
		ui_middle(canvas), y, "%s", text);
	for (int i = 0; i < min_int(hours->count, MOST_SPANS_SHOWN); i++) {
		hours_format(&(struct hours){1, {hours->spans[i]}}, text, sizeof(text));
		canvas_print(canvas, small_pen(context->fonts, COLOR_GREEN_3, ALIGN_CENTER),
		             ui_middle(canvas), y + 13 + 9 * i, "%s", text);
	}
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct house_rules *rules = context->senses.rules;
	const struct fonts *fonts = context->fonts;
	const char *name = *rules->venue_name ? rules->venue_name : "WELCOME";
	int top = by_layout(canvas, 14, 34) + (has_free_hours(context) ? 0 : 22);
	struct rect sign = {MARGIN, top, canvas_width(canvas) - 2 * MARGIN,
	                    by_layout(canvas, 72, 92)};
	struct rect room = {0, sign.y + 13, sign.width - 12, sign.height - 24};

	(void)state;
	ui_panel(canvas, sign, COLOR_ORANGE_1);
	draw_bulbs(canvas, sign, context->tick);
	draw_fitted(canvas, title_pen(fonts), small_pen(fonts, COLOR_YELLOW_2, ALIGN_CENTER), room,
	            name);

	room.y = sign.y + sign.height + 8;
	room.height = by_layout(canvas, 52, 76);
	int y = draw_fitted(canvas, bold_pen(fonts, COLOR_PINK_3, ALIGN_CENTER),
	                    small_pen(fonts, COLOR_PINK_3, ALIGN_CENTER), room,
	                    rules->venue_message);
	if (has_free_hours(context))
		draw_free_hours(context, canvas, y + 6);
	overlay_draw_prompt(context, canvas, canvas_height(canvas) - 30);
}

const struct page venue_page = {"attract", attract_tick, .draw = draw, .has_content = has_content};
