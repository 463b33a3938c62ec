#include "collision.h"

#include <stdlib.h>

/* The orb's centre counts as solid here and for stars, so that any theme's orb can be played. */
static bool touches_wall(const struct mask *mask, struct point orb, struct point corner,
                         struct point *contact)
{
	struct point far = {corner.x + mask->width - 1, corner.y + mask->height - 1};

	if (drift_in_field(corner) && drift_in_field(far))
		return false;
	for (int y = 0; y < mask->height; y++) {
		for (int x = 0; x < mask->width; x++) {
			*contact = (struct point){corner.x + x, corner.y + y};
			if (!drift_in_field(*contact) &&
			    (mask_get(mask, x, y) || drift_same_point(*contact, orb)))
				return true;
		}
	}
	return false;
}

bool drift_touches_obstacle(const struct drift_level *level, const struct game_masks *masks,
                            struct point orb, struct point *contact)
{
	const struct mask *mask = masks->of[level->pace.orb];
	struct point corner = drift_top_left(level->pace.orb, orb);

	for (int i = 0; i < level->rock_count; i++) {
		const struct drift_rock *rock = &level->rocks[i];
		struct point at =
			drift_top_left(rock->sprite, drift_rock_center(rock, level->clock));

		if (mask_contact_at(mask, corner, drift_rock_mask(rock, masks), at, contact))
			return true;
	}
	return touches_wall(mask, orb, corner, contact);
}

bool drift_touches_star(const struct drift_level *level, const struct game_masks *masks,
                        struct point orb, int index)
{
	const struct mask *star =
		&masks->of[DRIFT_SPRITE_STAR][drift_star_frame(index, level->clock)];
	struct point corner = drift_top_left(level->pace.orb, orb);
	struct point at = drift_top_left(DRIFT_SPRITE_STAR, level->stars[index].at);

	return drift_same_point(orb, level->stars[index].at) ||
	       mask_overlaps(masks->of[level->pace.orb], star, at.x - corner.x, at.y - corner.y);
}

/* The gap between two pixels is measured from edge to edge: neighbours have none. */
static bool within_graze(int dx, int dy)
{
	int gap_x = max_int(abs(dx) - 1, 0);
	int gap_y = max_int(abs(dy) - 1, 0);

	return gap_x * gap_x + gap_y * gap_y <= DRIFT_GRAZE_GAP * DRIFT_GRAZE_GAP;
}

/* Nudging the orb's own mask every way stands in for a grown one, so it follows any theme. */
uint64_t drift_stretches_near(const struct drift_level *level, const struct game_masks *masks,
                              struct point orb, int index, struct point *spot)
{
	const struct drift_rock *rock = &level->rocks[index];
	struct point center = drift_rock_center(rock, level->clock);
	struct point at = drift_top_left(rock->sprite, center);
	struct point corner = drift_top_left(level->pace.orb, orb);
	int nudge = DRIFT_GRAZE_GAP + 1;
	int reach = (drift_size_of(rock->sprite) + drift_size_of(level->pace.orb)) / 2 + nudge;
	uint64_t stretches = 0;

	if (!points_within(center, orb, reach))
		return 0;
	for (int dy = -nudge; dy <= nudge; dy++) {
		for (int dx = -nudge; dx <= nudge; dx++) {
			struct point pixel;

			if (within_graze(dx, dy) &&
			    mask_first_contact(drift_rock_mask(rock, masks),
			                       masks->of[level->pace.orb], corner.x + dx - at.x,
			                       corner.y + dy - at.y, &pixel)) {
				stretches |= drift_stretch_bit(pixel);
				*spot = point_add(at, pixel);
			}
		}
	}
	return stretches;
}
