/* A cabinet on a bench: the real state machine and games, with a ledger that a test can slow. */
#pragma once

#include "cabinet/cabinet_private.h"
#include "cabinet/service/menu.h"
#include "config/config.h"
#include "support/unit.h"

#define RIG_MAX_LOG 256
#define RIG_MAX_KINDS 32

struct rig {
	struct cabinet *cabinet;
	struct context *context;
	struct menu *menu;
	struct config *config;
	struct canvas canvas;

	/* What the cabinet is told. The panel is cleared after each tick. */
	struct panel panel;
	bool skip_pin;
	bool screen_lost;
	enum layout layout;
	bool two_sticks;
	struct wall_clock clock;
	struct authoring authoring;
	struct qr_code leaderboard;
	struct ledger_view ledger;
	struct panel_status controls;
	struct service_facts facts;
	bool menu_is_invented; /* the test gives the facts' settings and the helper's replies */

	bool disk_is_stalled;
	uint64_t last_serial;
	int64_t paid_in, charged; /* with bonuses, and with what was cleared */
	int seats_played;
	int counts[RIG_MAX_KINDS];
	struct ledger_entry log[RIG_MAX_LOG]; /* the latest, by serial */
	const struct cabinet_requests *requests;
};

extern struct rig rig;
extern struct artwork rig_artwork;

int rig_setup(void **fixture);
int rig_teardown(void **fixture);
#define rig_test(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

void rig_set(const char *assignment);
void rig_tick(int ticks);
void rig_tap(int seat, enum control control);
void rig_start(int players);
void rig_coin(int slot);
void rig_service_switch(void);

const char *rig_screen(void);
#define assert_screen(name) assert_string_equal(rig_screen(), name)

/* Draws the screen, and looks for the text on it: in either font, at its plain size. */
bool rig_shows(const char *text);

/* Sweeps and fires with a seat's stick until the screen changes. */
void rig_play_on(int seat);
void rig_wait_for(const char *screen);

const struct ledger_entry *rig_last_entry(void);
const struct play *rig_play(int player);
const struct play *rig_demo(void);
void rig_add_score(int game, const char *initials, int64_t score, uint64_t serial);

/* Puts a tournament in the ledger, of one life on hard. */
void rig_hold_tournament(const char *name, int game, int64_t end_seconds);

/* Enters a score in it. The initials keep their best. */
void rig_add_standing(const char *initials, int64_t score, uint64_t serial);

/* Moves to the service menu's row whose label has this text. */
void rig_menu_find(const char *label);
void rig_menu_choose(const char *label);
