/* Follows a boss's hull as it is eaten, for its glowing edges and the pieces that fall. */
#include <string.h>

#include "boss.h"
#include "view.h"

static bool is_eaten(const struct hull_view *view, int x, int y)
{
	return x >= 0 && y >= 0 && x < HULL_WIDTH && y < HULL_HEIGHT &&
	       view->pixels[y][x] == HULL_EATEN;
}

static struct wreck *start_wreck(struct hull_view *view, const struct boss *boss)
{
	struct wreck *wreck = &view->wrecks[view->next_wreck];

	view->next_wreck = (view->next_wreck + 1) % MAX_WRECKS;
	wreck->ticks_left = WRECK_TICKS;
	wreck->sprite = design_of(boss)->hull;
	wreck->corner = hull_corner(boss);
	return wreck;
}

/* What has gone since the last look goes to `wreck`, unless that is NULL. */
static void read_pixels(struct hull_view *view, const struct boss *boss, struct wreck *wreck)
{
	view->area = 0;
	for (int y = 0; y < HULL_HEIGHT; y++) {
		uint64_t solid = 0;

		for (int x = 0; x < HULL_WIDTH; x++, solid >>= 1) {
			if (x % MASK_VALUE_SIZE == 0 && boss->phase != BOSS_ABSENT)
				solid = invaders_hull_row(&boss->hull, x, y);

			uint8_t *pixel = &view->pixels[y][x];
			bool was = *pixel >= HULL_WHOLE, is = solid & 1;

			view->area += is;
			if (is != was)
				*pixel = is ? HULL_WHOLE : HULL_EATEN;
			if (wreck)
				wreck->pixels[y][x] = was && !is;
		}
	}
}

static void find_edges(struct hull_view *view, int tick)
{
	for (int y = 0; y < HULL_HEIGHT; y++) {
		for (int x = 0; x < HULL_WIDTH; x++) {
			if (view->pixels[y][x] < HULL_WHOLE)
				continue;

			bool edge = is_eaten(view, x - 1, y) || is_eaten(view, x + 1, y) ||
			            is_eaten(view, x, y - 1) || is_eaten(view, x, y + 1);

			if (edge && view->pixels[y][x] == HULL_WHOLE)
				view->bared_at[y][x] = (uint16_t)tick;
			view->pixels[y][x] = edge ? HULL_EDGE : HULL_WHOLE;
		}
	}
}

static bool has_changed(const struct hull_view *view, const struct hull *hull)
{
	for (int i = 0; i < HULL_TILES; i++) {
		int count = mask_count(&hull->tiles[i]);

		if (mask_count(&view->seen.tiles[i]) != count ||
		    mask_shared_area(&view->seen.tiles[i], &hull->tiles[i], 0, 0) != count)
			return true;
	}
	return false;
}

void invaders_arcade_follow_hull(struct view *view, const struct invaders_arcade *game)
{
	struct hull_view *hull = &view->hull;
	const struct boss *boss = &game->boss;
	bool is_new = view->wave != game->wave;
	bool killed = happened_within(view, EVENT_BOSS_KILLED, 1);
	bool sheds = killed || happened_within(view, EVENT_HULL_SEVERED, 1);

	for (int i = 0; i < MAX_WRECKS; i++)
		tick_down(&hull->wrecks[i].ticks_left);
	if (is_new)
		memset(hull->pixels, HULL_NEVER, sizeof(hull->pixels));
	if (!killed && (boss->phase == BOSS_ABSENT || !(is_new || has_changed(hull, &boss->hull))))
		return;
	hull->seen = boss->hull;
	read_pixels(hull, boss, sheds ? start_wreck(hull, boss) : NULL);
	find_edges(hull, view->tick);
	if (is_new)
		hull->first_area = hull->area;
}
