/* A script's page of instructions: a column of lines, some with a sprite beside them. */
#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "contents.h"

#define TEXT_HEIGHT 8
#define WIDEST_GAP 8
#define SPRITE_GAP 6
#define TICKS_PER_FRAME 8
#define TICKS_PER_LINE 12

static int line_height(const struct help_line *line)
{
	return line->sprite ? max_int(line->sprite->height, TEXT_HEIGHT) : TEXT_HEIGHT;
}

void script_draw_help(struct canvas *canvas, const struct game_art *art,
                      const struct game_setup *setup, int tick)
{
	const struct script *script = art->context;
	const struct help_line *lines = script->help;
	struct rect area = game_help_area(setup->layout);
	struct pen plain = {art->fonts->small, COLOR_CYAN_2, ALIGN_CENTER, .shadow = true};
	struct pen beside = {art->fonts->small, COLOR_WHITE, ALIGN_LEFT, .shadow = true};
	int spare = area.height, sprites_width = 0, texts_width = 0;

	for (int i = 0; i < script->help_count; i++) {
		spare -= line_height(&lines[i]);
		if (lines[i].sprite) {
			sprites_width = max_int(sprites_width, lines[i].sprite->width);
			texts_width = max_int(texts_width, text_width(beside, lines[i].text));
		}
	}

	int gap = min_int(spare / (script->help_count + 1), WIDEST_GAP);
	int left = (area.width - sprites_width - SPRITE_GAP - texts_width) / 2;
	int y = area.y + (spare - gap * (script->help_count - 1)) / 2;

	for (int i = 0; i < script->help_count && i * TICKS_PER_LINE <= tick; i++) {
		const struct help_line *line = &lines[i];
		int middle = y + line_height(line) / 2;

		if (line->sprite)
			canvas_sprite_centred(canvas, line->sprite, tick / TICKS_PER_FRAME,
			                      left + sprites_width / 2, middle);
		canvas_print(canvas, line->sprite ? beside : plain,
		             line->sprite ? left + sprites_width + SPRITE_GAP : area.width / 2,
		             middle - TEXT_HEIGHT / 2, "%s", line->text);
		y += line_height(line) + gap;
	}
}
