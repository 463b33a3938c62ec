#include "graze.h"

#include <string.h>

#include "score.h"

#define CLOSE_CHARGE 2

/* Rock in the square, and open field in it or next to it. Beyond a wall is not open. */
static bool has_rim(const struct level *level, int column, int row)
{
	struct rect square = {column * STRETCH_SIZE, row * STRETCH_SIZE, STRETCH_SIZE,
	                      STRETCH_SIZE};
	struct rect around = rect_intersect(rect_grow(square, 1),
	                                    (struct rect){0, 0, level->width, level->height});
	uint32_t rock = 0;
	uint32_t open = 0;

	for (int y = around.y; y < around.y + around.height; y++) {
		uint32_t bits = drift_terrain_row(&level->terrain, around.x, y);

		open |= ~bits & ((1u << around.width) - 1);
		if (y >= square.y && y < square.y + STRETCH_SIZE)
			rock |= bits >> (square.x - around.x) & STRETCH_BITS;
	}
	return rock && open;
}

void drift_find_rims(struct level *level)
{
	memset(level->stretches, STRETCH_NONE, sizeof(level->stretches));
	for (int i = 0; i < level->rock_count; i++) {
		struct rect part = drift_stretches_under(level, pose_box(level->rocks[i].pose));

		for (int row = part.y; row < part.y + part.height; row++) {
			for (int column = part.x; column < part.x + part.width; column++) {
				if (level->stretches[row][column] || !has_rim(level, column, row))
					continue;
				level->stretches[row][column] = STRETCH_BARE;
				level->owners[row][column] = (uint8_t)i;
				level->rocks[i].stretches++;
			}
		}
	}
}

bool drift_zone_covers(const struct arena *arena, enum zone zone, int column, int row)
{
	struct pose pose = zone_pose(arena->game, zone);
	struct rect box = pose_box(pose);
	struct rect part =
		rect_intersect(box, (struct rect){column * STRETCH_SIZE, row * STRETCH_SIZE,
	                                          STRETCH_SIZE, STRETCH_SIZE});

	for (int y = part.y; y < part.y + part.height; y++)
		if (drift_terrain_row(&arena->game->level.terrain, part.x, y) &
		    mask_row(pose_mask(pose, arena->masks), y - box.y) >> (part.x - box.x) &
		    ((1u << part.width) - 1))
			return true;
	return false;
}

static void pay_graze(const struct arena *arena, bool close, struct point at, int factor)
{
	drift_score_graze(arena, close ? EVENT_CLOSE : EVENT_GRAZE, at,
	                  factor * (close ? CLOSE_POINTS : GRAZE_POINTS), close ? CLOSE_CHARGE : 1);
	arena->game->totals.close_grazes += close;
}

static void burst(const struct arena *arena, int index)
{
	struct level *level = &arena->game->level;
	struct rock *rock = &level->rocks[index];

	rock->burst = true;
	drift_terrain_apply(&level->terrain, mask_erase, pose_mask(rock->pose, arena->masks),
	                    pose_box(rock->pose));
	for (int row = 0; row < STRETCH_ROWS; row++)
		for (int column = 0; column < STRETCH_COLUMNS; column++)
			if (level->owners[row][column] == index &&
			    level->stretches[row][column] != STRETCH_DRILLED)
				level->stretches[row][column] = STRETCH_NONE;
	drift_score_burst(arena, rock);
}

void drift_count_stretch(const struct arena *arena, int column, int row)
{
	int index = arena->game->level.owners[row][column];
	struct rock *rock = &arena->game->level.rocks[index];

	if (++rock->grazed * 100 >= rock->stretches * arena->game->level.pace.burst_percent &&
	    !rock->anchored)
		burst(arena, index);
}

static void graze_stretch(const struct arena *arena, int column, int row)
{
	uint8_t *stretch = &arena->game->level.stretches[row][column];

	if (*stretch == STRETCH_BARE && drift_zone_covers(arena, ZONE_GRAZE, column, row)) {
		*stretch = STRETCH_GRAZED;
		pay_graze(arena, false, stretch_center(column, row), 1);
		drift_count_stretch(arena, column, row);
	}
	if (*stretch == STRETCH_GRAZED && drift_zone_covers(arena, ZONE_CLOSE, column, row)) {
		*stretch = STRETCH_CLOSE;
		pay_graze(arena, true, stretch_center(column, row), 1);
	}
}

static void graze_hazard(const struct arena *arena, struct hazard *hazard)
{
	struct drift_arcade *game = arena->game;
	struct point spot;

	if (hazard->kind == HAZARD_NONE || game->level.clock - hazard->paid_at < HAZARD_PAY_TICKS ||
	    hazard->payouts == HAZARD_PAYOUTS ||
	    (hazard->kind == HAZARD_COMET && game->level.clock <= hazard->epoch))
		return;

	struct pose pose = drift_hazard_pose(hazard, game->level.clock);

	if (!drift_poses_touch(zone_pose(game, ZONE_GRAZE), pose, arena->masks, &spot))
		return;

	/* An open gate lies hidden under its bulkhead. */
	if (hazard->kind == HAZARD_GATE && drift_same_point(pose.at, hazard->home.at))
		return;

	struct point closest = spot;
	bool close = drift_poses_touch(zone_pose(game, ZONE_CLOSE), pose, arena->masks, &closest);

	hazard->paid_at = game->level.clock;
	if (game->campaign.on)
		hazard->payouts++;
	pay_graze(arena, close, close ? closest : spot, 2);
}

void drift_graze(const struct arena *arena)
{
	struct level *level = &arena->game->level;
	struct rect part =
		drift_stretches_under(level, pose_box(zone_pose(arena->game, ZONE_GRAZE)));

	for (int row = part.y; row < part.y + part.height; row++)
		for (int column = part.x; column < part.x + part.width; column++)
			if (level->stretches[row][column] != STRETCH_NONE)
				graze_stretch(arena, column, row);
	for (int i = 0; i < level->hazard_count; i++)
		graze_hazard(arena, &level->hazards[i]);
}
