/* The pens, panels and wording that the cabinet's pages share. */
#pragma once

#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "game/game_kit.h"
#include "model/ledger.h"

static inline int ui_middle(const struct canvas *canvas)
{
	return canvas_width(canvas) / 2;
}

static inline int by_layout(const struct canvas *canvas, int landscape, int portrait)
{
	return canvas->layout == LAYOUT_PORTRAIT ? portrait : landscape;
}

static inline struct pen small_pen(const struct fonts *fonts, uint32_t color, enum align align)
{
	return (struct pen){.font = fonts->small, .color = color, .align = align};
}

static inline struct pen bold_pen(const struct fonts *fonts, uint32_t color, enum align align)
{
	return (struct pen){.font = fonts->bold, .color = color, .align = align, .shadow = true};
}

/* Large, gold and centred. */
static inline struct pen title_pen(const struct fonts *fonts)
{
	return (struct pen){fonts->bold, COLOR_YELLOW_2, ALIGN_CENTER, 2, COLOR_ORANGE_2, true};
}

/* On for two thirds of a second, off for one. */
static inline bool ui_blink(uint64_t tick)
{
	return tick % 60 < 40;
}

/* Runs up and down a ramp of gold, for whatever the eye should find. */
uint32_t ui_glow(uint64_t tick);

void ui_sky(struct canvas *canvas, uint64_t tick);
void ui_panel(struct canvas *canvas, struct rect area, uint32_t edge);
void ui_centered(struct canvas *canvas, const struct sprite *sprite, int x, int y);

/* By its centre. A script that has none gets its title. */
void ui_logo(struct canvas *canvas, const struct game_kit *kit, int x, int y);

/* The top of a page about one mode: its logo, and under that its name. */
void ui_game_heading(struct canvas *canvas, const struct game_kit *kit);

/* A strip across the field with a large line and, unless it is "", a small one. */
void ui_banner(struct canvas *canvas, const struct fonts *fonts, int age, const char *large,
               const char *small);

/* A bar that shrinks to its middle as time runs out. */
void ui_time_bar(struct canvas *canvas, int y, int left, int total);

/* Text broken at spaces into lines no wider than `width`. Returns the y below it. */
int ui_paragraph(struct canvas *canvas, struct pen pen, struct point at, int width,
                 const char *text);

/* One line, cut to a width. */
void ui_line(struct canvas *canvas, struct pen pen, struct point at, int width, const char *text);

const char *ui_player_name(const struct game *game, int player);
const char *ui_ordinal(int row);
const char *ui_initials(const struct score_row *row);

/* A score of zero takes no row on the screen. */
int ui_row_count(const struct score_table *table);
int64_t ui_best_score(const struct score_table *table);
