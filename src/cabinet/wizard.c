#include "wizard.h"

bool wizard_has_screen(const struct context *context)
{
	return context->senses.controls->wizard.phase >= WIZARD_WAITING;
}

static void draw_offer(const struct wizard_status *wizard, const struct fonts *fonts,
                       struct canvas *canvas)
{
	struct pen pen = small_pen(fonts, COLOR_CYAN_3, ALIGN_CENTER);
	int width = canvas_width(canvas) - 24;

	ui_panel(canvas, (struct rect){6, 2, width + 12, by_layout(canvas, 24, 34)}, COLOR_CYAN_1);
	ui_line(canvas, pen, (struct point){ui_middle(canvas), 6}, width,
	        TEXT_OF("NEW: %s", wizard->device));
	pen.color = COLOR_WHITE;
	ui_paragraph(
		canvas, pen, (struct point){ui_middle(canvas), 15}, by_layout(canvas, width, 170),
		TEXT_OF("JUST PLAY, OR HOLD A BUTTON TO SET IT UP (%d)", wizard->seconds_left));
}

static void draw_steps(const struct wizard_status *wizard, struct canvas *canvas, int y,
                       uint64_t tick)
{
	const int pitch = 12;

	for (int i = 0; i < wizard->step_count; i++) {
		uint32_t color = i < wizard->step ? COLOR_GREEN_2 : COLOR_NIGHT_3;

		canvas_fill(canvas,
		            (struct rect){ui_middle(canvas) - wizard->step_count * pitch / 2 +
		                                  i * pitch + 2,
		                          y, 8, 4},
		            i == wizard->step ? ui_glow(tick) : color);
	}
}

void wizard_draw(const struct context *context, struct canvas *canvas)
{
	const struct wizard_status *wizard = &context->senses.controls->wizard;
	const struct fonts *fonts = context->fonts;
	struct pen prompt = bold_pen(fonts, COLOR_WHITE, ALIGN_CENTER);
	int middle = ui_middle(canvas), width = canvas_width(canvas);
	int top = by_layout(canvas, 0, 40);

	if (wizard->phase == WIZARD_OFFERED)
		draw_offer(wizard, fonts, canvas);
	if (!wizard_has_screen(context))
		return;

	canvas_print(canvas, title_pen(fonts), middle, top + 28, "%s",
	             width < CANVAS_WIDTH ? "CONTROLS" : "SET UP CONTROLS");
	ui_line(canvas, small_pen(fonts, COLOR_CYAN_2, ALIGN_CENTER),
	        (struct point){middle, top + 56}, width - 8, wizard->device);
	ui_panel(canvas, (struct rect){6, top + 88, width - 12, 52},
	         wizard->phase == WIZARD_SAVED ? COLOR_GREEN_2 : COLOR_BLUE_1);
	prompt.scale = 2 * text_width(prompt, wizard->prompt) <= width - 32 ? 2 : 1;
	ui_paragraph(canvas, prompt, (struct point){middle, top + 114 - 4 * prompt.scale},
	             width - 16, wizard->prompt);
	if (wizard->phase == WIZARD_ASKING)
		draw_steps(wizard, canvas, top + 156, context->tick);
	ui_paragraph(canvas, small_pen(fonts, COLOR_STEEL_2, ALIGN_CENTER),
	             (struct point){middle, top + 176}, width, wizard->hint);
	if (wizard->phase != WIZARD_SAVED)
		canvas_print(canvas, bold_pen(fonts, COLOR_STEEL_1, ALIGN_CENTER), middle,
		             by_layout(canvas, 196, 248), "%d", wizard->seconds_left);
}
