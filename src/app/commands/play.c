/* coinop play. */
#include <string.h>
#include <time.h>

#include "app/cli/dates.h"
#include "app/cli/invocation.h"
#include "audio/wav.h"
#include "base/utf8.h"
#include "base/words.h"
#include "cabinet/scene.h"
#include "os/file.h"
#include "os/log.h"
#include "png/png_file.h"
#include "replay/inputs.h"
#include "replay/recorder.h"
#include "result/play_report.h"
#include "script/library.h"
#include "store/records/edit.h"
#include "store/reports/reader.h"
#include "theme/theme.h"

struct play_job {
	const struct invocation *invocation;
	const struct game *game;
	const struct skill *skills[SEAT_COUNT];
	int layout;
	int64_t seed, rules_version, tick_limit;
	const char *initials, *inputs_path, *trace_path, *screenshot_path;

	struct artwork artwork;
	struct clips clips;
	struct wav *wav;
	struct recorder recorder;
	struct inputs inputs;
};

static bool initials_are_valid(const char *text)
{
	for (int i = 0; i < INITIALS_LENGTH; i++)
		text += text_utf8_length(text);
	return *text == '\0';
}

static int check_outputs(const struct play_job *job)
{
	static const char *const outputs[] = {"record", "screenshot", "trace", "wav"};
	const struct invocation *invocation = job->invocation;

	for (int i = 0; i < ARRAY_LEN(outputs); i++) {
		const char *path = invocation_option(invocation, outputs[i]);
		bool is_database = path_is_same_file(path, invocation->db_path);

		if (is_database || path_is_same_file(path, job->inputs_path))
			return command_misuse(invocation,
			                      "--%s %s would overwrite the %s; name another file",
			                      outputs[i], path, is_database ? "scores" : "inputs");
	}
	return EXIT_SUCCESS;
}

/* One skill, or one for each seat with a comma between. */
static bool parse_skills(struct play_job *job, const char *typed, struct error *error)
{
	struct text_value first = text_value("%s", typed);
	char *comma = game_seats(job->game) > 1 ? strchr(first.text, ',') : NULL;

	if (comma)
		*comma = '\0';
	for (int seat = 0, level; seat < SEAT_COUNT; seat++) {
		if (!text_choose(seat && comma ? comma + 1 : first.text, skill_names, &level,
		                 error))
			return false;
		job->skills[seat] = &skills[level];
	}
	return true;
}

static int read_skill_and_layout(struct play_job *job)
{
	const struct invocation *invocation = job->invocation;
	const struct game *game = job->game;
	const char *skill = invocation_option(invocation, "skill");
	struct error error;

	if (skill && !parse_skills(job, skill, &error))
		return command_misuse(invocation, "--skill: %s", error.text);
	if (!invocation_choice(invocation, "layout", layout_names, &job->layout))
		return EXIT_USAGE;
	if (skill && job->inputs_path)
		return command_misuse(invocation, "--skill is for --autopilot, not --inputs");
	if (skill && !game->player)
		return command_misuse(invocation, "%s has no simulated players; leave out --skill",
		                      game->name);
	if (job->layout == LAYOUT_PORTRAIT && !game->portrait)
		return command_misuse(invocation, "%s is always landscape; leave out --layout",
		                      game->name);
	return EXIT_SUCCESS;
}

/* A challenge that is named without a date is today's. */
static int read_game(struct play_job *job)
{
	const struct invocation *invocation = job->invocation;
	struct error error;
	int day;

	const char *name = invocation_argument(invocation, 0);

	job->game = games_choose(name, &error);
	if (!job->game && library_fault(name)) {
		log_error("%s", library_fault(name));
		return EXIT_FAILURE;
	}
	if (!job->game)
		return command_misuse(
			invocation, "no such game: %s%s", error.text,
			invocation_games_folder(invocation) ? "" : " Your own needs --games DIR.");
	if (!invocation_daily(invocation, &day) ||
	    (day && !invocation_challenge(invocation, &job->game)))
		return EXIT_USAGE;
	if (game_is_daily(job->game)) {
		if (invocation_option(invocation, "seed") || invocation_option(invocation, "rules"))
			return command_misuse(invocation, "a challenge has its own seed and rules; "
			                                  "choose one with --daily DATE");
		job->seed = day ? day : invocation_today(invocation);
	}
	job->rules_version = job->game->rules_version;
	if (!invocation_number(invocation, "seed", 0, INT64_MAX, &job->seed) ||
	    !invocation_number(invocation, "rules", 1, job->rules_version, &job->rules_version))
		return EXIT_USAGE;
	return EXIT_SUCCESS;
}

