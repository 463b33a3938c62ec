#include "machine.h"

#include <poll.h>
#include <sys/random.h>
#include <time.h>

#include "coinop/base/text.h"
#include "os/clock.h"
#include "script/library.h"
#include "signals.h"
#include "theme/theme.h"

#define STORE_TIMEOUT_MS 60000
#define STORE_RETRY_MS 20

_Static_assert(FILE_WRITER_MAX_BYTES >= INPUT_MAPPINGS_MAX_BYTES, "the mappings fit");
_Static_assert(CABINET_MAX_PROBLEMS >= CONFIG_MAX_PROBLEMS + THEME_MAX_PROBLEMS +
                                               LIBRARY_MAX_PROBLEMS + GPIO_MAX_PROBLEMS +
                                               HEALTH_MAX_FAULTS + OWNER_TEXTS_MAX + 6,
               "all are shown");

/* Early in a boot the kernel may have no randomness yet, and a game is not worth the wait. */
static uint64_t fresh_seed(void)
{
	uint64_t seed;

	if (getrandom(&seed, sizeof(seed), GRND_NONBLOCK) != sizeof(seed))
		seed = (uint64_t)clock_now_ns() ^ (uint64_t)time(NULL) << 32;
	return seed;
}

static bool is_loading(struct store *store)
{
	const struct ledger_view *ledger = store_view(store);

	return !ledger->loaded && !*ledger->trouble;
}

/*
 * Coins are waiting. They would be lost if a restore that still had the lock ended the cabinet, and
 * their bonus depends on what the ledger says was paid before them.
 */
static struct store *reopen_store(const struct store_options *options, struct error *error)
{
	struct store *store = NULL;

	for (int ms = 0; ms < STORE_TIMEOUT_MS; ms += STORE_RETRY_MS) {
		if (!store)
			store = store_open(options, error);
		if (store && !is_loading(store))
			break;
		poll(NULL, 0, STORE_RETRY_MS);
	}
	return store;
}

static bool watch_games(struct machine *machine, struct error *error)
{
	if (!display_status(machine->devices.display)->in_window ||
	    !invocation_games_folder(machine->invocation))
		return true;
	machine->watcher.is_for_author = invocation_option(machine->invocation, "games");
	return game_watcher_init(&machine->watcher, error);
}

/* The store is first, so that a second cabinet is turned away before it touches the screen. */
static bool assemble(struct machine *machine, const struct invocation *invocation,
                     struct error *error)
{
	struct store_options store = invocation_store(invocation);

	machine->invocation = invocation;
	machine->reopening_hash = config_settings(invocation->config)->reopening_hash;
	machine->facts.preview = config_preview;
	machine->facts.config = invocation->config;
	machine->systemd.present = getenv("NOTIFY_SOCKET");
	machine->theme = invocation_theme(invocation);
	machine->theme.forgiving = true;
	machine->store = (machine->devices.input ? reopen_store : store_open)(&store, error);
	if (!machine->store ||
	    !theme_load(&machine->theme, &machine->artwork, &machine->clips, error))
		return false;
	library_load_sounds(&machine->clips);
	machine->cabinet = cabinet_create(&machine->artwork, fresh_seed(), error);
	if (!machine->cabinet || !settings_sync_init(&machine->settings_sync, invocation, error) ||
	    !file_writer_init(&machine->controls_file, invocation->controls_path.text, error) ||
	    !clock_reader_init(&machine->clock_reader, store.day_starts_minute, error) ||
	    !monitor_init(&machine->monitor, "", error) ||
	    !qr_maker_init(&machine->leaderboard, error) ||
	    !slide_loader_init(&machine->slide_loader, &machine->theme, &machine->artwork, error) ||
	    !helper_link_init(&machine->helper, error) ||
	    !devices_init(&machine->devices, invocation, error))
		return false;
	audio_use_clips(machine->devices.audio, &machine->clips);
	return watch_games(machine, error);
}

struct machine *machine_create(const struct invocation *invocation, struct input *input,
                               struct error *error)
{
	struct machine *machine = error_calloc(sizeof(*machine), error);

