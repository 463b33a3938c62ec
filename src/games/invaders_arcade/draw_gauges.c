/* The gauges: the chain, fever and weapon below the ground line, and a boss's health at the top. */
#include "draw.h"
#include "score.h"
#include "ships.h"

enum {
	MARGIN = 8,
	PIP_WIDTH = 5,
	WEAPON_BAR_WIDTH = 40,
	LABEL_WIDTH = 28,
	FLASH_TICKS = 14,
};

static void draw_bar(struct canvas *canvas, struct rect bar, int filled, struct shades shades)
{
	canvas_fill(canvas, rect_grow(bar, 1), COLOR_NIGHT_0);
	canvas_fill(canvas, bar, COLOR_NIGHT_3);
	canvas_fill(canvas, (struct rect){bar.x, bar.y, filled, bar.height}, shades.middle);
	canvas_fill(canvas, (struct rect){bar.x, bar.y, filled, 1}, shades.light);
	canvas_fill(canvas, (struct rect){bar.x, bar.y + bar.height - 1, filled, 1}, shades.dark);
}

static void draw_chain(const struct stage *stage, int y)
{
	const struct invaders_arcade *game = stage->game;
	struct shades shades = invaders_arcade_multiplier_shades(game->multiplier);
	struct pen bold = {stage->art->fonts->bold, shades.light, .shade = shades.middle,
	                   .shadow = true};
	struct pen small = {stage->art->fonts->small, shades.light, .shadow = true};
	int x = stage->origin.x + MARGIN;

	if (happened_within(stage->view, EVENT_MULTIPLIER_RAISED, FLASH_TICKS))
		bold.color = bold.shade = COLOR_WHITE;
	else if (happened_within(stage->view, EVENT_MULTIPLIER_CUT, FLASH_TICKS))
		bold.color = bold.shade = COLOR_RED_1;
	canvas_print(stage->canvas, bold, x, y, GLYPH_TIMES "%d", game->multiplier);
	x += 20;
	for (int pip = 0; pip < HITS_TO_A_STEP; pip++, x += PIP_WIDTH + 2) {
		bool lit = pip < game->meter || game->multiplier == MOST_MULTIPLIER;

		draw_bar(stage->canvas, (struct rect){x, y + 1, PIP_WIDTH, 5}, lit * PIP_WIDTH,
		         shades);
	}
	if (game->chain > 1 && (game->layout == LAYOUT_LANDSCAPE || !game->campaign.on))
		canvas_print(stage->canvas, small, x + 4, y, "CHAIN %d", game->chain);
}

static void draw_weapon(const struct stage *stage, int y)
{
	const struct ship *ships = stage->game->ships;
	const struct ship *ship = &ships[ships[1].weapon_ticks > ships[0].weapon_ticks];
	const struct weapon_look *look = &invaders_arcade_weapon_looks[ship->weapon];
	struct pen pen = {stage->art->fonts->small, look->shades.light, ALIGN_RIGHT,
	                  .shadow = true};
	int x = stage->origin.x + stage->width - MARGIN - WEAPON_BAR_WIDTH;
	int span = weapon_span_ticks(stage->game);

	if (ship->weapon == WEAPON_CANNON)
		return;
	canvas_print(stage->canvas, pen, x - 3, y, "%s", look->name);
	draw_bar(stage->canvas, (struct rect){x, y + 1, WEAPON_BAR_WIDTH, 5},
	         WEAPON_BAR_WIDTH * min_int(ship->weapon_ticks, span) / span, look->shades);
}

/* The hull has a bar too, so that digging shows as progress. */
static void draw_health(const struct stage *stage)
{
	static const struct shades steel = {RAMP(STEEL)};
	const struct hull_view *hull = &stage->view->hull;
	const struct boss *boss = &stage->game->boss;
	struct shades shades = {RAMP(RED)};
	struct pen pen = {stage->art->fonts->small, COLOR_RED_3, ALIGN_RIGHT, .shadow = true};
	int half = stage->width / 2;
	struct rect core_bar = {stage->origin.x + MARGIN + LABEL_WIDTH, stage->origin.y + 3,
	                        half - MARGIN - LABEL_WIDTH - 4, 5};
	struct rect hull_bar = core_bar;

	if (boss->phase != BOSS_FIGHTING && boss->phase != BOSS_RETREATING)
		return;
	core_bar.x += half - MARGIN + 4;
	if (happened_within(stage->view, EVENT_CORE_HIT, 4))
		shades.middle = COLOR_WHITE;
	canvas_print(stage->canvas, pen, core_bar.x - 2, core_bar.y - 1, "CORE");
	draw_bar(stage->canvas, core_bar, core_bar.width * boss->health / boss->full_health,
	         shades);
	pen.color = steel.middle;
	canvas_print(stage->canvas, pen, hull_bar.x - 2, hull_bar.y - 1, "HULL");
	draw_bar(stage->canvas, hull_bar,
	         hull_bar.width * hull->area / max_int(hull->first_area, 1), steel);
}

void invaders_arcade_draw_gauges(const struct stage *stage)
{
	int y = stage->origin.y + stage->ground + 5;

	draw_chain(stage, y);
	campaign_draw_gauge(&stage->campaign,
	                    (struct point){(stage->width - FEVER_GAUGE_WIDTH) / 2, y - 1});
	draw_weapon(stage, y);
	draw_health(stage);
}
