/* The high-score tables: deleting an entry, and starting a season. */
#include <inttypes.h>
#include <string.h>

#include "menu.h"

bool menu_rules_changed(const struct menu *menu)
{
	for (int i = 0; i < games_all()->count; i++) {
		const struct game *game = games_all()->all[i];
		const struct game_kit *kit = page_kit(menu->context, game);
		const char *latest = page_table(menu->context, game)->latest_ruleset;
		struct game_setup setup = house_rules_setup(menu->senses->rules, game, 0);
		char now[RULESET_SIZE];

		setup.layout = game_layout(game, menu->senses->layout);
		ruleset_name(now, game, &setup, kit->fingerprint);
		if (*latest && strcmp(latest, now) != 0)
			return true;
	}
	return false;
}

static void alert(const struct menu *menu, struct menu_row *row)
{
	row->urgent = menu_rules_changed(menu);
	text_copy(row->value, sizeof(row->value), row->urgent ? "RULES CHANGED" : "");
}

enum scores_row {
	ROW_GAME,
	ROW_NEW_SEASON,
	ROW_FIRST_SCORE,
};

static const struct game *shown_game(const struct menu *menu)
{
	return game_list_at(games_all(), *(const int *)menu->state);
}

static const struct score_table *shown_table(const struct menu *menu)
{
	return page_table(menu->context, shown_game(menu));
}

static bool scores_row(const struct menu *menu, int index, struct menu_row *row)
{
	const struct score_table *table = shown_table(menu);
	int rank = index - ROW_FIRST_SCORE;

	if (index == ROW_GAME) {
		const struct game *shown = shown_game(menu);

		menu_row_set(row, "GAME", NULL);
		text_format(row->value, sizeof(row->value), "%s%s%s", shown->title,
		            shown->mode ? " " : "", shown->mode ? shown->mode : "");
		row->adjustable = true;
	} else if (index == ROW_NEW_SEASON) {
		menu_row_set(row, "NEW SEASON", "Fresh tables; the all-time records stay");
		alert(menu, row);
	} else if (rank < ui_row_count(table)) {
		menu_row_set(row, "", "Choose it to take it off the table");
		text_format(row->label, sizeof(row->label), "%4s  %s", ui_ordinal(rank),
		            ui_initials(&table->rows[rank]));
		text_format(row->value, sizeof(row->value), "%" PRId64, table->rows[rank].score);
	}
	return rank < ui_row_count(table);
}

static void ask_to_delete(struct menu *menu, const struct score_row *score)
{
	/* One that has not reached the disk has no id to delete it by. */
	if (score->id == 0)
		page_sound(menu->context, &sound_refuse);
	else
		menu_ask(menu, &menu_scores,
		         (struct ledger_entry){.kind = LEDGER_DELETE_SCORE, .score_id = score->id},
		         TEXT_OF("Take %s with %" PRId64 " off the table?", ui_initials(score),
		                 score->score));
}

static void scores_choose(struct menu *menu, int index)
{
	if (index == ROW_GAME)
		*(int *)menu->state += menu->direction;
	else if (index == ROW_NEW_SEASON)
		menu_ask(menu, &menu_scores, (struct ledger_entry){.kind = LEDGER_NEW_SEASON},
		         TEXT_OF("Clear every table and start season %d?",
		                 menu->senses->ledger->season + 1));
	else
		ask_to_delete(menu, &shown_table(menu)->rows[index - ROW_FIRST_SCORE]);
}

const struct menu_page menu_scores = {"HIGH SCORES", scores_row, scores_choose, .alert = alert};
