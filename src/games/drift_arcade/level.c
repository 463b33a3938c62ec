#include "level.h"

#define TICKS_PER_FRAME 6

struct pose drift_prize_pose(const struct level *level, int index)
{
	const struct prize *prize = &level->prizes[index];
	int sprite = prize->kind == PRIZE_GEM ? SPRITE_GEM : SPRITE_STAR;
	int frame = level->clock / TICKS_PER_FRAME + 3 * index;

	if (prize->kind == PRIZE_PICKUP)
		return (struct pose){SPRITE_PICKUP, (int)prize->power, prize->at};
	return (struct pose){sprite, frame % drift_arcade_sprites[sprite].frames, prize->at};
}

bool drift_reaches_prize(const struct level *level, int index, struct pose zone,
                         const struct game_masks *masks)
{
	struct point contact;

	return prize_is_shown(level, &level->prizes[index]) &&
	       (drift_same_point(zone.at, level->prizes[index].at) ||
	        drift_poses_touch(zone, drift_prize_pose(level, index), masks, &contact));
}

int drift_prizes_needed(const struct level *level)
{
	int count = 0;

	for (int i = 0; i < level->prize_count; i++)
		count += level->prizes[i].needed && !level->prizes[i].taken;
	return count;
}

bool drift_level_touches(const struct level *level, struct pose body,
                         const struct game_masks *masks, struct point *contact)
{
	for (int i = 0; i < level->hazard_count; i++)
		if (level->hazards[i].kind != HAZARD_NONE &&
		    drift_poses_touch(body, drift_hazard_pose(&level->hazards[i], level->clock),
		                      masks, contact))
			return true;
	return drift_terrain_touches(&level->terrain, pose_mask(body, masks), pose_box(body),
	                             contact);
}

struct rect drift_stretches_under(const struct level *level, struct rect box)
{
	box = rect_intersect(box, (struct rect){0, 0, level->width, level->height});
	if (rect_is_empty(box))
		return (struct rect){0};

	int left = box.x / STRETCH_SIZE;
	int top = box.y / STRETCH_SIZE;

	return (struct rect){left, top, (box.x + box.width - 1) / STRETCH_SIZE - left + 1,
	                     (box.y + box.height - 1) / STRETCH_SIZE - top + 1};
}
