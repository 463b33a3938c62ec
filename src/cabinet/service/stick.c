/* Saving to a USB stick, and choosing what to restore from one. */
#include "menu.h"

static const struct choice {
	enum restore_part parts;
	const char *label, *help, *object, *kind;
} choices[] = {
	{RESTORE_ALL, "EVERYTHING", "For a new card", "scores, takings, settings, theme and games",
         "BACKUP"},
	{RESTORE_SCORES, "SCORES AND TAKINGS", "No coin or collection is forgotten",
         "scores and takings", ""},
	{RESTORE_SETTINGS, "SETTINGS", "Also the controller mappings", "settings", "SETTINGS"},
	{RESTORE_THEME, "THEME", "Pictures, sounds and colours", "theme", "THEME"},
	{RESTORE_GAMES, "YOUR OWN GAMES", "Games of other names stay", "games", "GAMES"},
};

static const struct stick_item *chosen_item(const struct menu *menu)
{
	return &menu->senses->facts->helper.items[*(const int *)menu->state];
}

static const struct choice *choice_of(int parts)
{
	int index = ARRAY_LEN(choices) - 1;

	while (index > 0 && (int)choices[index].parts != parts)
		index--;
	return &choices[index];
}

static void ask_to_restore(struct menu *menu, const struct menu_page *from, int parts)
{
	const struct stick_item *item = chosen_item(menu);
	bool adds = parts == RESTORE_GAMES;

	menu_ask(menu, from, (struct ledger_entry){0},
	         TEXT_OF("%s %s from %s%s%s%s?%s", adds ? "Install" : "Restore this cabinet's",
	                 choice_of(parts)->object, item->name, *item->cabinet ? " of " : "",
	                 item->cabinet, item->foreign ? ", ANOTHER CABINET" : "",
	                 adds ? " Any of the same name is replaced." : ""));
	menu->question.request =
		(struct helper_request){HELPER_RESTORE, parts, .item_id = item->id};
}

static const struct menu_page parts_page;

static bool parts_row(const struct menu *menu, int index, struct menu_row *row)
{
	(void)menu;
	return index < ARRAY_LEN(choices) &&
	       menu_row_set(row, choices[index].label, choices[index].help);
}

static void parts_choose(struct menu *menu, int index)
{
	ask_to_restore(menu, &parts_page, choices[index].parts);
}

static int parts_draw(const struct menu *menu, struct canvas *canvas)
{
	const struct stick_item *item = chosen_item(menu);

	return menu_draw_note(menu, canvas, COLOR_STEEL_2,
	                      TEXT_OF("What to take from the backup %s%s%s:", item->name,
	                              *item->cabinet ? " of " : "", item->cabinet));
}

static void parts_leave(struct menu *menu)
{
	menu_go(menu, &menu_stick_items);
	menu->row = *(int *)menu->state;
}

static const struct menu_page parts_page = {"RESTORE", parts_row, parts_choose, parts_draw,
                                            .leave = parts_leave};

static bool item_row(const struct menu *menu, int index, struct menu_row *row)
{
	const struct helper_reply *reply = &menu->senses->facts->helper;

	if (index >= reply->item_count)
		return false;

	const struct stick_item *item = &reply->items[index];
	menu_row_set(row, item->name, item->cabinet);
	text_copy(row->value, sizeof(row->value),
	          item->foreign ? item->cabinet : choice_of(item->parts)->kind);
	row->urgent = item->foreign;
	return true;
}

static void item_choose(struct menu *menu, int index)
{
	*(int *)menu->state = index;
	if (chosen_item(menu)->parts == RESTORE_ALL)
		menu_go(menu, &parts_page);
	else
		ask_to_restore(menu, &menu_stick_items, chosen_item(menu)->parts);
}

static int items_draw(const struct menu *menu, struct canvas *canvas)
{
	return menu_draw_note(menu, canvas, COLOR_STEEL_2, menu->senses->facts->helper.text);
}

const struct menu_page menu_stick_items = {"RESTORE", item_row, item_choose, items_draw,
                                           .parent = &menu_stick};

static const struct menu_item stick_items[] = {
	{"SAVE TO THE STICK", "A backup, the statement and reports"},
	{"RESTORE FROM THE STICK", "A backup, settings, theme or game"},
	{0},
};

static void stick_choose(struct menu *menu, int index)
{
	menu_request(menu, (struct helper_request){.task = index == 0 ? HELPER_SAVE : HELPER_LIST});
}

static int stick_draw(const struct menu *menu, struct canvas *canvas)
{
	return menu_draw_note(menu, canvas, COLOR_STEEL_2,
	                      "Plug in a stick that is formatted as FAT or exFAT. Nothing that is "
	                      "on it will be changed.");
}

const struct menu_page menu_stick = {"USB STICK", .items = stick_items, .choose = stick_choose,
                                     .draw = stick_draw};
