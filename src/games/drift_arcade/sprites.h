/*
 * Drift Arcade's sprites. All that collides is square. The frames of a pebble, a rock and a crag
 * are three different stones of each mineral in turn.
 */
#pragma once

#include "games/drift/field.h"

#define STONES_PER_MINERAL 3
#define SKY_COUNT 12
#define ORB_RADIUS 8
#define ZONE_RADIUS 19

enum mineral {
	MINERAL_SLATE,
	MINERAL_CORAL,
	MINERAL_JADE,
	MINERAL_ICE,
	MINERAL_AMETHYST,
	MINERAL_RUST,
	MINERAL_QUARTZ,
	MINERAL_LAVA,
	MINERAL_EMERALD,
	MINERAL_COUNT,
};

/* The frames of SPRITE_ZONE: discs around the orb. */
enum zone {
	ZONE_GRAZE,
	ZONE_CLOSE,
	ZONE_CLOSE_SHRUNK,
	ZONE_TUNNEL, /* what the drill cuts away */
	ZONE_COUNT,
};

enum drift_sprite {
	SPRITE_ORB = GAME_SPRITE_OWN, /* whole, then shrunk */
	SPRITE_ZONE,
	SPRITE_DRILL,
	SPRITE_STAR,
	SPRITE_GEM,
	SPRITE_PICKUP,
	SPRITE_PEBBLE,
	SPRITE_ROCK,
	SPRITE_CRAG,
	SPRITE_PLANET,
	SPRITE_COVE, /* opens to the right, down, left and up: in coral, then in quartz */
	SPRITE_BLOCK,
	SPRITE_GATE, /* a leaf that closes to the right, down, left and up */
	SPRITE_MILL,
	SPRITE_ROTOR,
	SPRITE_WHEEL,
	SPRITE_MOON,
	SPRITE_COMET,
	SPRITE_SKY,
	SPRITE_SUN,
	SPRITE_RIVAL, /* the second orb of a duel */
	SPRITE_WAY,
	SPRITE_COUNT,
};

extern const struct sprite_spec drift_arcade_sprites[SPRITE_COUNT];

static inline int sprite_radius(int sprite)
{
	return drift_arcade_sprites[sprite].width / 2;
}

static inline struct rect pose_box(struct pose pose)
{
	int size = drift_arcade_sprites[pose.sprite].width;

	return (struct rect){pose.at.x - size / 2, pose.at.y - size / 2, size, size};
}

/* Whether they share a solid pixel. `contact` is then one such, in the field. */
bool drift_poses_touch(struct pose a, struct pose b, const struct game_masks *masks,
                       struct point *contact);
