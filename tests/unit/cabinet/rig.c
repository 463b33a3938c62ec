#include "rig.h"

#include <stdlib.h>

#include "base/words.h"
#include "ledger/rules.h"
#include "ledger/tables.h"
#include "theme/folder.h"

#define LONGEST_WAIT SECONDS(20 * 60)

struct rig rig;
struct artwork rig_artwork;

static uint8_t best_recordings[LEDGER_MAX_TABLES][RECORDING_MAX_BYTES];

int rig_setup(void **fixture)
{
	struct error error;

	(void)fixture;
	if (!rig_artwork.sprites)
		assert_true(artwork_load(&rig_artwork, theme_art(NULL), &error));
	memset(&rig, 0, sizeof(rig));
	rig.ledger.loaded = true;
	rig.ledger.season = 1;
	for (const char *const *game = games_names(); *game; game++)
		text_copy(rig.ledger.tables[rig.ledger.table_count++].game, GAME_NAME_SIZE, *game);
	rig.facts.simd = "scalar";
	rig.config = config_create();
	rig.cabinet = cabinet_create(&rig_artwork, 1, &error);
	assert_true(rig.config && rig.cabinet);
	rig.context = &rig.cabinet->context;
	rig.menu = rig.cabinet->states[PAGE_SERVICE];
	return 0;
}

int rig_teardown(void **fixture)
{
	(void)fixture;
	cabinet_destroy(rig.cabinet);
	config_destroy(rig.config);
	return 0;
}

void rig_set(const char *assignment)
{
	struct error error;

	if (!config_set(rig.config, assignment, &error))
		fail_msg("%s", error.text);
}

void rig_add_score(int game, const char *initials, int64_t score, uint64_t serial)
{
	struct score_table *table = &rig.ledger.tables[game];
	struct score_row row = {.id = 1000 + score, .serial = serial, .score = score};
	int at = table->row_count;

	row.level = 1 + (int)(score / 150 % 20);
	text_copy(row.initials, sizeof(row.initials), initials);
	for (; at > 0 && table->rows[at - 1].score < score; at--) {
		if (at < LEDGER_TABLE_ROWS)
			table->rows[at] = table->rows[at - 1];
	}
	if (at < LEDGER_TABLE_ROWS)
		table->rows[at] = row;
	table->row_count = min_int(table->row_count + 1, LEDGER_TABLE_ROWS);
}

void rig_hold_tournament(const char *name, int game, int64_t end_seconds)
{
	struct tournament *tournament = &rig.ledger.tournament;

	*tournament = (struct tournament){
		.id = 7, .rules = "lives=1 difficulty=hard", .end_seconds = end_seconds};
	text_copy(tournament->name, sizeof(tournament->name), name);
	text_copy(tournament->game, sizeof(tournament->game), games_names()[game]);
}

static int by_score(const void *a, const void *b)
{
	return (int)(((const struct score_row *)b)->score - ((const struct score_row *)a)->score);
}

void rig_add_standing(const char *initials, int64_t score, uint64_t serial)
{
	struct score_row *rows = rig.ledger.standings;
	int at = 0;

	while (at < LEDGER_TABLE_ROWS - 1 && rows[at].score &&
	       strcmp(rows[at].initials, initials) != 0)
		at++;
	if (score <= rows[at].score)
		return;
	rig.ledger.standing_count += rows[at].score == 0;
	rows[at] = (struct score_row){.serial = serial, .score = score};
	text_copy(rows[at].initials, sizeof(rows[at].initials), initials);
	qsort(rows, LEDGER_TABLE_ROWS, sizeof(*rows), by_score);
}

static void enter_play(const struct ledger_entry *entry)
{
	const struct play_result *play = &entry->play;

	rig.seats_played += play->continued ? 1 : game_seats(games_find(play->game));
	ledger_open_challenge(&rig.ledger, play);
	for (int i = 0; i < rig.ledger.table_count; i++) {
		struct score_table *table = &rig.ledger.tables[i];

		if (!ledger_table_takes(table, play))
			continue;
		rig_add_score(i, "", play->score, entry->serial);
		text_copy(table->latest_ruleset, sizeof(table->latest_ruleset), play->ruleset);
		if (table->rows[0].serial == entry->serial) {
			table->best_recording_size = play->recording_size;
			table->best_recording =
				memcpy(best_recordings[i], play->recording, play->recording_size);
		}
	}
}

static void enter_initials(const struct ledger_entry *entry)
{
	const struct play_result *play = &rig.log[entry->play_serial % RIG_MAX_LOG].play;

	if (play->tournament)
		rig_add_standing(entry->play.initials, play->score, entry->play_serial);
	for (int game = 0; game < rig.ledger.table_count; game++) {
		for (int i = 0; i < LEDGER_TABLE_ROWS; i++) {
			struct score_row *row = &rig.ledger.tables[game].rows[i];

			if (row->serial == entry->play_serial)
				text_copy(row->initials, sizeof(row->initials),
				          entry->play.initials);
		}
	}
}

static void enter(const struct ledger_entry *entry)
{
	assert_true(rig.last_serial == 0 || entry->serial == rig.last_serial + 1);
	rig.last_serial = entry->serial;
	rig.log[entry->serial % RIG_MAX_LOG] = *entry;
	rig.counts[entry->kind]++;
	ledger_post_entry(&rig.ledger.totals, entry);
	if (entry->kind == LEDGER_COIN || entry->kind == LEDGER_SERVICE_CREDIT)
		rig.paid_in += entry->amount + entry->bonus;
	else if (entry->kind == LEDGER_CHARGE || entry->kind == LEDGER_CLEAR_CREDIT)
		rig.charged += entry->amount;
	else if (entry->kind == LEDGER_PLAY)
		enter_play(entry);
	else if (entry->kind == LEDGER_INITIALS)
		enter_initials(entry);
}

