/* Draws a boss: the picture's colours wherever its hull is left, molten along fresh wounds. */
#include "boss.h"
#include "draw.h"

enum {
	FLASH_TICKS = 3,
	WARNING_TICKS = 24,
};

static uint32_t darkened(uint32_t color)
{
	return (color & COLOR_WHITE) - (color >> 2 & 0x3f3f3f);
}

/* Half way to white. */
static uint32_t brightened(uint32_t color)
{
	return (color >> 1 & 0x7f7f7f) + 0x808080;
}

static uint32_t edge_color(int age_ticks)
{
	static const uint32_t cooling[] = {COLOR_WHITE,    COLOR_YELLOW_3, COLOR_YELLOW_2,
	                                   COLOR_ORANGE_3, COLOR_ORANGE_2, COLOR_ORANGE_2,
	                                   COLOR_ORANGE_1};

	return cooling[min_int(age_ticks * ARRAY_LEN(cooling) / GLOW_TICKS,
	                       ARRAY_LEN(cooling) - 1)];
}

/* The part of a hull at `corner` that is inside the clip, in the hull's own pixels. */
static struct rect visible_part(const struct canvas *canvas, struct point corner)
{
	return rect_intersect((struct rect){0, 0, HULL_WIDTH, HULL_HEIGHT},
	                      rect_move(canvas->clip, (struct point){-corner.x, -corner.y}));
}

static void draw_hull(const struct stage *stage, bool flashing)
{
	const struct boss *boss = &stage->game->boss;
	const struct hull_view *view = &stage->view->hull;
	const uint32_t *colors = stage->art->sprites[design_of(boss)->hull].pixels;
	struct point corner = point_add(stage->origin, hull_corner(boss));
	struct rect part = visible_part(stage->canvas, corner);

	for (int y = part.y; y < part.y + part.height; y++) {
		uint32_t *row = canvas_row(stage->canvas, corner.y + y);

		for (int x = part.x; x < part.x + part.width; x++) {
			uint32_t color = colors[y * HULL_WIDTH + x] & COLOR_WHITE;

			if (view->pixels[y][x] == HULL_WHOLE)
				row[corner.x + x] = flashing ? brightened(color) : color;
			else if (view->pixels[y][x] == HULL_EDGE)
				row[corner.x + x] = palette_color(edge_color(
					(uint16_t)(stage->view->tick - view->bared_at[y][x])));
		}
	}
}

/* It falls ever faster, dimmed to show that it is harmless, and crumbles to nothing. */
static void draw_wreck(const struct stage *stage, const struct wreck *wreck)
{
	const uint32_t *colors = stage->art->sprites[wreck->sprite].pixels;
	int age = WRECK_TICKS - wreck->ticks_left;
	struct point corner = point_add(stage->origin, wreck->corner);

	corner.y += age * age / 36;

	struct rect part = visible_part(stage->canvas, corner);

	for (int y = part.y; y < part.y + part.height; y++) {
		uint32_t *row = canvas_row(stage->canvas, corner.y + y);

		for (int x = part.x; x < part.x + part.width; x++) {
			int crumbles_at =
				(x / 2 * 7 + y / 2 * 13 + x / 2 * (y / 2)) % (WRECK_TICKS / 2);

			if (wreck->pixels[y][x] && wreck->ticks_left > crumbles_at)
				row[corner.x + x] = darkened(colors[y * HULL_WIDTH + x]);
		}
	}
}

static void draw_warning(const struct stage *stage)
{
	const struct boss *boss = &stage->game->boss;
	int gun = design_of(boss)->pattern[boss->attack].gun;

	if (boss->phase == BOSS_FIGHTING && stage->game->ceasefire_ticks == 0 &&
	    boss->attack_ticks < WARNING_TICKS && invaders_arcade_gun_works(boss, gun))
		invaders_arcade_draw_spark(stage, gun_centre(boss, gun),
		                           (gun == FROM_CORE ? 9 : 3) +
		                                   (WARNING_TICKS - boss->attack_ticks) / 4,
		                           COLOR_WHITE);
}

void invaders_arcade_draw_boss(const struct stage *stage)
{
	const struct boss *boss = &stage->game->boss;
	struct point core = gun_centre(boss, FROM_CORE);
	bool flashing = happened_within(stage->view, EVENT_CORE_HIT, FLASH_TICKS);

	for (int i = 0; i < MAX_WRECKS; i++)
		if (stage->view->hull.wrecks[i].ticks_left > 0)
			draw_wreck(stage, &stage->view->hull.wrecks[i]);
	if (boss->phase == BOSS_ABSENT)
		return;

	if (flashing)
		stage_silhouette(stage, SPRITE_CORE, core_frame(stage->game), core, COLOR_WHITE);
	else
		stage_sprite(stage, SPRITE_CORE, core_frame(stage->game), core);
	draw_hull(stage, flashing);
	draw_warning(stage);
}
