/* Moving through the service menu's pages, and drawing their rows. */
#include <string.h>

#include "menu.h"

/* A menu left open would keep players out, and burn in. */
#define IDLE_LIMIT_TICKS SECONDS(300)
#define ROW_HEIGHT 13

static void enter(void *state, struct context *context)
{
	struct menu *menu = state;

	*menu = (struct menu){context, &context->senses, context->fonts, menu->storage,
	                      .page = &menu_home};
	if (context->senses.facts->just_restored)
		menu_await(menu, HELPER_RESTORE);
	else
		page_sound(context, &sound_accept);
}

void menu_close(struct menu *menu)
{
	page_sound(menu->context, &sound_back);
	page_go(menu->context, (struct route){.page = PAGE_RESUME});
}

void menu_go(struct menu *menu, const struct menu_page *page)
{
	if (menu->page == &menu_home) {
		menu->home_row = menu->row;
		memset(menu->storage, 0, sizeof(menu->storage));
	}
	menu->page = page;
	menu->row = page == &menu_home ? menu->home_row : page->is_question;
	menu->context->repeating = 0;
	page_sound(menu->context, page == &menu_home ? &sound_back : &sound_accept);
}

bool menu_row_set(struct menu_row *row, const char *label, const char *help)
{
	*row = (struct menu_row){.help = help};
	text_copy(row->label, sizeof(row->label), label);
	return true;
}

bool menu_get_row(const struct menu *menu, int index, struct menu_row *row)
{
	const struct menu_item *item = menu->page->items;

	if (!item)
		return menu->page->row && menu->page->row(menu, index, row);
	while (item->label && index-- > 0)
		item++;
	return item->label && menu_row_set(row, item->label, item->help);
}

/* The number of the row that goes back. */
static int last_row(const struct menu *menu)
{
	struct menu_row row;
	int count = 0;

	while (menu_get_row(menu, count, &row))
		count++;
	return count;
}

static struct menu_row get_row(const struct menu *menu, int index)
{
	const char *back = menu->page == &menu_home ? "BACK TO THE GAME" : "BACK";
	struct menu_row row;

	if (!menu_get_row(menu, index, &row))
		menu_row_set(&row, menu->page->is_question ? "NO" : back, NULL);
	return row;
}

static void go_back(struct menu *menu)
{
	if (menu->page->leave)
		menu->page->leave(menu);
	else
		menu_go(menu, menu->page->parent ? menu->page->parent : &menu_home);
}

static void tick_rows(struct menu *menu)
{
	int last = last_row(menu);
	int down = page_axis(menu->context, CONTROL_UP, CONTROL_DOWN);
	int across = page_axis(menu->context, CONTROL_LEFT, CONTROL_RIGHT | CONTROL_FIRE);

	/* A list may have shrunk under the cursor. */
	menu->row = min_int(menu->row, last);
	if (menu->senses->panel.service) {
		menu_close(menu);
	} else if (down) {
		menu->row = wrap_int(menu->row + down, last + 1);
		page_sound(menu->context, &sound_move);
	} else if (across && get_row(menu, menu->row).adjustable) {
		menu->direction = across;
		menu->page->choose(menu, menu->row);
		page_sound(menu->context, &sound_move);
	} else if (across > 0 && menu->row < last) {
		menu->context->repeating = 0;
		menu->page->choose(menu, menu->row);
	} else if (across > 0 || (across < 0 && menu->page != &menu_home)) {
		go_back(menu);
	}
}

static void tick(void *state, struct context *context)
{
	struct menu *menu = state;

	menu->idle_ticks = context->keys ? 0 : menu->idle_ticks + 1;
	if (menu->idle_ticks >= IDLE_LIMIT_TICKS)
		menu_close(menu);
	else if (menu->page->tick)
		menu->page->tick(menu);
	else
		tick_rows(menu);
}

int menu_draw_note(const struct menu *menu, struct canvas *canvas, uint32_t color, const char *text)
{
	return 10 + ui_paragraph(canvas, small_pen(menu->fonts, color, ALIGN_LEFT),
	                         (struct point){MENU_LEFT, MENU_TOP},
	                         menu_right(canvas) - MENU_LEFT, text);
}

static int help_y(const struct canvas *canvas)
{
	return by_layout(canvas, 214, 282);
}

