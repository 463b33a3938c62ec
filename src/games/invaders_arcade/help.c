/* The instructions: how to play, and each species with its habit. The rows type themselves. */
#include "draw.h"
#include "waves.h"

enum {
	MARGIN = 8,
	ICON_WIDTH = 28,
	ROW_TICKS = 14,
	LESSON_ROWS = 6,
};

struct lesson {
	const char *sign; /* or NULL for the sprite */
	enum invaders_sprite sprite;
	const char *text;
};

static const struct lesson lessons[LESSON_ROWS] = {
	{GLYPH_LEFT GLYPH_RIGHT, .text = "MOVE AND DODGE"},
	{GLYPH_BUTTON, .text = "FIRE: TAP OR HOLD"},
	{GLYPH_TIMES "8", .text = "AIMED HITS PAY"},
	{GLYPH_STAR, .text = "NEAR MISSES: FEVER"},
	{NULL, SPRITE_SAUCER, "DROPS A WEAPON"},
	{NULL, SPRITE_SHIP, "WON FROM EACH BOSS"},
};

/* It takes the last row. */
static const struct lesson duo_lesson = {NULL, SPRITE_PARTNER, "SHARE SCORE, LIVES"};

static const struct {
	enum species species;
	const char *text;
} habits[] = {
	{SPECIES_JELLY, "JELLY    SPLITS"},    {SPECIES_FLITTER, "FLITTER  DIVES"},
	{SPECIES_GAZER, "GAZER    AIMS"},      {SPECIES_BEETLE, "BEETLE   ARMOURED"},
	{SPECIES_PUFFER, "PUFFER   EXPLODES"}, {SPECIES_OVERLORD, "OVERLORD GUARDS"},
	{SPECIES_PHANTOM, "PHANTOM  FADES"},   {SPECIES_LANCER, "LANCER   SPEARS"},
};

/* The middle of a row's icon. */
static struct point row_at(struct rect panel, int row, int rows)
{
	int room = panel.height - PANEL_TITLE_HEIGHT - 3;

	return (struct point){panel.x + 2 + ICON_WIDTH / 2,
	                      panel.y + PANEL_TITLE_HEIGHT + 1 + room * (2 * row + 1) / (2 * rows)};
}

static void type_text(struct canvas *canvas, const struct game_art *art, struct point icon,
                      uint32_t color, const char *text, int age)
{
	canvas_print(canvas, (struct pen){art->fonts->small, .color = color},
	             icon.x + ICON_WIDTH / 2, icon.y - 3, "%.*s", max_int(age, 0), text);
}

static void draw_lessons(struct canvas *canvas, const struct game_art *art, struct rect panel,
                         bool duo, int tick)
{
	struct pen pen = {art->fonts->bold, COLOR_YELLOW_2, .align = ALIGN_CENTER};

	invaders_draw_panel(canvas, art, panel, "HOW TO PLAY");
	for (int row = 0; row < LESSON_ROWS; row++) {
		const struct lesson *lesson =
			duo && row == LESSON_ROWS - 1 ? &duo_lesson : &lessons[row];
		struct point at = row_at(panel, row, LESSON_ROWS);

		if (lesson->sign)
			canvas_print(canvas, pen, at.x, at.y - 3, "%s", lesson->sign);
		else
			canvas_sprite_centred(canvas, &art->sprites[lesson->sprite], tick / 5, at.x,
			                      at.y);
		type_text(canvas, art, at, COLOR_STEEL_3, lesson->text, tick - row * ROW_TICKS);
	}
}

static void draw_habits(struct canvas *canvas, const struct game_art *art, struct rect panel,
                        int tick)
{
	invaders_draw_panel(canvas, art, panel, "THE SWARM");
	for (int row = 0; row < ARRAY_LEN(habits); row++) {
		enum species species = habits[row].species;
		struct point at = row_at(panel, row, ARRAY_LEN(habits));

		canvas_sprite_centred(canvas,
		                      &art->sprites[invaders_arcade_species[species].sprite],
		                      tick / 30, at.x, at.y);
		type_text(canvas, art, at, invaders_arcade_species_shades[species].light,
		          habits[row].text, tick - (LESSON_ROWS + row) * ROW_TICKS);
	}
}

/* The panels stand side by side in landscape, and one above the other in portrait. */
static void draw_help(struct canvas *canvas, const struct game_art *art, enum layout layout,
                      bool duo, int tick)
{
	struct rect area = game_help_area(layout);
	struct rect first = {area.x + MARGIN, area.y + 4, area.width / 2 - MARGIN - 3,
	                     area.height - 6};
	struct rect second = first;

	if (layout == LAYOUT_PORTRAIT) {
		first = (struct rect){area.x + 4 * MARGIN, area.y + 2, area.width - 8 * MARGIN,
		                      100};
		second = (struct rect){first.x, first.y + first.height + 4, first.width,
		                       area.height - first.height - 7};
	} else {
		second.x += first.width + 6;
	}
	draw_lessons(canvas, art, first, duo, tick);
	draw_habits(canvas, art, second, tick);
}

void invaders_arcade_draw_help(struct canvas *canvas, const struct game_art *art,
                               const struct game_setup *setup, int tick)
{
	draw_help(canvas, art, setup->layout, false, tick);
}

void invaders_duo_draw_help(struct canvas *canvas, const struct game_art *art,
                            const struct game_setup *setup, int tick)
{
	draw_help(canvas, art, setup->layout, true, tick);
}