void rig_tick(int ticks)
{
	while (ticks-- > 0) {
		if (!rig.menu_is_invented && (rig.panel.service || cabinet_in_service(rig.cabinet)))
			rig.facts.setting_count = config_list_menu(rig.config, rig.facts.settings);
		rig.facts.preview = config_preview;
		rig.facts.config = rig.config;
		rig.requests = cabinet_tick(rig.cabinet,
		                            &(struct cabinet_senses){
						    .panel = rig.panel,
						    .skip_pin = rig.skip_pin,
						    .screen_lost = rig.screen_lost,
						    .rules = &config_settings(rig.config)->rules,
						    .ledger = &rig.ledger,
						    .controls = &rig.controls,
						    .facts = &rig.facts,
						    .layout = rig.layout,
						    .two_sticks = rig.two_sticks,
						    .leaderboard = &rig.leaderboard,
						    .clock = rig.clock,
						    .authoring = rig.authoring,
					    });
		rig.panel = (struct panel){0};

		assert_in_range(rig.requests->entry_count, 0, CABINET_MAX_ENTRIES);
		for (int i = 0; i < rig.requests->entry_count; i++)
			enter(&rig.requests->entries[i]);
		if (!rig.disk_is_stalled)
			rig.ledger.durable_serial = rig.last_serial;
		if (rig.requests->setting_step)
			config_step(rig.config, rig.requests->setting_row,
			            rig.requests->setting_step);
		if (rig.requests->helper.task && !rig.menu_is_invented)
			rig.facts.helper = (struct helper_reply){.state = HELPER_FAILED};
		if (*rig.requests->assignment)
			assert_true(config_change(rig.config, rig.requests->assignment,
			                          &(struct error){""}));
	}
}

void rig_tap(int seat, enum control control)
{
	rig.panel.seats[seat].held = rig.panel.seats[seat].pressed = (uint8_t)control;
	rig_tick(1);
}

void rig_start(int players)
{
	rig.panel.start[players - 1] = true;
	rig_tick(1);
}

void rig_coin(int slot)
{
	rig.panel.coins[slot - 1] = 1;
	rig_tick(2);
}

void rig_service_switch(void)
{
	rig.panel.service = true;
	rig_tick(1);
}

const char *rig_screen(void)
{
	static char name[32];

	cabinet_describe(rig.cabinet, name, sizeof(name));
	return name;
}

/* Each row of the ink has one colour, and nothing else in that row of the stencil has it. */
static bool matches_at(const struct canvas *stencil, struct point size, struct point at)
{
	for (int y = 0; y < size.y; y++) {
		const uint32_t *ink = stencil->pixels[y];
		const uint32_t *shown = canvas_row(&rig.canvas, at.y + y) + at.x;
		int first = 0;

		while (first < size.x && !ink[first])
			first++;
		for (int x = 0; first < size.x && x < size.x; x++) {
			if ((shown[x] == shown[first]) != (ink[x] != 0))
				return false;
		}
	}
	return true;
}

static bool shows_with(const struct sprite *font, const char *text)
{
	static struct canvas stencil;
	struct point size = {text_width((struct pen){.font = font}, text), font->height};

	canvas_clear(&stencil, 0);
	canvas_print(&stencil, (struct pen){.font = font, .color = COLOR_WHITE}, 0, 0, "%s", text);
	for (int y = 0; y + size.y <= canvas_height(&rig.canvas); y++) {
		for (int x = 0; x + size.x <= canvas_width(&rig.canvas); x++) {
			if (matches_at(&stencil, size, (struct point){x, y}))
				return true;
		}
	}
	return false;
}

bool rig_shows(const char *text)
{
	cabinet_draw(rig.cabinet, &rig.canvas);
	return shows_with(rig_artwork.fonts.small, text) ||
	       shows_with(rig_artwork.fonts.bold, text);
}

void rig_play_on(int seat)
{
	enum page_id page = rig.context->route.page;
	int turn = rig.context->route.player;

	for (int i = 0; rig.context->route.page == page && rig.context->route.player == turn; i++) {
		assert_true(i < LONGEST_WAIT);
		rig_tap(seat, CONTROL_FIRE | (i / 100 % 2 ? CONTROL_LEFT : CONTROL_RIGHT));
	}
}

void rig_wait_for(const char *screen)
{
	for (int i = 0; strcmp(rig_screen(), screen) != 0; i++) {
		assert_true(i < LONGEST_WAIT);
		rig_tick(1);
	}
}

const struct ledger_entry *rig_last_entry(void)
{
	return &rig.log[rig.last_serial % RIG_MAX_LOG];
}

const struct play *rig_play(int player)
{
	return &rig.context->match.players[player].recorder.play;
}

const struct play *rig_demo(void)
{
	return demo_page.play(rig.cabinet->states[PAGE_DEMO], rig.context);
}

void rig_menu_find(const char *label)
{
	const struct menu *menu = rig.menu;
	struct menu_row row;

	for (int i = 0; !menu_get_row(menu, menu->row, &row) || !strstr(row.label, label); i++) {
		assert_true(i < MENU_MAX_SETTINGS);
		rig_tap(0, CONTROL_DOWN);
	}
}

void rig_menu_choose(const char *label)
{
	rig_menu_find(label);
	rig_tap(0, CONTROL_RIGHT);
}
