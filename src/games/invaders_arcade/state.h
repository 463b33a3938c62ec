/*
 * The state of Invaders Arcade and Duo; docs/invaders-arcade.md tells the rules in words.
 *
 * The field is the whole of game_area(). Positions are centres in the units of body.h, and
 * velocities are units a tick. Things move one after another, a pixel at a time, and look for what
 * they touch after every step, so nothing passes through anything at any speed.
 */
#pragma once

#include "coinop/base/rng.h"
#include "games/campaign/campaign.h"
#include "hull.h"
#include "motion.h"
#include "sprites.h"

enum {
	MAX_ALIENS = 60,
	MAX_SHOTS = 24,
	MAX_BOMBS = 48,
	MAX_SHOCKWAVES = 8,
	MAX_CAPSULES = 4,
	MAX_SHIELDS = 4,
	GROUND_DEPTH = 14, /* pixels of the field that are below the ground line */
};

enum species {
	SPECIES_CROAKER,
	SPECIES_JELLY,
	SPECIES_FRY, /* half of a jelly */
	SPECIES_FLITTER,
	SPECIES_GAZER,
	SPECIES_MOTH,
	SPECIES_BEETLE,
	SPECIES_GRUB, /* a beetle without its shell */
	SPECIES_PUFFER,
	SPECIES_OVERLORD,
	SPECIES_PHANTOM,
	SPECIES_LANCER,
	SPECIES_HULK,
	SPECIES_COUNT,
};

enum bomb_kind {
	BOMB_NONE,
	BOMB_PLAIN,
	BOMB_AIMED,
	BOMB_WAVY,
	BOMB_FIRE,
	BOMB_CLUSTER,
	BOMB_SEEKER,
	BOMB_LANCE,
	BOMB_FLAME, /* what a fire bomb leaves on the ground */
};

enum weapon {
	WEAPON_CANNON,
	WEAPON_RAPID,
	WEAPON_SPREAD,
	WEAPON_DRILL,
	WEAPON_COUNT,
};

/* What is different in a daily challenge. */
enum twist {
	TWIST_NONE,
	TWIST_NO_SHIELDS,
	TWIST_SAUCERS,
	TWIST_HAIL,
	TWIST_PUFFERS,
	TWIST_DIVERS,
	TWIST_FEVER,
	TWIST_WIND,
	TWIST_HULKS,
	TWIST_COUNT,
};

/* In the campaign's order: the left way and the right of each fork. */
enum upgrade {
	UPGRADE_WINGMAN,
	UPGRADE_PIERCING,
	UPGRADE_FLAK,
	UPGRADE_THRUSTERS,
	UPGRADE_BARRIER,
	UPGRADE_ARSENAL,
};

/* An event's place is in field pixels. */
enum arcade_event {
	EVENT_SHOT_FIRED, /* the value is the weapon */
	EVENT_SHOT_DEFLECTED,
	EVENT_BOMB_DROPPED, /* the value is its kind */
	EVENT_BOMB_BURST,
	EVENT_GRAZE,
	EVENT_FIRE_STARTED,
	EVENT_LANCE_THROWN,
	EVENT_SHIELD_HIT,
	EVENT_DIVE_BEGUN,
	EVENT_SHELL_BROKEN,
	EVENT_ALIEN_KILLED, /* the value is its species */
	EVENT_SHOCKWAVE,
	EVENT_FRENZY_BEGUN,
	EVENT_REINFORCED,
	EVENT_SAUCER_KILLED,
	EVENT_WEAPON_TAKEN, /* the value is the weapon */
	EVENT_WEAPON_SPENT,
	EVENT_SCORED, /* the value is the points */
	EVENT_MULTIPLIER_RAISED,
	EVENT_MULTIPLIER_CUT,
	EVENT_HULL_BITTEN,
	EVENT_HULL_SEVERED,
	EVENT_GUN_DESTROYED,
	EVENT_CORE_HIT,
	EVENT_HULL_REGROWN,
	EVENT_BOSS_BREAKING,
	EVENT_BOSS_KILLED,
	EVENT_BARRIER_BROKEN,
	EVENT_SHIP_KILLED,
	EVENT_SHIP_RETURNED,
	EVENT_LANDED,
	EVENT_EXTRA_LIFE,
	EVENT_RESCUED,
	EVENT_WAVE_CLEARED,
	EVENT_COUNT,
};

struct ship {
	bool alive;
	int x;
	int absent_ticks; /* until it may return */
	int protected_ticks;
	int still_ticks; /* since it last moved */
	int reload_ticks;
	bool fire_held;
	enum weapon weapon;
	int weapon_ticks;
};

struct shot {
	bool flying;
	int seat;
	enum weapon weapon;
	struct point at, velocity;
	int bites;   /* that it has taken out of a hull, or invaders that it has pierced */
	bool escort; /* a wingman fired it */
};

