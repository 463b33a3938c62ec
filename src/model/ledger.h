/*
 * What the cabinet tells the store, and what it reads back. Money is in the currency's smallest
 * unit. The balance is money put in and not yet played; entries carry changes to it and never its
 * total, so they add up rightly however late they reach the disk.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "panel.h"
#include "tournament.h"

#define GAMES_MAX 100
#define GAME_NAME_SIZE 16
#define LEDGER_TABLE_ROWS 10
#define LEDGER_RECENT_DAYS 7
#define LEDGER_MAX_TABLES (GAMES_MAX + 8) /* a season's for each game, and the challenges' */
#define INITIALS_LENGTH 3
#define VENUE_NAME_SIZE 161

/* In place of the venue's percentage, while none is set. */
#define NO_SHARE (-1)

/* Hours of the busiest play. A longer game keeps its score without a recording. */
#define RECORDING_MAX_BYTES ((size_t)512 * 1024)

/* ISO 4217, or "" where none has been set. */
struct currency_code {
	char text[4];
};

struct play_result {
	char game[GAME_NAME_SIZE];
	char initials[16]; /* "" until they are entered */
	char difficulty[8];
	char ruleset[24];
	int64_t score;
	int level;
	int challenge; /* the day whose challenge it is, counted from 1970; or 0 */
	int64_t ticks;
	bool finished;  /* false when a shutdown cut it short */
	bool continued; /* it is what a continue bought: it counts as a play, on no table */
	const uint8_t *recording;
	size_t recording_size; /* 0 for none */

	/* The kit's packed masks. The store does not copy them, so the kit must outlast it. */
	const uint8_t *masks;
	size_t masks_size; /* 0 for none */

	int64_t tournament; /* the id of the one that it was played in, or 0 */
};

/* What is stored as the masks of a game in Lua has its text too, and starts with this. */
#define SCRIPT_MAGIC "coinop-lua"

static inline bool play_has_script(const struct play_result *play)
{
	return play->masks_size > strlen(SCRIPT_MAGIC) &&
	       memcmp(play->masks, SCRIPT_MAGIC, strlen(SCRIPT_MAGIC)) == 0;
}

enum ledger_entry_kind {
	LEDGER_COIN,           /* `amount` went into `slot` */
	LEDGER_SERVICE_CREDIT, /* `amount` was given free */
	LEDGER_CHARGE,         /* `amount` was spent on starting `play.game` */
	LEDGER_PLAY,           /* `play` ended */
	LEDGER_INITIALS,       /* the play of entry `play_serial` gets `play.initials` */
	LEDGER_DELETE_SCORE,   /* `score_id` leaves the tables */
	LEDGER_NEW_SEASON,
	LEDGER_COLLECT, /* the cash box was emptied */
	LEDGER_RESET_COUNTERS,
	LEDGER_START,        /* a game started, so the offers begin again */
	LEDGER_REFUND,       /* `amount` is credit again, `service` and `bonus` of it as such */
	LEDGER_CLEAR_CREDIT, /* `amount` of credit, or all that there is, was taken away */
	LEDGER_START_TOURNAMENT,
	LEDGER_STOP_TOURNAMENT,
	LEDGER_AMEND, /* `amount` is what `collection_id`, or for 0 the last, really took */
};

struct ledger_entry {
	enum ledger_entry_kind kind;
	int slot;        /* 1 or 2 */
	uint64_t serial; /* counts from 1 in each run of the program */
	int64_t amount;
	uint64_t play_serial;
	union {
		int64_t score_id, collection_id;
	};
	struct play_result play;

	/* The settings under which money comes in or is collected. */
	struct currency_code currency;
	int venue_percent;

	/* A coin carries the bonus that it earns, so that no power cut can come between them. */
	int64_t bonus, service;
	int bonus_credits; /* the bonus, in plays */
	bool is_towards_offer;

	bool is_counted; /* `amount` was found in the cash box */

	union {                                      /* the store copies these */
		const char *venue;                   /* where the cash was collected; may be NULL */
		const struct tournament *tournament; /* the one to start */
	};
};

struct score_row {
	int64_t id;        /* 0 while it is only in memory */
	uint64_t serial;   /* of its entry if it was played in this run, else 0 */
	char initials[16]; /* "" if there are none, "***" if they are rude */
	int64_t score;
	int level;
};

struct score_table {
	char game[GAME_NAME_SIZE];
	int challenge; /* the day that it is of, or 0 for the season */
	int row_count;
	struct score_row rows[LEDGER_TABLE_ROWS];
	struct score_row all_time;     /* the best of any season; its score is 0 if there is none */
	char latest_ruleset[24];       /* of this season's last play, or "" */
	const uint8_t *best_recording; /* of rows[0] */
	size_t best_recording_size;    /* 0 for none */
};

struct ledger_counters {
	int64_t coins[COIN_SLOT_COUNT];
	int64_t takings;
	int64_t paid_credits;
	int64_t service_credits;
	int64_t plays;
	int64_t play_seconds;
	int64_t bonus_credits;
};

struct ledger_credit {
	int64_t balance;
	int64_t service, bonus;          /* the parts of the balance that were given free */
	int64_t offer_paid, offer_bonus; /* put in since the last start, and given for it */
	int64_t clears;                  /* how often it has been cleared */
};

/* Its money is all in one currency: that of the latest coin. */
struct ledger_totals {
	struct currency_code currency;
	struct ledger_counters lifetime, since_reset;
	int64_t cash_box;  /* takings since the last collection */
	int64_t venue_due; /* the sum of each of those coins times its venue's percentage */
	int64_t unshared;  /* those that came in with NO_SHARE */
	struct ledger_credit credit;
};

struct ledger_collection {
	bool exists;
	struct currency_code currency;
	int64_t expected;
	int64_t counted; /* what was expected, if it was not counted */
};

struct ledger_day {
	char name[12];    /* "Fri 25" */
	bool is_in_doubt; /* some of its records were dated by a clock that nothing had set */
	struct ledger_counters counters;
};

/* The tables include plays that have not reached the disk yet. */
struct ledger_view {
	bool loaded;             /* the database has been read at least once */
	int64_t opening_balance; /* as that first reading found it; never changes afterwards */
	uint64_t durable_serial; /* every entry up to this one is on disk */
	char trouble[54];        /* "DISK FULL" while entries cannot be saved or will not last */
	int season;
	int table_count;
	struct score_table tables[LEDGER_MAX_TABLES]; /* of challenges, today's and yesterday's */
	struct score_row latest_plays[SEAT_COUNT];    /* on disk, and not those of continues */
	struct ledger_totals totals;
	struct ledger_totals other_till; /* the money alone, of the other currency with most cash */
	struct ledger_collection last_collection;
	struct ledger_day days[LEDGER_RECENT_DAYS]; /* business days, back from today */

	/* The latest, and each entrant's best score. These show only what is on disk. */
	struct tournament tournament;
	int standing_count;
	struct score_row standings[LEDGER_TABLE_ROWS];
};

/* An empty one if the view lacks it. */
static inline const struct score_table *ledger_table(const struct ledger_view *view,
                                                     const char *game, int challenge)
{
	static const struct score_table empty;

	for (int i = 0; i < view->table_count; i++) {
		if (view->tables[i].challenge == challenge &&
		    strcmp(view->tables[i].game, game) == 0)
			return &view->tables[i];
	}
	return &empty;
}
