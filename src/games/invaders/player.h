/*
 * The simulated player of every mode of Invaders. A mode describes its screen as a sight: things
 * to shoot, to dodge and to catch, each with the motion that an eye would see. The player knows
 * nothing else of the rules, and expects everything to go on in a straight line.
 */
#pragma once

#include "body.h"
#include "coinop/game/skill.h"

enum {
	SIGHT_MAX_TARGETS = 64,
	SIGHT_MAX_THREATS = 64,
	SIGHT_MAX_SHIELDS = 4,
	PLAYER_MAX_CLAIMS = 3,
	DODGE_COUNT = 13,
};

/* In units, and units a tick. */
struct seen {
	int tag; /* the same for as long as the thing is on the screen */
	struct point at, velocity;
	struct point reach; /* half its size */
	int appeal;         /* of a target: how much further the player would go for it */
	bool tough;         /* a target that one shot will not finish */
};

struct seen_ship {
	bool alive;
	int x;
	int shots;   /* in flight */
	bool sprays; /* it has a weapon that is best held down */
};

struct sight {
	int width;
	int ship_y, ship_speed, shot_speed, most_shots;
	struct seen_ship ships[SEAT_COUNT];

	int shield_count;
	struct {
		int left;         /* in pixels */
		uint32_t columns; /* a bit for each that still has a solid pixel */
	} shields[SIGHT_MAX_SHIELDS];

	bool has_prize;
	struct seen prize;
	int target_count, threat_count;
	struct seen targets[SIGHT_MAX_TARGETS], threats[SIGHT_MAX_THREATS];
};

/* The stretch of the ship's row that a threat will cross, and in which ticks from now. */
struct crossing {
	int left, right;
	int from_tick, to_tick;
};

/* A ship, and the threats that its player has noticed. */
struct danger {
	int x, speed, field_width;
	int room;      /* that it wants between its centre and a threat */
	int most_risk; /* that one threat counts for */
	int count;
	struct crossing crossings[SIGHT_MAX_THREATS];
};

struct player_memory {
	uint64_t blind_spots; /* seeds which threats it overlooks */
	int goal;
	int target_tag;
	bool means_to_fire;
	int slack;        /* how near to the goal it must be to fire */
	int flight_ticks; /* of the shot that it means to fire */

	/* Targets that it has shot at, and leaves alone until it has seen the outcome. */
	struct {
		int tag;
		int64_t until_tick;
	} claims[PLAYER_MAX_CLAIMS];
	int next_claim;
};

static inline void sight_add_target(struct sight *sight, struct seen target)
{
	if (sight->target_count < SIGHT_MAX_TARGETS)
		sight->targets[sight->target_count++] = target;
}

static inline void sight_add_threat(struct sight *sight, struct seen threat)
{
	if (sight->threat_count < SIGHT_MAX_THREATS)
		sight->threats[sight->threat_count++] = threat;
}

void invaders_sight_add_shield(struct sight *sight, struct body shield);

/* The wish if that is safe, or else the safest of some steps aside, which are in pixels. */
int invaders_safest_near(const struct danger *danger, int wish, const int dodges[DODGE_COUNT]);

uint8_t invaders_decide(void *memory, const struct player_senses *senses);