struct bomb {
	enum bomb_kind kind;
	int serial;
	struct point at, velocity;
	int age_ticks;
	bool grazed;
};

enum flight {
	FLIGHT_NONE,    /* dead, or never there */
	FLIGHT_WAITING, /* off the screen, for its turn to enter */
	FLIGHT_JOINING, /* along its curve to its place in the formation */
	FLIGHT_FORMATION,
	FLIGHT_DIVING,
	FLIGHT_SINKING, /* fry */
	FLIGHT_PASSING, /* along its curve and away, in the bonus stage */
	FLIGHT_FRANTIC, /* the last of its wave */
};

struct alien {
	enum flight flight;
	enum species species;
	int row, column;
	int guard; /* 1 + the index of the overlord beside it, or 0 */
	struct point at, velocity;
	struct point curve[CURVE_POINTS];
	int ticks;        /* of this flight; below 0 while it waits */
	int charge_ticks; /* until it drops its bomb */
	int wounds;       /* of a hulk */
};

struct formation {
	struct point at; /* the middle of its top */
	int heading;     /* 1 for right, -1 for left */
	int drop_due;    /* grows all the time, and is taken at the next turn */
	int drop_left;
	int bomb_ticks, dive_ticks; /* until the next */
	bool has_bombed;
};

struct shockwave {
	struct point at;
	int ticks_left;
};

struct saucer {
	int heading; /* 0 while there is none */
	struct point at, velocity;
	int due_ticks;
	int visits; /* in this wave */
};

struct capsule {
	enum weapon weapon; /* the cannon for no capsule */
	struct point at;
};

enum boss_phase {
	BOSS_ABSENT,
	BOSS_ARRIVING,
	BOSS_FIGHTING,
	BOSS_RETREATING, /* after a landing */
	BOSS_DYING,
};

struct boss {
	enum boss_phase phase;
	int design;
	struct point at, velocity;
	int ticks; /* since it came, or since it began to die */
	int sway_angle;
	int stunned_ticks; /* after a hit, in which the core takes no more harm */
	int health, full_health;
	int attack, attack_ticks; /* the next in its pattern, and the wait for it */
	unsigned guns_scored;     /* a bit for each */
	int bites;
	struct hull hull;
};

/* Cannon shots that were not stopped by a shield or a bubble. */
struct marksmanship {
	int shots, hits;
};

struct invaders_arcade {
	enum difficulty difficulty;
	enum layout layout;
	enum twist twist;
	int seats;
	int width, ground; /* in units */

	struct campaign campaign;
	struct rng rng;
	int64_t score;
	int wave, lives;
	bool turn_ended;
	bool barrier; /* it is up */

	int multiplier, meter; /* the meter counts hits towards the next multiplier */
	int chain, best_chain;
	int kills, bosses_killed, rescues;
	struct marksmanship in_game, in_wave;
	int game_hits[SEAT_COUNT], wave_hits[SEAT_COUNT]; /* with any weapon */

	int wave_ticks;
	int wave_kills, wave_size;
	int reserves;    /* flights still to come */
	int tally_ticks; /* from a wave's end until the next begins */
	int tally_bonus;
	int ceasefire_ticks;
	int next_serial;

	struct ship ships[SEAT_COUNT];
	struct shot shots[MAX_SHOTS];
	struct formation formation;
	struct alien aliens[MAX_ALIENS];
	struct bomb bombs[MAX_BOMBS];
	struct shockwave shockwaves[MAX_SHOCKWAVES];
	struct saucer saucer;
	struct capsule capsules[MAX_CAPSULES];
	struct mask shields[MAX_SHIELDS];
	struct boss boss;
};

/* What every rule needs during a tick. */
struct arena {
	struct invaders_arcade *game;
	const struct game_masks *masks;
	struct game_events *events;
};

static inline bool has_upgrade(const struct invaders_arcade *game, enum upgrade upgrade)
{
	return campaign_has(&game->campaign, (int)upgrade);
}

static inline int ship_y(const struct invaders_arcade *game)
{
	return game->ground - SHIP_HEIGHT * PIXEL / 2;
}

/* A landscape height or vertical speed, stretched so that a fall takes as long in portrait. */
static inline int upright(const struct invaders_arcade *game, int amount)
{
	return game->layout == LAYOUT_PORTRAIT ? amount * 29 / 20 : amount;
}

/* Whatever reaches down to this has landed. */
static inline int landing_y(const struct invaders_arcade *game)
{
	return game->ground - SHIP_HEIGHT * PIXEL;
}

static inline struct body sprite_body(const struct arena *arena, enum invaders_sprite sprite,
                                      int frame, struct point at)
{
	return body_at(&arena->masks->of[sprite][frame], at);
}

static inline void arena_emit(struct arena *arena, enum arcade_event kind, struct point at,
                              int value)
{
	struct point pixel = pixel_of(at);

	game_emit(arena->events, (int)kind, pixel.x, pixel.y, value);
}