	if (!machine) {
		input_destroy(input);
		return NULL;
	}
	machine->devices.input = input;
	if (assemble(machine, invocation, error))
		return machine;
	machine_destroy(machine, ERROR_IGNORED);
	return NULL;
}

static void submit(struct machine *machine, const struct cabinet_requests *requests)
{
	for (int i = 0; i < requests->entry_count; i++) {
		store_submit(machine->store, &requests->entries[i]);
		machine->last_serial = requests->entries[i].serial;
	}
}

/* All but what needs the screen. */
static struct cabinet_senses sense(struct machine *machine, struct panel panel)
{
	return (struct cabinet_senses){
		.panel = panel,
		.rules = &config_settings(machine->invocation->config)->rules,
		.ledger = store_view(machine->store),
		.controls = input_status(machine->devices.input),
		.facts = &machine->facts,
		.leaderboard = &machine->leaderboard.code,
		.clock = machine->clock_reader.now,
	};
}

/* Those that came after the last tick, which a machine that failed to reopen has never had. */
static void submit_last_coins(struct machine *machine)
{
	struct input *input = machine->devices.input;

	input_resume(input);
	input_dispatch(input);

	struct panel panel = input_take(input, false).panel;
	struct cabinet_senses senses =
		sense(machine, (struct panel){.coins = {panel.coins[0], panel.coins[1]}});

	senses.screen_lost = true;
	if (panel.coins[0] || panel.coins[1])
		submit(machine, cabinet_tick(machine->cabinet, &senses));
}

static void submit_unfinished(struct machine *machine)
{
	const struct cabinet_requests *requests;

	if (machine->devices.input)
		submit_last_coins(machine);
	do {
		requests = cabinet_shut_down(machine->cabinet);
		submit(machine, requests);
	} while (requests->entry_count > 0);
}

static bool close_files(struct machine *machine, struct error *error)
{
	struct store *store = machine->store;

	settings_sync_finish(&machine->settings_sync);
	file_writer_finish(&machine->controls_file);
	machine->store = NULL;
	return store_close(store, error);
}

bool machine_close_files(struct machine *machine, struct error *error)
{
	submit_unfinished(machine);
	return close_files(machine, error);
}

static bool disassemble(struct machine *machine, struct error *error)
{
	if (machine->cabinet && machine->store)
		submit_unfinished(machine);
	devices_finish(&machine->devices);
	clock_reader_finish(&machine->clock_reader);
	monitor_finish(&machine->monitor);
	qr_maker_finish(&machine->leaderboard);
	slide_loader_finish(&machine->slide_loader);
	helper_link_finish(&machine->helper);
	game_watcher_finish(&machine->watcher);

	bool saved = !machine->store || close_files(machine, error);
	cabinet_destroy(machine->cabinet);
	clips_finish(&machine->clips);
	artwork_finish(&machine->artwork);
	return saved;
}

bool machine_destroy(struct machine *machine, struct error *error)
{
	bool saved = !machine || disassemble(machine, error);

	free(machine);
	return saved;
}

/* It stays where it is, since the window sends its keys there. */
bool machine_reload_games(struct machine *machine, struct error *error)
{
	const struct invocation *invocation = machine->invocation;
	struct display *display = machine->devices.display;
	struct input *input = machine->devices.input;
	char game[GAME_NAME_SIZE];

	text_copy(game, sizeof(game), machine->watcher.game);
	input_pause(input, systemd_notify_still_reopening);
	machine->devices.display = NULL;
	machine->devices.input = NULL;
	if (!disassemble(machine, error))
		log_error("%s", error->text);
	invocation_reload_games(invocation);
	memset(machine, 0, sizeof(*machine));
	machine->devices.display = display;
	machine->devices.input = input;
	text_copy(machine->watcher.game, sizeof(game), game);
	return assemble(machine, invocation, error);
}

static void add_problem(struct service_facts *facts, const char *text)
{
	if (*text)
		facts->problems[facts->problem_count++] = text;
}

