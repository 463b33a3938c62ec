/* coinop doctor: gathers each module's checks, and makes those of the settings and theme. */
#include <grp.h>
#include <time.h>
#include <unistd.h>

#include "app/machine/clock_reader.h"
#include "app/machine/devices.h"
#include "app/machine/monitor.h"
#include "app/machine/owner_texts.h"
#include "coinop/base/text.h"
#include "script/library.h"
#include "store/reports/reader.h"
#include "theme/slides.h"
#include "theme/theme.h"

static void check_settings(const struct invocation *invocation, struct checkup *checkup)
{
	const struct house_rules *rules = &config_settings(invocation->config)->rules;
	int count = config_problem_count(invocation->config);

	for (int i = 0; i < count; i++)
		checkup_warn(checkup,
		             "mend it and reload the cabinet; `coinop config` shows what holds "
		             "until then",
		             "%s", config_problem(invocation->config, i));
	if (count == 0)
		checkup_ok(checkup, "every line is understood");
	for (int i = 0; i < rules->offers.count; i++) {
		struct coin_offer offer = rules->offers.list[i];

		if (!offers_is_bargain(offer, rules->price))
			checkup_warn(checkup,
			             "an offer must cost at least one play, and give more plays "
			             "than the price does",
			             "the offer %d:%d has no effect at a price of %d", offer.money,
			             offer.plays, rules->price);
	}
	if (rules->open_hours.count + rules->free_hours.count > 0 &&
	    wall_clock_source() == CLOCK_FROM_NOWHERE)
		checkup_warn(
			checkup,
			"connect a network, or fit a clock chip and set it in the service menu",
			CLOCK_UNTRUSTED);
}

static void check_texts(const struct invocation *invocation, struct checkup *checkup)
{
	struct store_reader *reader = store_reader_open(invocation->db_path, ERROR_IGNORED);
	struct error problems[OWNER_TEXTS_MAX];
	struct tournament tournament = {0};

	/* The store's own check tells of a database that cannot be read. */
	if (reader)
		store_latest_tournament(reader, &tournament, ERROR_IGNORED);
	store_reader_close(reader);

	int count = owner_texts_check(config_settings(invocation->config), &tournament, time(NULL),
	                              problems);
	for (int i = 0; i < count; i++)
		checkup_warn(checkup, "write it another way, or show it on a slide of the theme",
		             "%s", problems[i].text);
}

static void check_theme(const struct invocation *invocation, struct checkup *checkup)
{
	struct theme theme = invocation_theme(invocation);
	struct artwork artwork;
	struct error error;

	theme.forgiving = true;

	bool loaded = theme_load(&theme, &artwork, NULL, &error);
	slides_check(&theme);
	if (!loaded)
		checkup_fail(checkup, "install coinop again", "%s", error.text);
	else if (theme.problem_count == 0 && theme.slide_count > 0)
		checkup_ok(checkup, "%s, with %d %s", theme.folder, theme.slide_count,
		           theme.slide_count == 1 ? "slide" : "slides");
	else if (theme.problem_count == 0)
		checkup_ok(checkup, "%s", theme.folder ? theme.folder : "built in");
	for (int i = 0; i < min_int(theme.problem_count, THEME_MAX_PROBLEMS); i++)
		checkup_warn(checkup, "mend or remove it; the cabinet does without it meanwhile",
		             "%s", theme.problems[i].text);
	artwork_finish(&artwork);
}

static void check_games(struct checkup *checkup)
{
	struct clips clips = {0};
	int scripts = 0;

	library_load_sounds(&clips);
	clips_finish(&clips);
	for (int i = 0; i < games_all()->count; i++)
		scripts += game_is_script(games_all()->all[i]);
	checkup_ok(checkup, "%d in C and %d in Lua", games_all()->count - scripts, scripts);
	for (int i = 0; library_problem(i); i++)
		checkup_warn(checkup, "`coinop game check DIR` lists all of a game's faults", "%s",
		             library_problem(i));
}

/* The service has its groups from its unit, so this is about whoever would run it by hand. */
static void check_groups(struct checkup *checkup)
{
	static const char *const needed[] = {"video", "input", "audio"};
	char lacking[32] = "";

	for (int i = 0; i < ARRAY_LEN(needed) && geteuid() != 0; i++) {
		const struct group *group = getgrnam(needed[i]);

		if (group && group->gr_gid != getegid() && !group_member(group->gr_gid))
			text_append(lacking, sizeof(lacking), "%s%s", *lacking ? "," : "",
			            needed[i]);
	}
	if (*lacking)
		checkup_warn(checkup,
		             TEXT_OF("sudo usermod -aG %s $USER, then log in again", lacking),
		             "to play at a console, you need the groups %s", lacking);
	else
		checkup_ok(checkup, "you may use the screen, the controls and the sound card");
}

/* The checks of the screen and the sound say what a cabinet would choose if it started now. */
static void check_running(const struct invocation *invocation, const struct monitor_note *note,
                          struct checkup *checkup)
{
	if (!note->cabinet || note->cabinet != store_find_cabinet(invocation->db_path))
		return;
	checkup_ok(checkup, "screen: %s", note->screen);
	checkup_ok(checkup, "sound: %s", note->sound);
}

static int run(struct invocation *invocation)
{
	const struct settings *settings = config_settings(invocation->config);
	struct display_options screen = devices_display_options(settings);
	struct store_options store = invocation_store(invocation);
	struct checkup checkup = {.out = stdout};
	struct input_options controls = devices_input_options(invocation);
	struct monitor_note note = {0};

	monitor_read_note(&note);
	health_read(&note.health, "");
	checkup.area = "board";
	health_check(&note.health, &checkup);
	checkup.area = "running";
	check_running(invocation, &note, &checkup);
	checkup.area = "settings";
	check_settings(invocation, &checkup);
	check_texts(invocation, &checkup);
	checkup.area = "theme";
	check_theme(invocation, &checkup);
	checkup.area = "games";
	check_games(&checkup);
	checkup.area = "permissions";
	check_groups(&checkup);
	checkup.area = "screen";
	display_check("", &screen, &checkup);
	checkup.area = "controls";
	input_check(&controls, &checkup);
	checkup.area = "sound";
	audio_check(settings->audio.device, devices_audio_options(settings), &checkup);
	store_check(&store, &checkup);

	printf("\nFailures: %d. Warnings: %d.\n", checkup.failures, checkup.warnings);
	return checkup.failures ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command command_doctor = {
	.name = "doctor",
	.summary = "Check the board, screen, controls, sound, storage, clock and permissions",
	.run = run,
};
