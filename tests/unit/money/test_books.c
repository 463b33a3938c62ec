/*
 * The real cabinet and store, through random nights at a bar, against books kept by hand. Each
 * night is a process of its own, so that it can be killed. BOOKS_SEEDS=N tries more bars.
 */
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "by_hand.h"
#include "cabinet/cabinet_private.h"
#include "config/config.h"
#include "fake_clock.h"
#include "store/backup/backup_file.h"
#include "store/backup/restore.h"
#include "store/database/files.h"
#include "store/database/open.h"
#include "store/records/edit.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "theme/folder.h"

#define SEEDS 4
#define NIGHTS 16
#define STEPS 20
#define LONGEST_WAIT SECONDS(20 * 60)
#define MOST_PAID 100000

static struct artwork artwork;

/* In memory that every night shares. The pointers are a night's own. */
static struct bar {
	struct rng rng;
	struct config *config;
	const struct house_rules *rules;
	struct store_options options;
	struct store *store;
	struct cabinet *cabinet;
	struct wall_clock clock;
	uint64_t serial;

	int change_count, backup_count;
	const char *changes[NIGHTS * STEPS + 16];
	struct by_hand books, without_last_coin;
	int payer_count, prices[SEAT_COUNT]; /* of the match in play */
} * bar;

/* So that a change to the dice cannot quietly leave a case out. */
static struct {
	int bonuses, refunds, free_starts, refusals, closed_coins, shared_games, clears;
	int amendments, late_shares, mixed_boxes, currency_clears, restores, kills, clock_jumps;
} * seen;

static void submit(const struct cabinet_requests *requests)
{
	for (int i = 0; i < requests->entry_count; i++) {
		store_submit(bar->store, &requests->entries[i]);
		bar->serial = requests->entries[i].serial;
	}
}

static void tick_with(struct panel panel)
{
	static const struct panel_status controls;
	static const struct service_facts facts;

	submit(cabinet_tick(bar->cabinet, &(struct cabinet_senses){.panel = panel,
	                                                           .rules = bar->rules,
	                                                           .ledger = store_view(bar->store),
	                                                           .controls = &controls,
	                                                           .facts = &facts,
	                                                           .two_sticks = true,
	                                                           .clock = bar->clock}));
}

static void tick(int count)
{
	while (count-- > 0)
		tick_with((struct panel){0});
}

static void pause_briefly(int *rounds)
{
	assert_true(++*rounds < 300000);
	usleep(200);
}

static void wait_until_saved(void)
{
	for (int rounds = 0; store_view(bar->store)->durable_serial < bar->serial;)
		pause_briefly(&rounds);
}

static void set(const char *assignment)
{
	assert_true(config_set(bar->config, assignment, &(struct error){""}));
	bar->options.terms = (struct store_terms){currency_code(bar->rules->currency),
	                                          house_rules_share(bar->rules), .venue = "Bar"};
}

static int currency_set(void)
{
	int currency = 0;

	while (strcmp(currency_codes[currency], bar->options.terms.currency.text) != 0)
		currency++;
	return currency;
}

static void switch_on(void)
{
	struct error error;

	bar->config = config_create();
	bar->rules = &config_settings(bar->config)->rules;
	for (int i = 0; i < bar->change_count; i++)
		set(bar->changes[i]);
	bar->store = store_open(&bar->options, &error);
	bar->cabinet = cabinet_create(&artwork, rng_next(&bar->rng), &error);
	assert_true(bar->store && bar->cabinet);
	for (int rounds = 0; !store_view(bar->store)->loaded;)
		pause_briefly(&rounds);
	bar->serial = 0;
	tick(1);
}

static const struct play *play_of(int payer)
{
	const struct match *match = &bar->cabinet->context.match;

	return match_play(match, min_int(payer, match->player_count - 1));
}

static int64_t credit_on_show(void)
{
	return by_hand_credit(&bar->books) - bar->prices[0] - bar->prices[1];
}

static void settle_match(bool by_power_cut)
{
	for (int i = 0; i < bar->payer_count; i++) {
		bool began = play_of(i)->ticks > 0;

		if (play_of(i)->status.over || (began && by_power_cut)) {
			bar->books.played += bar->prices[i];
			bar->books.charged_plays += bar->prices[i] > 0;
		} else {
			seen->refunds += began && bar->prices[i] > 0;
		}
		bar->prices[i] = 0;
	}
	bar->payer_count = 0;
}

