/* Asks the operator before the ledger is changed, or anything is restored. */
#include <stdarg.h>
#include <stdio.h>

#include "menu.h"

static const struct menu_item yes[] = {{"YES", NULL}, {0}};

static void question_leave(struct menu *menu)
{
	menu_go(menu, menu->question.from);
}

static void question_choose(struct menu *menu, int index)
{
	(void)index;
	if (menu->question.request.task) {
		menu_request(menu, menu->question.request);
		return;
	}
	page_record(menu->context, menu->question.entry);
	question_leave(menu);
}

static int question_draw(const struct menu *menu, struct canvas *canvas)
{
	return ui_paragraph(canvas, bold_pen(menu->fonts, COLOR_ORANGE_3, ALIGN_LEFT),
	                    (struct point){MENU_LEFT, MENU_TOP + 4}, menu_right(canvas) - MENU_LEFT,
	                    menu->question.text) +
	       16;
}

static const struct menu_page question_page = {"ARE YOU SURE?",           .items = yes,
                                               .choose = question_choose, .draw = question_draw,
                                               .leave = question_leave,   .is_question = true};

PRINTF_LIKE(3, 0)
static void ask(struct menu *menu, const struct menu_page *from, const char *format, va_list args)
{
	vsnprintf(menu->question.text, sizeof(menu->question.text), format, args);
	menu->question.from = from;
	menu_go(menu, &question_page);
}

void menu_ask(struct menu *menu, const struct menu_page *from, struct ledger_entry entry,
              const char *format, ...)
{
	va_list args;

	menu->question.entry = entry;
	menu->question.request.task = HELPER_NO_TASK;
	va_start(args, format);
	ask(menu, from, format, args);
	va_end(args);
}

void menu_ask_helper(struct menu *menu, const struct menu_page *from, struct helper_request request,
                     const char *format, ...)
{
	va_list args;

	menu->question.request = request;
	va_start(args, format);
	ask(menu, from, format, args);
	va_end(args);
}
