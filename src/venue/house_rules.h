/* What the operator has decided: which games are offered, how they are set up, what they cost. */
#pragma once

#include "game/registry.h"
#include "hours.h"
#include "money.h"
#include "offers.h"

#define HOUSE_RULES_TEXT_SIZE 161

/* The PIN while none can be read. No digits match it. */
#define SERVICE_PIN_LOCKED "--------"

struct house_rules {
	struct game_list games; /* those on offer; never none */
	int lives;
	int difficulty;
	int options[GAMES_MAX][GAME_MAX_OPTIONS]; /* in the order of the registry */

	int free_play;
	int price;
	int slot_values[COIN_SLOT_COUNT];
	int continues;
	int attract_sound;
	int cocktail; /* player 2 sits opposite */

	struct hours open_hours; /* none for always */
	struct hours free_hours;
	char venue_name[HOUSE_RULES_TEXT_SIZE];
	char venue_message[HOUSE_RULES_TEXT_SIZE];

	struct offers offers;
	int currency;
	int venue_percent;   /* of the takings */
	bool share_is_unset; /* which is not the same as a share of 0 */

	/* With only a bad line to go by, the books must not take a default for the owner's word. */
	bool share_is_unreadable;
	bool terms_are_unreadable; /* the share or the currency */

	char service_pin[HOUSE_RULES_TEXT_SIZE]; /* 4 to 8 digits, or "" for none */
};

/* A currency as the ledger stores it, and back. One that is not known is shown as none. */
struct currency_code currency_code(int currency);
int currency_of_code(const char *code);

/* The venue's percentage as the ledger stores it, or NO_SHARE. */
int house_rules_share(const struct house_rules *rules);

/* A challenge is the same everywhere, so it takes nothing from them. */
struct game_setup house_rules_setup(const struct house_rules *rules, const struct game *game,
                                    uint64_t seed);

/* Why nobody can play the game on this cabinet, as "it needs ...", or NULL. */
const char *house_rules_obstacle(const struct house_rules *rules, const struct game *game,
                                 bool two_sticks);

/* A challenge has its own seed and table, and a duel has a winner already. */
static inline bool game_suits_tournament(const struct game *game)
{
	return !game_is_daily(game) && !game->versus;
}

/*
 * Gives a tournament that has its name a game, and the rules in force: lives, difficulty, options
 * and one seed. Cabinets that begin a cup of one name on one day get the same seed.
 */
void house_rules_plan_tournament(const struct house_rules *rules, const struct game *game,
                                 int business_day, struct tournament *tournament);

/* Sets what a tournament's rules name, or asks whether all of that but the seed is so already. */
void setup_follow(const struct game *game, struct game_setup *setup, const char *description);
bool setup_follows(const struct game *game, const struct game_setup *setup,
                   const char *description);
