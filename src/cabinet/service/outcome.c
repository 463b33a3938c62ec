/* Waits for the helper, and shows what it has to say. */
#include "menu.h"

static const struct {
	const char *title, *meanwhile;
	const struct menu_page *next;
} tasks[HELPER_TASK_COUNT] = {
	[HELPER_NO_TASK] = {"", "", &menu_home},
	[HELPER_SHUT_DOWN] = {"SHUTTING DOWN", "", &menu_home},
	[HELPER_SET_CLOCK] = {"SETTING THE CLOCK", "", &menu_home},
	[HELPER_SAVE] = {"SAVING", "Leave the stick in", &menu_stick},
	[HELPER_LIST] = {"READING THE STICK", "Leave the stick in", &menu_stick},
	[HELPER_RESTORE] = {"RESTORING", "Leave the stick in and the power on", &menu_stick},
};

static const struct helper_reply *reply_of(const struct menu *menu)
{
	return &menu->senses->facts->helper;
}

static void outcome_leave(struct menu *menu)
{
	menu_go(menu, tasks[menu->task].next);
}

static int done_draw(const struct menu *menu, struct canvas *canvas)
{
	return menu_draw_note(menu, canvas, COLOR_GREEN_2, reply_of(menu)->text) + 6;
}

static int failed_draw(const struct menu *menu, struct canvas *canvas)
{
	int y = menu_draw_note(menu, canvas, COLOR_ORANGE_3, reply_of(menu)->text);

	if (tasks[menu->task].next == &menu_stick)
		y = 10 + ui_paragraph(canvas, small_pen(menu->fonts, COLOR_STEEL_2, ALIGN_LEFT),
		                      (struct point){MENU_LEFT, y}, menu_right(canvas) - MENU_LEFT,
		                      "Any stick can be pulled out now.");
	return y + 6;
}

static const struct menu_page done_page = {"DONE", .draw = done_draw, .leave = outcome_leave};
static const struct menu_page failed_page = {"NOT DONE", .draw = failed_draw,
                                             .leave = outcome_leave};

/* No control leaves this page: a game must not begin under a restore. */
static void waiting_tick(struct menu *menu)
{
	const struct helper_reply *reply = reply_of(menu);

	if (reply->state == HELPER_FAILED)
		menu_go(menu, &failed_page);
	else if (reply->state != HELPER_DONE || menu->task == HELPER_SHUT_DOWN)
		menu->idle_ticks = 0;
	else
		menu_go(menu, menu->task == HELPER_LIST ? &menu_stick_items : &done_page);
}

static int waiting_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct fonts *fonts = menu->fonts;
	const char *news = reply_of(menu)->text;
	int x = ui_middle(canvas), y = canvas_height(canvas) / 2 - 20;
	int lit = (int)(menu->context->tick / 8 % 5);

	canvas_print(canvas, bold_pen(fonts, COLOR_WHITE, ALIGN_CENTER), x, y, "%s",
	             tasks[menu->task].title);
	for (int i = 0; i < 5; i++)
		canvas_fill(canvas, (struct rect){x - 27 + 12 * i, y + 18, 6, 6},
		            i == lit ? COLOR_CYAN_2 : COLOR_BLUE_0);
	ui_paragraph(canvas, small_pen(fonts, COLOR_ORANGE_3, ALIGN_CENTER),
	             (struct point){x, y + 36}, menu_right(canvas) - MENU_LEFT,
	             *news ? news : tasks[menu->task].meanwhile);
	return 0;
}

static const struct menu_page waiting_page = {"PLEASE WAIT", .draw = waiting_draw,
                                              .tick = waiting_tick};

void menu_await(struct menu *menu, enum helper_task task)
{
	menu->task = task;
	menu_go(menu, &waiting_page);
}

void menu_request(struct menu *menu, struct helper_request request)
{
	menu->context->requests.helper = request;
	menu_await(menu, request.task);
}