static bool keeps_hours(const struct machine *machine)
{
	const struct house_rules *rules = &config_settings(machine->invocation->config)->rules;

	return rules->open_hours.count > 0 || rules->free_hours.count > 0;
}

static void list_problems(struct machine *machine, const struct ledger_view *ledger)
{
	const struct config *config = machine->invocation->config;
	struct service_facts *facts = &machine->facts;

	facts->problem_count = 0;
	add_problem(facts, ledger->trouble);
	for (int i = 0; i < machine->monitor.problem_count; i++)
		add_problem(facts, machine->monitor.problems[i].text);
	if (keeps_hours(machine) && !machine->clock_reader.now.trusted)
		add_problem(facts, CLOCK_UNTRUSTED);
	add_problem(facts, machine->game_failure.text);
	add_problem(facts, machine->sound.problem);
	add_problem(facts, machine->settings_sync.error.text);
	add_problem(facts, machine->controls_file.error.text);
	for (int i = 0; input_problem(machine->devices.input, i); i++)
		add_problem(facts, input_problem(machine->devices.input, i));
	for (int i = 0; library_problem(i); i++)
		add_problem(facts, library_problem(i));
	for (int i = 0; i < config_problem_count(config); i++)
		add_problem(facts, config_problem(config, i));
	for (int i = 0; i < min_int(machine->theme.problem_count, THEME_MAX_PROBLEMS); i++)
		add_problem(facts, machine->theme.problems[i].text);

	int count = owner_texts_check(config_settings(config), &ledger->tournament,
	                              machine->clock_reader.now.seconds, machine->undrawable);
	for (int i = 0; i < count; i++)
		add_problem(facts, machine->undrawable[i].text);
}

static void gather_facts(struct machine *machine, const struct ledger_view *ledger)
{
	const struct display_status *display = display_status(machine->devices.display);
	struct service_facts *facts = &machine->facts;

	facts->setting_count = config_list_menu(machine->invocation->config, facts->settings);
	text_copy(facts->screen, sizeof(facts->screen), display->screen);
	text_copy(facts->sound, sizeof(facts->sound), machine->sound.device);
	text_copy(facts->cpu, sizeof(facts->cpu), machine->monitor.cpu);
	facts->simd = simd_names[machine->invocation->simd];
	facts->frames = display->frames;
	facts->missed_flips = display->missed_flips;
	facts->underruns = machine->sound.underruns;
	facts->mean_cost_ns = display->mean_cost_ns;
	facts->worst_cost_ns = display->worst_cost_ns;
	facts->press_to_flip_ns = display->mean_press_to_flip_ns;
	facts->clock = machine->clock_reader.details;
	facts->helper = machine->helper.reply;
	list_problems(machine, ledger);
}

void machine_change_settings(struct machine *machine, const struct cabinet_requests *requests)
{
	struct config *config = machine->invocation->config;
	struct error error;

	if (requests->setting_step)
		config_step(config, requests->setting_row, requests->setting_step);
	if (*requests->assignment && !config_change(config, requests->assignment, &error))
		log_warning("%s", error.text);
	if (settings_sync_update(&machine->settings_sync) || requests->setting_step ||
	    *requests->assignment)
		devices_apply(&machine->devices, config_settings(config));
}

static void carry_out(struct machine *machine, const struct cabinet_requests *requests)
{
	submit(machine, requests);
	audio_play_list(machine->devices.audio, &requests->sounds);
	display_set_power(machine->devices.display, !requests->screen_off);
	input_lock_wizard(machine->devices.input,
	                  *config_settings(machine->invocation->config)->rules.service_pin);
	input_set_start_lamps(machine->devices.input, requests->start_lamps);
	if (requests->failed_play && !play_check(requests->failed_play, &machine->game_failure))
		log_once(&machine->game_complaint, "%s", machine->game_failure.text);
	if (requests->start_wizard)
		input_start_wizard(machine->devices.input);
	if (requests->exit_to_console) {
		machine->stopping = true;
		machine->exit_status = machine->systemd.present ? EXIT_TO_CONSOLE : EXIT_SUCCESS;
	}
	if (requests->helper.task)
		helper_link_ask(&machine->helper, requests->helper);
	machine_change_settings(machine, requests);
	qr_maker_update(&machine->leaderboard,
	                config_settings(machine->invocation->config)->board.url,
	                requests->score_links);
}

