/* A game has failed: an apology for its player, and the cause for its author. */
#include "page.h"

#define SHOWN_TICKS SECONDS(6)
#define GUARD_TICKS SECONDS(1) /* the player is still playing */
#define EDGE 12
#define PADDING 7

static void enter(void *state, struct context *context)
{
	struct error *cause = state;
	const struct play *failed = context->requests.failed_play;

	error_format(cause, "%s", failed ? failed->failure : context->senses.authoring.fault);
}

static void tick(void *state, struct context *context)
{
	const bool *start = context->senses.panel.start;
	bool is_dismissed =
		context->age > GUARD_TICKS &&
		(start[0] || start[1] ||
	         ((context->keys & CONTROL_FIRE) && context->since_fire >= FIRE_PAUSE_TICKS));

	(void)state;
	if (!is_dismissed && (context->age < SHOWN_TICKS || context->senses.authoring.is_watching))
		return;
	if (match_next_to_sign(context, 0) >= 0)
		match_ask_initials(context, 0);
	else
		match_leave(context);
}

/* It leaves out the folders above the game's. */
static const char *shorten(const char *cause)
{
	const char *start = cause, *last = cause;

	for (const char *at = cause; *at && *at != ':'; at++) {
		if (*at == '/') {
			start = last;
			last = at + 1;
		}
	}
	return start;
}

/* It is laid out once unseen, for the panel's height. */
static void draw_cause(struct canvas *canvas, const struct fonts *fonts, int y, const char *cause)
{
	struct pen pen = small_pen(fonts, COLOR_ORANGE_3, ALIGN_LEFT);
	struct point at = {EDGE + PADDING, y + PADDING};
	int width = canvas_width(canvas) - 2 * at.x;
	struct rect clip = canvas_clip(canvas, (struct rect){0});
	int bottom = ui_paragraph(canvas, pen, at, width, cause);

	canvas->clip = clip;
	ui_panel(canvas, (struct rect){EDGE, y, width + 2 * PADDING, bottom - y + PADDING - 3},
	         COLOR_RED_1);
	ui_paragraph(canvas, pen, at, width, cause);
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct fonts *fonts = context->fonts;
	bool for_author = context->senses.authoring.is_watching;
	int x = ui_middle(canvas), top = by_layout(canvas, 44, 70);

	canvas_print(canvas, title_pen(fonts), x, top, "%s", for_author ? "OOPS!" : "SORRY!");
	canvas_print(canvas, bold_pen(fonts, COLOR_WHITE, ALIGN_CENTER), x, top + 26,
	             "THIS GAME HAS A FAULT");
	canvas_print(canvas, bold_pen(fonts, COLOR_GREEN_2, ALIGN_CENTER), x, top + 40, "%s",
	             for_author                         ? "MEND IT AND SAVE"
	             : context->senses.rules->free_play ? "PLEASE TRY ANOTHER"
	                                                : "YOUR CREDIT IS GIVEN BACK");
	draw_cause(canvas, fonts, top + 62, shorten(((const struct error *)state)->text));
}

const struct page fault_page = {"fault", tick, draw, sizeof(struct error), .enter = enter};
