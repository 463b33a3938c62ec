#include "sprites.h"

#include "games/campaign/campaign.h"

#define STONES (MINERAL_COUNT * STONES_PER_MINERAL)

const struct sprite_spec drift_arcade_sprites[SPRITE_COUNT] = {
	[GAME_SPRITE_LOGO] = {"drift/logo.png", 150, 48, 1, false},
	[GAME_SPRITE_LIFE] = {"drift/life.png", 10, 10, 1, false},
	[SPRITE_ORB] = {"drift-arcade/orb.png", 16, 16, 2, true},
	[SPRITE_ZONE] = {"drift-arcade/zone.png", 38, 38, ZONE_COUNT, true},
	[SPRITE_DRILL] = {"drift-arcade/drill.png", 32, 32, 4, true},
	[SPRITE_STAR] = {"drift/star.png", 13, 13, 8, true},
	[SPRITE_GEM] = {"drift-arcade/gem.png", 13, 13, 8, true},
	[SPRITE_PICKUP] = {"drift-arcade/pickup.png", 17, 17, 2, true},
	[SPRITE_PEBBLE] = {"drift-arcade/pebble.png", 22, 22, STONES, true},
	[SPRITE_ROCK] = {"drift-arcade/rock.png", 36, 36, STONES, true},
	[SPRITE_CRAG] = {"drift-arcade/crag.png", 56, 56, STONES, true},
	[SPRITE_PLANET] = {"drift-arcade/planet.png", 56, 56, 3, true},
	[SPRITE_COVE] = {"drift-arcade/cove.png", 76, 76, 8, true},
	[SPRITE_BLOCK] = {"drift-arcade/block.png", 24, 24, 3, true},
	[SPRITE_GATE] = {"drift-arcade/gate.png", 40, 40, 4, true},
	[SPRITE_MILL] = {"drift-arcade/mill.png", 64, 64, 32, true},
	[SPRITE_ROTOR] = {"drift-arcade/rotor.png", 112, 112, 36, true},
	[SPRITE_WHEEL] = {"drift-arcade/wheel.png", 80, 80, 48, true},
	[SPRITE_MOON] = {"drift-arcade/moon.png", 18, 18, 4, true},
	[SPRITE_COMET] = {"drift-arcade/comet.png", 14, 14, 4, true},
	[SPRITE_SKY] = {"drift-arcade/sky.png", 314, 268, SKY_COUNT, false},
	[SPRITE_SUN] = {"drift-arcade/sun.png", 56, 56, 1, true},
	[SPRITE_RIVAL] = {"drift-arcade/rival.png", 16, 16, 1, true},
	[SPRITE_WAY] = {"drift-arcade/way.png", 136, 70, UPGRADE_COUNT, false},
};

bool drift_poses_touch(struct pose a, struct pose b, const struct game_masks *masks,
                       struct point *contact)
{
	struct rect box_a = pose_box(a);
	struct rect box_b = pose_box(b);

	return !rect_is_empty(rect_intersect(box_a, box_b)) &&
	       mask_contact_at(pose_mask(a, masks), (struct point){box_a.x, box_a.y},
	                       pose_mask(b, masks), (struct point){box_b.x, box_b.y}, contact);
}