static int read_options(struct play_job *job)
{
	const struct invocation *invocation = job->invocation;
	int status = read_game(job);

	job->initials = invocation_option(invocation, "initials");
	job->inputs_path = invocation_option(invocation, "inputs");
	job->trace_path = invocation_option(invocation, "trace");
	job->screenshot_path = invocation_option(invocation, "screenshot");

	if (status != EXIT_SUCCESS)
		return status;
	if (!job->inputs_path == !invocation_option(invocation, "autopilot"))
		return command_misuse(invocation, "play needs either --autopilot or --inputs FILE");
	if (job->initials && !initials_are_valid(job->initials))
		return command_misuse(invocation, "--initials %s: expected at most %d characters",
		                      job->initials, INITIALS_LENGTH);
	if (!invocation_number(invocation, "ticks", 0, INT64_MAX, &job->tick_limit))
		return EXIT_USAGE;

	status = read_skill_and_layout(job);
	return status == EXIT_SUCCESS ? check_outputs(job) : status;
}

static bool load_inputs(struct play_job *job, struct error *error)
{
	const char *path = strcmp(job->inputs_path, "-") == 0 ? "/dev/stdin" : job->inputs_path;
	size_t size;
	char *bytes = file_read(path, INPUTS_MAX_BYTES, &size, error);
	bool parsed = bytes && inputs_parse(&job->inputs, path, bytes, size, error);

	free(bytes);
	return parsed;
}

static bool prepare(struct play_job *job, struct error *error)
{
	const struct config *config = job->invocation->config;
	struct theme theme = invocation_theme(job->invocation);
	struct game_setup setup =
		house_rules_setup(&config_settings(config)->rules, job->game, (uint64_t)job->seed);

	/* A cabinet plays on with defaults; here that would be a result of the wrong game. */
	if (!config_is_as_written(config))
		return error_set(error, "mend the settings first");
	if ((job->inputs_path && !load_inputs(job, error)) ||
	    !theme_load(&theme, &job->artwork, &job->clips, error) ||
	    !recorder_init(&job->recorder, error))
		return false;
	if (game_is_script(job->game))
		library_load_sounds(&job->clips);
	setup.layout = (enum layout)job->layout;
	setup.rules_version = (int)job->rules_version;

	const struct game *game = game_version(job->game, setup.rules_version);

	recorder_start(&job->recorder, game_kits_find(job->artwork.kits, game), &setup);
	if (job->skills[0])
		players_start(&job->recorder.play.players, game, job->skills, setup.seed);
	return true;
}

static bool play_through(struct play_job *job, struct error *error)
{
	struct play *play = &job->recorder.play;
	FILE *trace = job->trace_path ? fopen(job->trace_path, "we") : NULL;

	if (job->trace_path && !trace)
		return file_fail(job->trace_path, "create", error);

	while (!play->status.over && play->ticks < job->tick_limit) {
		struct sound_list sounds = {0};
		struct tick_controls controls = job->inputs_path
		                                        ? inputs_controls(&job->inputs, play->ticks)
		                                        : play_decide(play);

		recorder_tick(&job->recorder, controls,
		              job->screenshot_path || job->wav ? &sounds : NULL);
		if (job->wav)
			wav_add_tick(job->wav, &sounds);
		if (trace && !play->failure)
			play_report_tick(play, trace);
	}
	if (trace && (ferror(trace) | fclose(trace)))
		return file_fail(job->trace_path, "write", error);
	return play_check(play, error);
}

