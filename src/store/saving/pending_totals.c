#include "pending_totals.h"

#include <string.h>

#include "base/words.h"
#include "ledger/rules.h"

static void set_best_recording(struct score_table *table, const uint8_t *bytes, size_t size)
{
	table->best_recording = bytes;
	table->best_recording_size = bytes ? size : 0;
}

static void add_play(struct score_table *table, const struct queued *queued)
{
	const struct play_result *play = &queued->record.entry.play;
	struct score_row row = {0, queued->record.entry.serial, "", play->score, play->level};

	memcpy(row.initials, play->initials, sizeof(row.initials));
	memcpy(table->latest_ruleset, play->ruleset, sizeof(table->latest_ruleset));
	if (row.score > table->all_time.score)
		table->all_time = row;
	/* A commit that reported failure may have been read back all the same. */
	for (int i = 0; i < table->row_count; i++) {
		if (table->rows[i].serial == row.serial && table->rows[i].score >= row.score)
			return;
	}
	if (ledger_insert_row(table, row) == 0)
		set_best_recording(table, queued->recording, play->recording_size);
}

static void set_initials(struct score_row *row, const struct ledger_entry *entry)
{
	if (row->serial != 0 && row->serial == entry->play_serial)
		memcpy(row->initials, entry->play.initials, sizeof(row->initials));
}

static void delete_score(struct score_table *table, int64_t id)
{
	int kept = 0;

	if (id == 0)
		return;
	if (table->rows[0].id == id)
		set_best_recording(table, NULL, 0);
	for (int i = 0; i < table->row_count; i++) {
		if (table->rows[i].id != id)
			table->rows[kept++] = table->rows[i];
	}
	table->row_count = kept;
	if (table->all_time.id == id)
		table->all_time = kept > 0 ? table->rows[0] : (struct score_row){0};
}

static void apply_to_table(struct score_table *table, const struct queued *queued)
{
	const struct ledger_entry *entry = &queued->record.entry;

	if (entry->kind == LEDGER_PLAY && ledger_table_takes(table, &entry->play)) {
		add_play(table, queued);
	} else if (entry->kind == LEDGER_INITIALS) {
		for (int i = 0; i < table->row_count; i++)
			set_initials(&table->rows[i], entry);
		set_initials(&table->all_time, entry);
	} else if (entry->kind == LEDGER_DELETE_SCORE) {
		delete_score(table, entry->score_id);
	} else if (entry->kind == LEDGER_NEW_SEASON && !table->challenge) {
		table->row_count = 0;
		table->latest_ruleset[0] = '\0';
		set_best_recording(table, NULL, 0);
	}
}

static void collect(struct ledger_view *view, const struct ledger_entry *entry)
{
	const struct ledger_totals *till = ledger_counted_till(view, entry->currency);

	view->last_collection = (struct ledger_collection){
		true, ledger_currency(till, entry->currency), till->cash_box,
		entry->is_counted ? entry->amount : till->cash_box};
	view->other_till.cash_box = 0;
}

void pending_totals_apply(struct ledger_view *view, const struct queued *queued)
{
	const struct ledger_entry *entry = &queued->record.entry;

	if (entry->kind == LEDGER_COLLECT)
		collect(view, entry);
	else if (entry->kind == LEDGER_AMEND)
		view->last_collection.counted = entry->amount;
	else if (entry->kind == LEDGER_NEW_SEASON)
		view->season++;
	else if (entry->kind == LEDGER_PLAY)
		ledger_open_challenge(view, &entry->play);

	struct ledger_counters today = ledger_post_entry(&view->totals, entry);
	ledger_add_counts(&view->days[0].counters, &today);
	for (int i = 0; i < view->table_count; i++)
		apply_to_table(&view->tables[i], queued);
}

static void censor_row(struct score_row *row, const char *list)
{
	if (text_is_listed(row->initials, list))
		text_copy(row->initials, sizeof(row->initials), "***");
}

void pending_totals_censor(struct ledger_view *view, const char *rude_initials)
{
	for (int i = 0; i < view->standing_count; i++)
		censor_row(&view->standings[i], rude_initials);
	for (int i = 0; i < view->table_count; i++) {
		struct score_table *table = &view->tables[i];

		for (int j = 0; j < table->row_count; j++)
			censor_row(&table->rows[j], rude_initials);
		censor_row(&table->all_time, rude_initials);
	}
}
