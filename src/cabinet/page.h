/*
 * The cabinet shows one page at a time. Each has state of its own, which no other file sees, and
 * asks for the next with page_go(). To add one: a name here, a file, and a row in cabinet.c.
 */
#pragma once

#include "base/time_units.h"
#include "coinop/base/text.h"
#include "credits.h"
#include "match.h"
#include "overlay.h"
#include "schedule.h"
#include "sounds.h"
#include "ui.h"

#define SECONDS(count) ((count)*TICKS_PER_SECOND)
/* Fire starts a game only after a pause this long, so that mashing it spends no credit. */
#define FIRE_PAUSE_TICKS 45

enum page_id {
	PAGE_TITLE,
	PAGE_TOURNAMENT,
	PAGE_VENUE,
	PAGE_SLIDE,
	PAGE_HELP,
	PAGE_DEMO,
	PAGE_TABLE,
	PAGE_CHOOSER,
	PAGE_PLAY,
	PAGE_FAULT,
	PAGE_CONTINUE,
	PAGE_GAME_OVER,
	PAGE_INITIALS,
	PAGE_RESULTS,
	PAGE_QR_CODE,
	PAGE_PIN,
	PAGE_SERVICE,
	PAGE_COUNT,
	PAGE_RESUME, /* whatever the service switch interrupted */
};

/* A page, and what it is to be about. */
struct route {
	enum page_id page;
	const struct game *game; /* the first, if it is left out */
	int player;              /* whose turn or initials */
	int player_count;        /* for the chooser */
	bool tentative; /* no start button asked for it, so left alone it charges nothing */
};

/* What all pages are given. */
struct context {
	const struct artwork *art;
	const struct fonts *fonts;
	struct cabinet_senses senses;
	struct cabinet_requests requests;
	uint64_t tick;

	struct route route, next;
	bool leaving;
	int age; /* ticks on this page */

	uint8_t keys;      /* both seats' presses, with a held direction repeating */
	uint8_t repeating; /* clear it to stop that */
	int since_key,
		since_fire; /* ticks since the press before this tick, up to FIRE_PAUSE_TICKS */

	int slide; /* whose turn it is */

	struct rng seeds;
	struct schedule schedule;
	struct credits credits;
	struct overlay overlay;
	struct match match;
};

struct page {
	const char *name; /* for cabinet_describe() */
	void (*tick)(void *state, struct context *context);
	void (*draw)(const void *state, const struct context *context, struct canvas *canvas);

	/* The rest may be left out. The state is allocated once, zeroed. */
	size_t state_size;
	bool (*init)(void *state, struct error *error);
	void (*finish)(void *state);
	void (*enter)(void *state, struct context *context);
	/* The screen is lost, or the wizard or the service menu has it. */
	void (*pause)(void *state);
	void (*shut_down)(void *state, struct context *context);
	/* The game that it shows, whose layout and sky it takes. */
	const struct play *(*play)(const void *state, const struct context *context);
	/* For a page of the attract loop that is left out when it has nothing to say. */
	bool (*has_content)(const struct context *context);
	bool resumes; /* after the service menu; other pages may offer what the settings no longer
	                 do */
	bool no_wipe;
};

extern const struct page title_page, tournament_page, venue_page, help_page, demo_page, table_page,
	chooser_page, play_page, continue_page, game_over_page, initials_page, results_page,
	fault_page, qr_code_page, pin_page, service_page, slide_page;

/* The change comes at the end of this tick. */
static inline void page_go(struct context *context, struct route route)
{
	context->next = route;
	context->leaving = true;
}

static inline const struct game_kit *page_kit(const struct context *context,
                                              const struct game *game)
{
	return game_kits_find(context->art->kits, game);
}

/* The day whose challenge the game is now, or 0 if it is not daily. */
static inline int page_challenge(const struct context *context, const struct game *game)
{
	return game_is_daily(game) ? context->senses.clock.business_day : 0;
}

static inline const struct score_table *page_table(const struct context *context,
                                                   const struct game *game)
{
	return ledger_table(context->senses.ledger, game->name, page_challenge(context, game));
}

static inline const struct game_twist *page_twist(const struct context *context,
                                                  const struct game *challenge)
{
	return game_twist(challenge, (uint64_t)context->senses.clock.business_day);
}

static inline void page_sound(struct context *context, const struct sound *sound)
{
	sound_list_add(&context->requests.sounds, sound);
}

/* On every tick that it should play. */
static inline void page_music(struct context *context, const struct tune *tune)
{
	sound_list_music(&context->requests.sounds, tune, 0);
}

/* Sends an entry to the ledger, and returns its serial. */
static inline uint64_t page_record(struct context *context, struct ledger_entry entry)
{
	return credits_enter(&context->credits, &context->requests, entry);
}

/* -1, 0 or 1, by this tick's keys. */
static inline int page_axis(const struct context *context, enum control less, enum control more)
{
	return !!(context->keys & more) - !!(context->keys & less);
}
