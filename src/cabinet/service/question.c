/* Asks the operator before the ledger is changed, or anything is restored. */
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

void menu_ask(struct menu *menu, const struct menu_page *from, struct ledger_entry entry,
              const char *text)
{
	menu->question.entry = entry;
	menu->question.request.task = HELPER_NO_TASK;
	menu->question.from = from;
	text_copy(menu->question.text, sizeof(menu->question.text), text);
	menu_go(menu, &question_page);
}
