/*
 * All that a player or an operator sees: the attract loop, credits, turns, initials, the service
 * menu. It is a pure state machine. Each tick it is told how the world stands and answers with
 * requests, which the caller carries out; it has no clock, no I/O and no allocation of its own.
 */
#pragma once

#include "artwork.h"
#include "base/local_time.h"
#include "game/play.h"
#include "model/helper.h"
#include "model/menu_setting.h"
#include "model/panel.h"
#include "model/qr_code.h"
#include "venue/house_rules.h"

#define CABINET_MAX_ENTRIES 16
#define CABINET_MAX_PROBLEMS 112

struct config;

/* What only the service menu shows. It need be fresh only while cabinet_in_service(). */
struct service_facts {
	int setting_count;
	struct menu_setting settings[MENU_MAX_SETTINGS];
	int problem_count;
	const char *problems[CABINET_MAX_PROBLEMS];
	char screen[96], sound[96], cpu[48];
	const char *simd;
	uint64_t frames, missed_flips, underruns;
	int64_t mean_cost_ns, worst_cost_ns, press_to_flip_ns;
	/* config_preview() and its config: what a row of the settings would be, some steps on. */
	int (*preview)(const struct config *config, int row, int steps, char *out, size_t size);
	const struct config *config;
	struct clock_details clock;
	struct helper_reply helper;
	bool just_restored; /* the menu is to open on the helper's reply */
};

/* For the author of a game in Lua, at a window. The last two are given for one tick. */
struct authoring {
	bool is_watching;        /* the author is, so a fault stays on the screen */
	const struct game *game; /* to start; or NULL */
	const char *fault;       /* why it did not load; or NULL */
};

/* What the pointers lead to must last until the next tick. */
struct cabinet_senses {
	struct panel panel;
	bool skip_pin; /* `panel.service` came from a shell, and not from the switch */
	bool screen_lost;
	const struct house_rules *rules;
	const struct ledger_view *ledger;
	const struct panel_status *controls;
	const struct service_facts *facts;
	enum layout layout;                /* the one that fills the screen */
	bool two_sticks;                   /* each seat has controls of its own */
	const struct qr_code *leaderboard; /* shown after a high score; may be NULL */
	struct wall_clock clock;
	struct authoring authoring;
};

struct cabinet_requests {
	int entry_count;
	struct ledger_entry entries[CABINET_MAX_ENTRIES]; /* recordings last until the next tick */
	struct sound_list sounds;
	int setting_row, setting_step; /* move that row of the facts by so many steps */
	bool start_wizard;
	bool exit_to_console;
	char assignment[192]; /* "section.key=value" to change for good, or "" */
	bool screen_off;      /* on every tick that it should be */
	struct helper_request helper;
	const struct play *failed_play;            /* for the operator to hear of; or NULL */
	bool start_lamps[SEAT_COUNT];              /* on every tick that they should be lit */
	struct score_link score_links[SEAT_COUNT]; /* the last match's, for the QR code */
};

struct cabinet;

/* The seeds of all its games follow from `seed`. */
struct cabinet *cabinet_create(const struct artwork *artwork, uint64_t seed, struct error *error);

/* Accepts NULL. */
void cabinet_destroy(struct cabinet *cabinet);

/* The requests last until the next call. */
const struct cabinet_requests *cabinet_tick(struct cabinet *cabinet,
                                            const struct cabinet_senses *senses);

/*
 * Asks to store what would otherwise be lost: coins just counted, games in play, initials half
 * entered. Call it until it asks for nothing.
 */
const struct cabinet_requests *cabinet_shut_down(struct cabinet *cabinet);

/* These need a tick before them. Drawing sets the canvas's layout. */
void cabinet_draw(const struct cabinet *cabinet, struct canvas *canvas);
int64_t cabinet_credits(const struct cabinet *cabinet);

/* Why the screen warns that records may not be kept, or NULL. */
const char *cabinet_warning(const struct cabinet *cabinet);

/* "attract", "playing invaders", "initials", ... */
void cabinet_describe(const struct cabinet *cabinet, char *out, size_t size);

/* Nobody is using it, so the wizard may be offered. */
bool cabinet_is_idle(const struct cabinet *cabinet);
bool cabinet_in_service(const struct cabinet *cabinet);