/* The ledger has yet to be told of the price of a game that has not begun. */
static int64_t credit_in_ledger(void)
{
	int64_t credit = by_hand_credit(&bar->books);

	for (int i = 0; i < bar->payer_count; i++)
		credit -= play_of(i)->ticks > 0 ? bar->prices[i] : 0;
	return credit;
}

static void note_cleared(int64_t amount)
{
	bar->books.cleared += amount;
	bar->books.offer_paid = bar->books.offer_bonus = 0;
	seen->clears++;
}

/* This also takes the price of a game that has not begun, which is then played for nothing. */
static void note_all_cleared(void)
{
	note_cleared(credit_in_ledger());
	for (int i = 0; i < bar->payer_count; i++)
		bar->prices[i] *= play_of(i)->ticks > 0;
}

static void note_currency(void)
{
	if (currency_set() != bar->books.currency) {
		seen->currency_clears += credit_in_ledger() > 0;
		note_all_cleared();
	}
	bar->books.currency = currency_set();
}

/* The most that any mix of the offers can give, by a method that the cabinet does not use. */
static int64_t best_bonus(int64_t paid)
{
	static int best[MOST_PAID];

	assert_true(paid < MOST_PAID);
	for (int money = 1; money <= paid; money++) {
		best[money] = best[money - 1];
		for (int i = 0; i < bar->rules->offers.count; i++) {
			struct coin_offer offer = bar->rules->offers.list[i];

			if (offer.money <= money)
				best[money] = max_int(best[money],
				                      best[money - offer.money] +
				                              offer.plays * bar->rules->price -
				                              offer.money);
		}
	}
	return best[paid];
}

static void insert(int slot, int count)
{
	struct by_hand *books = &bar->books;
	struct panel panel = {0};

	note_currency();
	for (int i = 0; i < count; i++) {
		by_hand_coin(books, bar->rules->slot_values[slot],
		             bar->options.terms.venue_percent);
		books->offer_paid += bar->rules->offers.count ? bar->rules->slot_values[slot] : 0;
	}

	int64_t bonus = max_i64(0, best_bonus(books->offer_paid) - books->offer_bonus);
	books->bonus += bonus;
	books->offer_bonus += bonus;
	seen->bonuses += bonus > 0;
	seen->closed_coins += bar->cabinet->context.schedule.closed;
	panel.coins[slot] = count;
	tick_with(panel);
}

static void insert_coins(void)
{
	int slot = rng_range(&bar->rng, 0, 1);

	insert(slot, rng_range(&bar->rng, 1, 2));
}

static void give_service_credit(void)
{
	note_currency();
	bar->books.service += bar->rules->price;
	tick_with((struct panel){.service_credits = 1});
}

static void change_a_setting(void)
{
	static const char *const changes[] = {
		"coins.price=50",
		"coins.price=40",
		"coins.price=100",
		"coins.price=30",
		"coins.currency=EUR",
		"coins.currency=GBP",
		"coins.currency=JPY",
		"venue.share=0",
		"venue.share=35",
		"venue.share=50",
		"coins.offers=100:3 200:7",
		"coins.offers=100:3 200:5",
		"coins.offers=150:4",
		"coins.offers=",
		"coins.slot1_value=20",
		"coins.slot1_value=50",
		"cabinet.games=invaders-classic, invaders-duo",
		"cabinet.games=invaders-classic",
	};

	bar->changes[bar->change_count] = changes[rng_range(&bar->rng, 0, ARRAY_LEN(changes) - 1)];
	set(bar->changes[bar->change_count++]);
}

static void jump_the_clock(void)
{
	fake_clock_set(rng_range(&bar->rng, -400, 400) * INT64_C(86400) + 4000,
	               rng_chance(&bar->rng, 30));
	seen->clock_jumps++;
}

static void let_time_pass(void)
{
	bar->clock.trusted = rng_range(&bar->rng, 0, 5) > 0;
	bar->clock.week_minute = rng_range(&bar->rng, 0, MINUTES_PER_WEEK - 1);
	if (bar->payer_count == 0 && rng_range(&bar->rng, 0, 1))
		tick(SECONDS(121));
}

static void play_to_the_end(void)
{
	for (int i = 0; !cabinet_is_idle(bar->cabinet); i++) {
		assert_true(i < LONGEST_WAIT);
		tick(1);
	}
	settle_match(false);
}