static void draw_row(const struct menu *menu, struct canvas *canvas, int index, int y)
{
	const struct fonts *fonts = menu->fonts;
	struct menu_row row = get_row(menu, index);
	bool current = index == menu->row;
	bool arrows = current && row.adjustable;
	int room = menu_right(canvas) - MENU_LEFT - 16; /* less the arrows */
	uint32_t value_color = row.urgent ? COLOR_ORANGE_2 : COLOR_CYAN_2;
	struct pen label = bold_pen(fonts, current ? COLOR_WHITE : COLOR_STEEL_2, ALIGN_LEFT);
	struct pen value = bold_pen(fonts, current ? COLOR_YELLOW_2 : value_color, ALIGN_RIGHT);

	if (current) {
		canvas_fill(canvas,
		            (struct rect){MENU_LEFT - 6, y - 3, menu_right(canvas) - MENU_LEFT + 12,
		                          ROW_HEIGHT},
		            COLOR_BLUE_0);
		ui_paragraph(canvas, small_pen(fonts, COLOR_STEEL_2, ALIGN_CENTER),
		             (struct point){ui_middle(canvas), help_y(canvas)},
		             canvas_width(canvas), row.help ? row.help : "");
	}
	/* A row too long for the bold font is written in the small one, and then cut. */
	if (text_width(label, row.label) + text_width(value, row.value) > room)
		label.font = value.font = fonts->small;
	row.value[text_fit(value, row.value, room - text_width(label, row.label))] = '\0';
	canvas_print(canvas, label, MENU_LEFT, y, "%s", row.label);
	canvas_print(canvas, value, menu_right(canvas) + 4, y, "%s%s%s", arrows ? GLYPH_LEFT : "",
	             row.value, arrows ? GLYPH_RIGHT : " ");
}

static const char *sideways_hint(const struct menu *menu)
{
	if (get_row(menu, menu->row).adjustable)
		return GLYPH_LEFT GLYPH_RIGHT " CHANGE";
	if (menu->page == &menu_home)
		return GLYPH_RIGHT " CHOOSE";
	return GLYPH_RIGHT " CHOOSE    " GLYPH_LEFT " BACK";
}

static void draw_rows(const struct menu *menu, struct canvas *canvas, int top)
{
	struct pen pen = small_pen(menu->fonts, COLOR_STEEL_0, ALIGN_CENTER);
	int count = last_row(menu) + 1;
	int shown = min_int(max_int((help_y(canvas) - 4 - top) / ROW_HEIGHT, 1), count);
	int first = clamp_int(menu->row - shown / 2, 0, count - shown);

	for (int i = 0; i < shown; i++)
		draw_row(menu, canvas, first + i, top + i * ROW_HEIGHT);
	if (shown < count)
		canvas_fill(canvas,
		            (struct rect){canvas_width(canvas) - 7,
		                          top - 3 + first * shown * ROW_HEIGHT / count, 2,
		                          shown * shown * ROW_HEIGHT / count},
		            COLOR_STEEL_0);
	if (menu->context->overlay.coin_ticks == 0)
		canvas_print(canvas, pen, ui_middle(canvas), canvas_height(canvas) - 12,
		             GLYPH_UP GLYPH_DOWN " MOVE    %s", sideways_hint(menu));
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct menu *menu = state;
	const struct menu_page *page = menu->page;
	const struct fonts *fonts = context->fonts;

	canvas_clear(canvas, COLOR_NIGHT_0);
	canvas_fill(canvas, (struct rect){0, 0, canvas_width(canvas), 25}, COLOR_NIGHT_2);
	canvas_fill(canvas, (struct rect){0, 25, canvas_width(canvas), 1}, COLOR_BLUE_1);
	canvas_print(canvas, bold_pen(fonts, COLOR_YELLOW_2, ALIGN_LEFT), MENU_LEFT, 11, "%s",
	             page->title);
	canvas_print(canvas, small_pen(fonts, COLOR_STEEL_1, ALIGN_RIGHT), menu_right(canvas), 11,
	             "COINOP " COINOP_VERSION);

	int top = page->draw ? page->draw(menu, canvas) : MENU_TOP;
	if (!page->tick)
		draw_rows(menu, canvas, top);
}

const struct page service_page = {"service", tick, draw, sizeof(struct menu), .enter = enter};
