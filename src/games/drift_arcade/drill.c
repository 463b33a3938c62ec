/* The drill: while it lasts, the orb cuts tunnels through rock and smashes what moves. */
#include "graze.h"
#include "rules.h"
#include "score.h"

/* A speck that is too small to see must not kill, so rock under three pixels thick crumbles. */
static void crumble(struct terrain *terrain, struct point center)
{
	enum {
		SIZE = TILE_SIZE,
		BORDER = 2
	};
	struct rect box = {center.x - SIZE / 2, center.y - SIZE / 2, SIZE, SIZE};
	uint64_t rock[SIZE + 2 * BORDER];
	uint64_t thick[SIZE + 2 * BORDER] = {0};
	struct mask crumbs;

	for (int i = 0; i < ARRAY_LEN(rock); i++) {
		int y = box.y - BORDER + i;

		rock[i] = drift_terrain_row(terrain, box.x - BORDER, y) |
		          (uint64_t)drift_terrain_row(terrain, box.x - BORDER + SIZE, y) << SIZE;
	}
	for (int i = 1; i < ARRAY_LEN(rock) - 1; i++) {
		uint64_t core = rock[i - 1] & rock[i] & rock[i + 1];

		core &= core << 1 & core >> 1;
		for (int near = i - 1; near <= i + 1; near++)
			thick[near] |= core | core << 1 | core >> 1;
	}
	mask_init(&crumbs, SIZE, SIZE);
	for (int y = 0; y < SIZE; y++)
		for (uint64_t thin = (rock[y + BORDER] & ~thick[y + BORDER]) >> BORDER; thin;
		     thin &= thin - 1)
			mask_set(&crumbs, __builtin_ctzll(thin), y, true);
	drift_terrain_apply(terrain, mask_erase, &crumbs, box);
}

static void drill_stretch(const struct arena *arena, int column, int row)
{
	uint8_t *stretch = &arena->game->level.stretches[row][column];
	bool bare = *stretch == STRETCH_BARE;

	if (*stretch == STRETCH_DRILLED || !drift_zone_covers(arena, ZONE_TUNNEL, column, row))
		return;
	*stretch = STRETCH_DRILLED;
	drift_score(arena, EVENT_CARVE, stretch_center(column, row), GRAZE_POINTS);
	drift_chain_extend(arena, 1);
	if (bare)
		drift_count_stretch(arena, column, row);
}

static void cut_tunnel(const struct arena *arena)
{
	struct level *level = &arena->game->level;
	struct pose tunnel = zone_pose(arena->game, ZONE_TUNNEL);
	struct rect box = pose_box(tunnel);
	struct rect part = drift_stretches_under(level, box);

	for (int row = part.y; row < part.y + part.height; row++)
		for (int column = part.x; column < part.x + part.width; column++)
			drill_stretch(arena, column, row);
	drift_terrain_apply(&level->terrain, mask_erase, pose_mask(tunnel, arena->masks), box);
	crumble(&level->terrain, tunnel.at);
	for (int i = 0; i < level->rock_count; i++)
		if (!rect_is_empty(rect_intersect(box, pose_box(level->rocks[i].pose))))
			level->rocks[i].drilled = true;
}

bool drift_drill(const struct arena *arena)
{
	struct level *level = &arena->game->level;
	struct pose tunnel = zone_pose(arena->game, ZONE_TUNNEL);
	struct point contact;
	bool busy = drift_terrain_touches(&level->terrain, pose_mask(tunnel, arena->masks),
	                                  pose_box(tunnel), &contact);

	if (busy)
		cut_tunnel(arena);
	for (int i = 0; i < level->hazard_count; i++) {
		if (drift_hazard_hits(&level->hazards[i], level->clock, orb_pose(arena->game),
		                      arena->masks, &contact)) {
			level->hazards[i].kind = HAZARD_NONE;
			drift_score(arena, EVENT_SMASH, contact, SMASH_POINTS);
			busy = true;
		}
	}
	return busy;
}