static void press_start(void)
{
	int players = rng_range(&bar->rng, 1, 2), hour = bar->clock.week_minute / 60 % 24;
	int price = bar->clock.trusted && hour >= 12 && hour < 18 ? 0 : bar->rules->price;
	struct panel panel = {0};

	play_to_the_end();
	panel.start[players - 1] = true;
	tick_with(panel);
	if (by_hand_credit(&bar->books) < (int64_t)price * players) {
		assert_true(cabinet_is_idle(bar->cabinet));
		seen->refusals++;
		return;
	}
	for (int i = 0; bar->cabinet->context.route.page != PAGE_PLAY; i++) {
		assert_true(i < LONGEST_WAIT);
		tick(1);
	}
	for (bar->payer_count = 0; bar->payer_count < players; bar->payer_count++)
		bar->prices[bar->payer_count] = price;
	bar->books.offer_paid = bar->books.offer_bonus = 0;
	seen->free_starts += price == 0;
	seen->shared_games += bar->cabinet->context.match.player_count < players;
	tick(rng_range(&bar->rng, 0, SECONDS(4)));
}

/* As the service menu does. */
static void clear_on_the_cabinet(void)
{
	struct context *context = &bar->cabinet->context;

	context->requests.entry_count = 0;
	page_record(context,
	            (struct ledger_entry){LEDGER_CLEAR_CREDIT, .amount = context->credits.balance});
	submit(&context->requests);
	note_cleared(credit_on_show());
}

/* An entry that does nothing, so that the writer sees a command's change now. */
static void catch_up(void)
{
	struct context *context = &bar->cabinet->context;

	context->requests.entry_count = 0;
	page_record(context, (struct ledger_entry){.kind = LEDGER_DELETE_SCORE});
	submit(&context->requests);
	wait_until_saved();
}

static void clear_by_command(void)
{
	int64_t amount;

	wait_until_saved();
	assert_true(store_clear_credit(&bar->options, &amount, &(struct error){""}));
	assert_int_equal(amount, credit_in_ledger());
	if (amount > 0)
		note_all_cleared();
	catch_up();
}

static void collect(void)
{
	struct by_hand *books = &bar->books;
	int64_t counted = rng_chance(&bar->rng, 70) ? rng_range(&bar->rng, 0, 3000) : -1, id;
	struct cash_count count = {bar->options.terms.currency, counted};
	int before = books->collection_count;

	wait_until_saved();
	seen->late_shares += books->tills[0].unshared && bar->rules->venue_percent;
	assert_true(store_collect(&bar->options, counted < 0 ? NULL : &count, &id,
	                          &(struct error){""}));
	by_hand_collect(books, id, currency_set(), counted, bar->rules->venue_percent);
	seen->mixed_boxes += books->collection_count > before + 1;
	catch_up();
}

static void amend(void)
{
	if (bar->books.collection_count == 0)
		return;

	int which = rng_range(&bar->rng, 0, bar->books.collection_count - 1);
	struct collected *collected = &bar->books.collections[which];

	collected->counted = rng_range(&bar->rng, 0, 3000);
	collected->amendments++;
	seen->amendments++;
	assert_true(store_write(&bar->options,
	                        (struct ledger_entry){LEDGER_AMEND, .amount = collected->counted,
	                                              .collection_id = collected->id},
	                        &(struct error){""}));
}

static void start_a_season(void)
{
	assert_true(store_new_season(&bar->options, &(int){0}, &(struct error){""}));
}

static struct path backup_name(int number)
{
	return path_numbered(bar->options.path, "-copy-", number);
}

static void back_up(void)
{
	char kept[PATH_MAX];
	struct error error;

	if (!backup_file_write(bar->options.path, backup_name(bar->backup_count++).text, NULL, NULL,
	                       kept, &error))
		fail_msg("%s", error.text);
}

static void restore(void)
{
	struct path copy = backup_name(rng_range(&bar->rng, 0, bar->backup_count - 1));
	struct restore_report report;
	struct error error;

	if (!store_restore(&bar->options, copy.text, &bar->options.terms, &report, &error))
		fail_msg("%s", error.text);
	seen->restores++;
}

static void stop_cleanly(void)
{
	const struct cabinet_requests *requests;

	settle_match(false);
	while ((requests = cabinet_shut_down(bar->cabinet))->entry_count > 0)
		submit(requests);
	assert_true(store_close(bar->store, &(struct error){""}));
}

