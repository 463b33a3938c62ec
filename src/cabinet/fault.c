/* A game has failed: an apology for its player, and the cause for its author. */
#include "page.h"

#define SHOWN_TICKS SECONDS(6)
#define GUARD_TICKS SECONDS(1) /* the player is still playing */
#define EDGE 12

static void enter(void *state, struct context *context)
{
	struct error *cause = state;
	const struct play *failed = context->requests.failed_play;

	error_format(cause, "%s", failed ? failed->failure : context->senses.trial.fault);
}

static void tick(void *state, struct context *context)
{
	const bool *start = context->senses.panel.start;
	bool is_dismissed =
		context->age > GUARD_TICKS &&
		(start[0] || start[1] ||
	         ((context->keys & CONTROL_FIRE) && context->since_fire >= FIRE_PAUSE_TICKS));

	(void)state;
	if (!is_dismissed && (context->age < SHOWN_TICKS || context->senses.trial.is_watching))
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

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct fonts *fonts = context->fonts;
	bool for_author = context->senses.trial.is_watching;
	int x = ui_middle(canvas), top = by_layout(canvas, 24, 50);
	struct rect panel = {EDGE, top + 58, canvas_width(canvas) - 2 * EDGE,
	                     by_layout(canvas, 126, 160)};

	canvas_print(canvas, title_pen(fonts), x, top, "%s", for_author ? "OOPS!" : "SORRY!");
	canvas_print(canvas, bold_pen(fonts, COLOR_WHITE, ALIGN_CENTER), x, top + 26,
	             "THIS GAME HAS A FAULT");
	canvas_print(canvas, bold_pen(fonts, COLOR_GREEN_2, ALIGN_CENTER), x, top + 40, "%s",
	             for_author                         ? "MEND IT AND SAVE"
	             : context->senses.rules->free_play ? "PLEASE TRY ANOTHER"
	                                                : "YOUR CREDIT IS GIVEN BACK");
	ui_panel(canvas, panel, COLOR_RED_1);

	struct rect old = canvas_clip(canvas, rect_grow(panel, -3));
	ui_paragraph(canvas, small_pen(fonts, COLOR_ORANGE_3, ALIGN_LEFT),
	             (struct point){panel.x + 7, panel.y + 7}, panel.width - 14,
	             shorten(((const struct error *)state)->text));
	canvas->clip = old;
}

const struct page fault_page = {"fault", tick, draw, sizeof(struct error), .enter = enter};
