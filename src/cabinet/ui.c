#include "ui.h"

#include <string.h>

#include "coinop/art/sprite.h"
#include "gfx/starfield.h"

#define WIDEST_LOGO 150

uint32_t ui_glow(uint64_t tick)
{
	static const uint32_t ramp[] = {COLOR_ORANGE_3, COLOR_YELLOW_2, COLOR_YELLOW_3,
	                                COLOR_WHITE,    COLOR_YELLOW_3, COLOR_YELLOW_2};

	return ramp[tick / 6 % ARRAY_LEN(ramp)];
}

void ui_sky(struct canvas *canvas, uint64_t tick)
{
	canvas_clear(canvas, COLOR_NIGHT_0);
	starfield_draw(canvas, tick);
}

void ui_panel(struct canvas *canvas, struct rect area, uint32_t edge)
{
	canvas_fill(canvas, (struct rect){area.x + 1, area.y, area.width - 2, area.height}, edge);
	canvas_fill(canvas, (struct rect){area.x, area.y + 1, area.width, area.height - 2}, edge);
	canvas_fill(canvas, (struct rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2},
	            COLOR_NIGHT_1);
}

void ui_centered(struct canvas *canvas, const struct sprite *sprite, int x, int y)
{
	canvas_sprite_centred(canvas, sprite, 0, x, y);
}

void ui_logo(struct canvas *canvas, const struct game_kit *kit, int x, int y)
{
	const struct sprite *logo = &kit->art.sprites[GAME_SPRITE_LOGO];
	struct pen pen = title_pen(kit->art.fonts);

	if (logo->frames > 0) {
		ui_centered(canvas, logo, x, y);
		return;
	}
	if (text_width(pen, kit->game->title) > WIDEST_LOGO)
		pen.scale = 1;
	canvas_print(canvas, pen, x, y - 4 * pen.scale, "%s", kit->game->title);
}

void ui_game_heading(struct canvas *canvas, const struct game_kit *kit)
{
	struct pen pen = small_pen(kit->art.fonts, COLOR_WHITE, ALIGN_CENTER);
	const char *mode = kit->game->mode;
	int x = ui_middle(canvas);

	ui_logo(canvas, kit, x, mode ? 27 : 32);
	if (!mode)
		return;

	int half = text_width(pen, mode) / 2 + 6;
	canvas_fill(canvas, (struct rect){x - half, 52, 2 * half + 1, 7}, COLOR_BLUE_1);
	canvas_fill(canvas, (struct rect){x - half + 1, 50, 2 * half - 1, 11}, COLOR_BLUE_1);
	canvas_print(canvas, pen, x, 52, "%s", mode);
}

void ui_banner(struct canvas *canvas, const struct fonts *fonts, int age, const char *large,
               const char *small)
{
	int middle = canvas_height(canvas) / 2 - 2;
	int half = min_int(3 * age + 2, *small ? 26 : 17);
	struct rect strip = {0, middle - half, canvas_width(canvas), 2 * half};
	struct rect old = canvas_clip(canvas, strip);

	/* Two lines may lie over a level's own name, which must not show through. */
	canvas_blend(canvas, strip, COLOR_NIGHT_0, *small ? 255 : 224);
	canvas_print(canvas, title_pen(fonts), ui_middle(canvas), middle - (*small ? 14 : 7), "%s",
	             large);
	canvas_print(canvas, bold_pen(fonts, COLOR_CYAN_2, ALIGN_CENTER), ui_middle(canvas),
	             middle + 8, "%s", small);
	canvas_outline(canvas, (struct rect){-1, strip.y, strip.width + 2, strip.height},
	               COLOR_BLUE_1);
	canvas->clip = old;
}

void ui_time_bar(struct canvas *canvas, int y, int left, int total)
{
	const int reach = 100;
	int half = reach * left / total;

	canvas_fill(canvas, (struct rect){ui_middle(canvas) - reach, y, 2 * reach, 2},
	            COLOR_NIGHT_2);
	canvas_fill(canvas, (struct rect){ui_middle(canvas) - half, y, 2 * half, 2},
	            left < total / 4 ? COLOR_RED_2 : COLOR_CYAN_1);
}

int ui_paragraph(struct canvas *canvas, struct pen pen, struct point at, int width,
                 const char *text)
{
	while (*text) {
		int length = text_fit(pen, text, max_int(width, text_width(pen, " ")));
		const char *space = text[length] ? memrchr(text, ' ', (size_t)length + 1) : NULL;

		if (space)
			length = (int)(space - text);
		canvas_print(canvas, pen, at.x, at.y, "%.*s", length, text);
		text += length + (space != NULL);
		at.y += 10 * max_int(pen.scale, 1);
	}
	return at.y;
}

void ui_line(struct canvas *canvas, struct pen pen, struct point at, int width, const char *text)
{
	canvas_print(canvas, pen, at.x, at.y, "%.*s", text_fit(pen, text, width), text);
}

const char *ui_player_name(const struct game *game, int player)
{
	if (game_seats(game) > 1)
		return game->versus ? "WINNER" : "TEAM";
	return player ? "PLAYER 2" : "PLAYER 1";
}

const char *ui_ordinal(int row)
{
	static const char *const ordinals[LEDGER_TABLE_ROWS] = {"1ST", "2ND", "3RD", "4TH", "5TH",
	                                                        "6TH", "7TH", "8TH", "9TH", "10TH"};

	return ordinals[row];
}

const char *ui_initials(const struct score_row *row)
{
	return *row->initials ? row->initials : "---";
}

int ui_row_count(const struct score_table *table)
{
	int count = table->row_count;

	while (count > 0 && table->rows[count - 1].score <= 0)
		count--;
	return count;
}

int64_t ui_best_score(const struct score_table *table)
{
	return table->row_count > 0 ? table->rows[0].score : 0;
}
