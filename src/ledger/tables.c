#include "tables.h"

#include "base/words.h"

int ledger_insert_row(struct score_table *table, struct score_row row)
{
	int at = table->row_count;

	for (; at > 0 && table->rows[at - 1].score < row.score; at--) {
		if (at < LEDGER_TABLE_ROWS)
			table->rows[at] = table->rows[at - 1];
	}
	if (at < LEDGER_TABLE_ROWS)
		table->rows[at] = row;
	table->row_count = min_int(table->row_count + 1, LEDGER_TABLE_ROWS);
	return at;
}

bool ledger_table_takes(const struct score_table *table, const struct play_result *play)
{
	return !play->continued && strcmp(play->game, table->game) == 0 &&
	       (!table->challenge || table->challenge == play->challenge);
}

void ledger_open_challenge(struct ledger_view *view, const struct play_result *play)
{
	if (!play->challenge || ledger_table(view, play->game, play->challenge)->challenge ||
	    view->table_count == LEDGER_MAX_TABLES)
		return;

	struct score_table *table = &view->tables[view->table_count++];

	*table = (struct score_table){.challenge = play->challenge};
	memcpy(table->game, play->game, sizeof(table->game));
}

static void set_best_recording(struct score_table *table, const uint8_t *bytes, size_t size)
{
	table->best_recording = bytes;
	table->best_recording_size = bytes ? size : 0;
}

static void add_play(struct score_table *table, const struct ledger_entry *entry,
                     const uint8_t *recording)
{
	const struct play_result *play = &entry->play;
	struct score_row row = {0, entry->serial, "", play->score, play->level};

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
		set_best_recording(table, recording, play->recording_size);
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

static void apply_to_table(struct score_table *table, const struct ledger_entry *entry,
                           const uint8_t *recording)
{
	if (entry->kind == LEDGER_PLAY && ledger_table_takes(table, &entry->play)) {
		add_play(table, entry, recording);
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

void ledger_apply_to_tables(struct ledger_view *view, const struct ledger_entry *entry,
                            const uint8_t *recording)
{
	if (entry->kind == LEDGER_PLAY)
		ledger_open_challenge(view, &entry->play);
	for (int i = 0; i < view->table_count; i++)
		apply_to_table(&view->tables[i], entry, recording);
}

static void censor_row(struct score_row *row, const char *list)
{
	if (text_is_listed(row->initials, list))
		text_copy(row->initials, sizeof(row->initials), "***");
}

void ledger_censor(struct ledger_view *view, const char *rude_initials)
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