/* With a coin on its way to the disk, unless that would be of two entries. */
static void kill_the_cabinet(void)
{
	wait_until_saved();
	settle_match(true);
	bar->without_last_coin = bar->books;
	if (currency_set() == bar->books.currency && cabinet_is_idle(bar->cabinet))
		insert(0, 1);
	usleep((useconds_t)rng_range(&bar->rng, 0, 4000));
	raise(SIGKILL);
}

static void run_night(void)
{
	static void (*const actions[])(void) = {
		insert_coins,
		insert_coins,
		insert_coins,
		insert_coins,
		insert_coins,
		press_start,
		press_start,
		press_start,
		press_start,
		play_to_the_end,
		change_a_setting,
		change_a_setting,
		change_a_setting,
		let_time_pass,
		let_time_pass,
		give_service_credit,
		clear_on_the_cabinet,
		clear_by_command,
		collect,
		collect,
		amend,
		jump_the_clock,
		back_up,
		start_a_season,
	};

	/* A failure must end this process, and not go on to the next test in it. */
	setenv("CMOCKA_TEST_ABORT", "1", true);
	switch_on();
	for (int step = 0; step < STEPS; step++) {
		actions[rng_range(&bar->rng, 0, ARRAY_LEN(actions) - 1)]();
		tick(CREDITS_TIMEOUT_TICKS + 1);
		assert_int_equal(bar->cabinet->context.credits.balance, credit_on_show());
	}
	if (rng_chance(&bar->rng, 40))
		kill_the_cabinet();
	stop_cleanly();
	_exit(EXIT_SUCCESS);
}

static int64_t stored_coins(void)
{
	struct db db = db_at(bar->options.path);

	open_for_reading(&db);
	int64_t coins = db_number(&db, "SELECT count(*) FROM coins", NULL);
	db_close(&db);
	return coins;
}

static void run_bar(int seed)
{
	static const char *const settings[] = {
		"cabinet.games=invaders-classic",
		"game.lives=1",
		"coins.free_play=no",
		"coins.currency=EUR",
		"coins.price=50",
		"coins.offers=100:3 200:7",
		"hours.open=12:00-02:00",
		"hours.free_play=12:00-18:00",
	};
	static char path[PATH_MAX];
	int status;

	text_format(path, sizeof(path), "%s-%d", scratch_path("scores"), seed);
	*bar = (struct bar){rng_seeded((uint64_t)seed, 0), .change_count = ARRAY_LEN(settings)};
	bar->options = (struct store_options){path, "Bar", .games = games_names()};
	memcpy((void *)bar->changes, (const void *)settings, sizeof(settings));
	for (int night = 0; night < NIGHTS; night++) {
		if (fork() == 0)
			run_night();
		assert_true(wait(&status) > 0);
		if (status != 0 && status != SIGKILL)
			fail_msg("seed %d, night %d failed", seed, night);
		if (status == SIGKILL && stored_coins() == bar->without_last_coin.coins)
			bar->books = bar->without_last_coin;
		seen->kills += status == SIGKILL;
		if (bar->backup_count > 0 && rng_chance(&bar->rng, 40))
			restore();
		by_hand_check(&bar->books, path);
	}
}

static void *share(size_t size)
{
	return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

TEST(takings_are_the_money_put_in_and_no_credit_goes_astray)
{
	const char *seeds = getenv("BOOKS_SEEDS");

	setenv("RUNTIME_DIRECTORY", scratch_path("."), true);
	bar = share(sizeof(*bar));
	seen = share(sizeof(*seen));
	assert_true(artwork_load(&artwork, theme_art(NULL), &(struct error){""}));
	for (int seed = 1; seed <= (seeds ? strtol(seeds, NULL, 10) : SEEDS); seed++)
		run_bar(seed);
	artwork_finish(&artwork);
	assert_true(seen->bonuses && seen->refunds && seen->free_starts && seen->refusals);
	assert_true(seen->closed_coins && seen->shared_games && seen->clears);
	assert_true(seen->amendments && seen->late_shares && seen->mixed_boxes &&
	            seen->currency_clears);
	assert_true(seen->restores && seen->kills && seen->clock_jumps);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(
			takings_are_the_money_put_in_and_no_credit_goes_astray, scratch_setup,
			scratch_teardown),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
