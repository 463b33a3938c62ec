/* The tables. The page keeps the plays that are on one, and gives them back at the next start. */
#include <stdlib.h>
#include <string.h>

#include "browser.h"
#include "ledger/tables.h"

/* `place` is its best on any table, from 1; or 0. */
IMPORT("onPlay")
void page_on_play(double serial, const char *game, int challenge, double score, int level,
                  int place, const uint8_t *recording, size_t size);
IMPORT("onInitials") void page_on_initials(double serial, const char *initials);

static struct ledger_view view = {.durable_serial = UINT64_MAX};
static uint8_t *recordings[LEDGER_MAX_TABLES]; /* each table's best */

const struct ledger_view *scores_view(void)
{
	for (int i = 0; !view.loaded && i < games_all()->count; i++)
		text_copy(view.tables[view.table_count++].game, GAME_NAME_SIZE, games_names()[i]);
	view.loaded = true;
	return &view;
}

EXPORT("scorePlace") int place_of(double serial)
{
	for (int row = 0; row < LEDGER_TABLE_ROWS; row++) {
		for (int i = 0; i < view.table_count; i++) {
			if (view.tables[i].rows[row].serial == (uint64_t)serial)
				return row + 1;
		}
	}
	return 0;
}

/* An entry's recording does not last, so a table that points to it gets a copy. */
static void apply(const struct ledger_entry *entry)
{
	const struct play_result *play = &entry->play;

	ledger_apply_to_tables(&view, entry, play->recording_size ? play->recording : NULL);
	ledger_censor(&view, browser.settings.rude_initials);
	for (int i = 0; i < view.table_count; i++) {
		struct score_table *table = &view.tables[i];
		size_t size = table->best_recording_size;

		if (table->best_recording == recordings[i])
			continue;
		free(recordings[i]);
		recordings[i] = size ? malloc(size) : NULL;
		if (recordings[i])
			memcpy(recordings[i], table->best_recording, size);
		table->best_recording = recordings[i];
		table->best_recording_size = recordings[i] ? size : 0;
	}
}

void scores_enter(const struct ledger_entry *entry)
{
	const struct play_result *play = &entry->play;

	apply(entry);
	if (entry->kind == LEDGER_INITIALS)
		page_on_initials((double)entry->play_serial, play->initials);
	else if (entry->kind == LEDGER_PLAY && !play->continued)
		page_on_play((double)entry->serial, play->game, play->challenge,
		             (double)play->score, play->level, place_of((double)entry->serial),
		             play->recording, play->recording_size);
}

/* Oldest first, with serials that no run reaches. False for a game that this release lacks. */
EXPORT("scoreRestore")
bool restore(double local_seconds, double serial, const char *game, int challenge,
             const char *initials, double score, int level, const uint8_t *recording, size_t size)
{
	struct ledger_entry entry = {LEDGER_PLAY, .serial = (uint64_t)serial,
	                             .play = {.score = (int64_t)score,
	                                      .level = level,
	                                      .recording = recording,
	                                      .recording_size = size}};

	/* Past challenges would use up the view's tables. */
	if (challenge >= browser_business_day(local_seconds))
		entry.play.challenge = challenge;
	text_copy(entry.play.game, sizeof(entry.play.game), game);
	text_copy(entry.play.initials, sizeof(entry.play.initials), initials);
	apply(&entry);
	return games_find(game);
}