void machine_tick(struct machine *machine)
{
	struct devices *devices = &machine->devices;
	struct input_tick input = devices_take(devices, cabinet_is_idle(machine->cabinet));
	struct cabinet_senses senses = sense(machine, input.panel);

	senses.screen_lost = !display_status(devices->display)->visible;
	senses.layout = display_status(devices->display)->layout;
	senses.two_sticks = input.two_sticks;
	senses.authoring = game_watcher_update(&machine->watcher);
	machine->sound = audio_status(devices->audio);
	/* Unlike the switch, the signal never closes the menu. */
	if (signals_take(REQUEST_SERVICE) && !cabinet_in_service(machine->cabinet))
		senses.panel.service = senses.skip_pin = true;
	senses.panel.service |= machine->facts.just_restored;
	if (senses.panel.service || cabinet_in_service(machine->cabinet))
		gather_facts(machine, senses.ledger);
	store_count_switches(machine->store, senses.controls->switches);

	bool was_in_service = cabinet_in_service(machine->cabinet);
	carry_out(machine, cabinet_tick(machine->cabinet, &senses));
	if (!was_in_service && cabinet_in_service(machine->cabinet))
		store_save_usage(machine->store);
	machine->facts.just_restored = false;

	if (input.power_off)
		helper_link_ask(&machine->helper,
		                (struct helper_request){.task = HELPER_SHUT_DOWN});
	if (input.mappings_changed)
		file_writer_save(
			&machine->controls_file,
			input_write_mappings(devices->input, machine->controls_file.text.bytes));
	helper_link_update(&machine->helper);
	file_writer_update(&machine->controls_file);
	machine->stopping |= input.interrupt && !machine->systemd.present;
}

void machine_present(struct machine *machine)
{
	cabinet_draw(machine->cabinet, &machine->devices.canvas);
	devices_present(&machine->devices);
}

/* These wake other threads and systemd, which on one CPU could hold up the kernel's flip. */
static void report_after_flip(struct machine *machine)
{
	const struct display_status *display = display_status(machine->devices.display);

	display_wait_for_flip(machine->devices.display);
	systemd_notify_status(&machine->systemd, machine->cabinet, display,
	                      machine->invocation->simd);
	monitor_update(&machine->monitor, display->screen, machine->sound.device);
	clock_reader_update(&machine->clock_reader);
	slide_loader_update(&machine->slide_loader);
}

/* Records that the disk has refused are only in memory, and closing the store would lose them. */
static void give_way_to_restore(struct machine *machine)
{
	const struct ledger_view *ledger = store_view(machine->store);

	if (ledger->durable_serial >= machine->last_serial)
		machine->stopping = machine->reopening = true;
	else if (*ledger->trouble)
		helper_link_refuse(
			&machine->helper,
			"Nothing was changed: some records are not yet on the disk, and "
			"would be lost. See PROBLEMS. To give them up, switch off and on.");
}

void machine_frame(struct machine *machine)
{
	for (int ticks = devices_wait(&machine->devices); ticks > 0; ticks--)
		machine_tick(machine);
	machine_present(machine);
	report_after_flip(machine);
	machine->stopping |=
		signals_take(REQUEST_STOP) || display_status(machine->devices.display)->closed;

	if (!machine->stopping && machine->helper.reply.state == HELPER_READY)
		give_way_to_restore(machine);

	/* Only while nobody is playing and every record is on disk, so that nothing is lost. */
	bool has_new_settings =
		cabinet_is_idle(machine->cabinet) &&
		machine->reopening_hash !=
			config_settings(machine->invocation->config)->reopening_hash;

	if (!machine->stopping && (has_new_settings || machine->watcher.has_changed) &&
	    store_view(machine->store)->durable_serial >= machine->last_serial)
		machine->stopping = machine->reopening = true;
}