static bool play_to_wav(struct play_job *job, struct error *error)
{
	const char *path = invocation_option(job->invocation, "wav");
	int music = config_settings(job->invocation->config)->audio.music;

	if (path && !(job->wav = wav_create(path, &job->clips, music, error)))
		return false;

	bool played = play_through(job, error);
	return wav_close(job->wav, error) && played;
}

static bool save_screenshot(const struct play_job *job, struct error *error)
{
	static struct canvas canvas;

	scene_draw_alone(&job->recorder.play, &canvas);
	return play_check(&job->recorder.play, error) &&
	       image_save(job->screenshot_path, canvas.flat, canvas_width(&canvas),
	                  canvas_height(&canvas), error);
}

/* A game that has the rules of a running tournament is an entry, as it would be on the cabinet. */
static int64_t find_tournament(const struct play *play, const char *db_path)
{
	struct tournament latest = {0};
	struct error ignored; /* saving will say what is wrong with the database */
	struct store_reader *reader = store_reader_open(db_path, &ignored);
	const struct game *game = play->kit->game;

	if (reader)
		store_latest_tournament(reader, &latest, &ignored);
	store_reader_close(reader);
	if (!tournament_is_running(&latest, time(NULL)) || strcmp(latest.game, game->name) != 0)
		return 0;
	if (play->setup.rules_version == games_find(game->name)->rules_version &&
	    setup_follows(game, &play->setup, latest.rules))
		return latest.id;
	log_warning("this is no entry in %s, whose rules are %s", latest.name, latest.rules);
	return 0;
}

/* The database comes last, so that a command which fails and is repeated stores one play. */
static bool save(struct play_job *job, struct error *error)
{
	const char *record_path = invocation_option(job->invocation, "record");
	struct store_options store = invocation_store(job->invocation);
	struct play_result result = recorder_result(&job->recorder);

	text_copy(result.initials, sizeof(result.initials), job->initials ? job->initials : "");
	if (record_path && result.recording_size == 0)
		return error_set(error, "%s: the game is too long to record; use --ticks",
		                 record_path);
	if (record_path && !file_write(record_path, result.recording, result.recording_size, error))
		return false;
	if (job->screenshot_path && !save_screenshot(job, error))
		return false;
	if (!invocation_option(job->invocation, "db"))
		return true;
	result.tournament = find_tournament(&job->recorder.play, store.path);
	return store_write(&store, (struct ledger_entry){LEDGER_PLAY, .play = result}, error);
}

static int run(struct invocation *invocation)
{
	struct play_job job = {.invocation = invocation, .seed = 1, .tick_limit = INT64_MAX};
	struct error error;
	int status = read_options(&job);

	if (status != EXIT_SUCCESS)
		return status;
	if (prepare(&job, &error) && play_to_wav(&job, &error) && save(&job, &error))
		play_report_result(&job.recorder.play, simd_names[invocation->simd], stdout);
	else
		status = command_fail(&error);

	inputs_finish(&job.inputs);
	recorder_finish(&job.recorder);
	clips_finish(&job.clips);
	artwork_finish(&job.artwork);
	return status;
}

static const struct command_option options[] = {
	{"autopilot", NULL, "Let the computer play"},
	{"skill", "SKILL",
         "With a person's limits: novice, regular or expert, or two such as novice,expert"},
	{"layout", "LAYOUT", "landscape, or portrait for a game that has it"},
	{"inputs", "FILE", "Play lines of TICK CONTROL... (left right up down fire, or -)"},
	{"seed", "N", "Which game to play; 1 by default"},
	{"daily", "[DATE]", "Play that day's challenge, or today's"},
	{"rules", "N", "Play by an earlier version of the rules"},
	{"ticks", "N", "Stop after N ticks, of 60 a second"},
	{"initials", "ABC", "Whose score it is"},
	{"record", "FILE", "Save a recording"},
	{"screenshot", "PNG", "Save the last frame"},
	{"wav", "FILE", "Save the game's sound and music"},
	{"trace", "FILE", "Save a line of JSON for each tick"},
	{0},
};

const struct command command_play = {
	.name = "play",
	.arguments = "GAME",
	.summary = "Play one game with no display; store it only if --db is given",
	.options = options,
	.run = run,
};
