/* coinop replay. */
#include <inttypes.h>

#include "app/machine/devices.h"
#include "app/machine/signals.h"
#include "cabinet/scene.h"
#include "coinop/base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "replay/replay.h"
#include "result/play_report.h"
#include "script/library.h"
#include "store/reports/stored_plays.h"
#include "theme/theme.h"

#define LINGER_TICKS (2 * TICKS_PER_SECOND)
#define SCREEN_TIMEOUT_TICKS (5 * TICKS_PER_SECOND)

struct replay_job {
	const struct invocation *invocation;
	char source[PATH_MAX + 32]; /* for errors */
	struct store_reader *reader;
	void *file;
	struct stored_play stored; /* the reader or the file owns its recording */
	struct artwork artwork;
	struct clips clips;
	struct unpacked_kit stored_kit;
	struct script *stored_script;
	struct replay replay;
	struct play play;
};

static bool fetch_stored(struct replay_job *job, int64_t id, struct error *error)
{
	const char *path = job->invocation->db_path;

	job->reader = store_reader_open(path, error);
	if (!job->reader || !store_find_play(job->reader, id, &job->stored, error))
		return false;
	text_format(job->source, sizeof(job->source), "%s: play %" PRId64, path, id);
	return job->stored.play.recording_size > 0 ||
	       error_set(error, "%s has no recording; only a season's best 100 keep theirs",
	                 job->source);
}

static bool fetch_file(struct replay_job *job, const char *path, struct error *error)
{
	text_copy(job->source, sizeof(job->source), path);
	job->file = file_read(path, RECORDING_MAX_BYTES, &job->stored.play.recording_size, error);
	job->stored.play.recording = job->file;
	return job->file != NULL;
}

static bool blame_source(const struct replay_job *job, struct error *error)
{
	error_prefix(error, "%s", job->source);
	return false;
}

/* The script that was stored, unless the installed one is the same and so has the art for it. */
static bool unpack_script(struct replay_job *job, struct error *error)
{
	const struct play_result *play = &job->stored.play;
	const struct game *installed = games_find(play->game);

	if (!play_has_script(play) ||
	    (installed && installed->kit && installed->kit->packed_masks_size == play->masks_size &&
	     memcmp(installed->kit->packed_masks, play->masks, play->masks_size) == 0))
		return true;
	job->stored_script = script_unpack(play, error);
	return job->stored_script;
}

static bool prepare(struct replay_job *job, struct error *error)
{
	struct theme theme = invocation_theme(job->invocation);
	const struct play_result *play = &job->stored.play;

	if (!unpack_script(job, error))
		return blame_source(job, error);

	const struct game *script = job->stored_script ? script_game(job->stored_script) : NULL;

	if (!replay_open_as(&job->replay, script, play->recording, play->recording_size, error))
		return blame_source(job, error);
	if (!theme_load(&theme, &job->artwork, &job->clips, error) ||
	    !play_init(&job->play, error) ||
	    (script && !game_kits_add(&job->artwork.kits, script, &job->artwork.fonts,
	                              theme_art(NULL), error)))
		return false;
	library_load_sounds(&job->clips);

	enum verdict verdict = replay_start(&job->replay, &job->play, job->artwork.kits, play,
	                                    &job->stored_kit, error);
	if (verdict == VERDICT_OTHER_ART && game_is_script(job->replay.game))
		error_format(error,
		             "was recorded with another version of %s; give --games that "
		             "one, or replay a stored score by --id",
		             job->replay.game->name);
	else if (verdict == VERDICT_OTHER_ART)
		error_format(error, "was recorded with other art; give --assets the theme that it "
		                    "was played with, or none for the built-in art");
	return verdict == VERDICT_OK || blame_source(job, error);
}

/* Until the recording has ended or the viewer has had enough. */
static bool show(struct replay_job *job, struct devices *devices, struct error *error)
{
	const struct display_status *display = display_status(devices->display);
	int linger = LINGER_TICKS;
	int unseen = 0;

	audio_use_clips(devices->audio, &job->clips);
	while (linger > 0 && !display->closed && !signals_take(REQUEST_STOP)) {
		for (int ticks = devices_wait(devices); ticks > 0; ticks--) {
			struct sound_list sounds = {0};

			if (devices_take(devices, false).interrupt)
				return true;
			unseen = display->visible ? 0 : unseen + 1;
			if (unseen > SCREEN_TIMEOUT_TICKS)
				return error_set(error, "there is no screen to watch it on: %s",
				                 display->screen);
			if (display->visible && !replay_tick(&job->replay, &job->play, &sounds)) {
				linger--;
				if (job->play.status.over)
					play_tick(&job->play, CONTROLS(0), &sounds);
			}
			audio_play_list(devices->audio, &sounds);
		}
		scene_draw_alone(&job->play, &devices->canvas);
		devices_present(devices);
	}
	return true;
}

static bool watch(struct replay_job *job, struct error *error)
{
	static struct devices devices;

	signals_listen();
	/* A recording has one layout, and a window takes its shape. */
	bool shown = config_set(job->invocation->config,
	                        TEXT_OF("display.layout=%s", layout_names[job->play.setup.layout]),
	                        error) &&
	             devices_init(&devices, job->invocation, error) && show(job, &devices, error);
	devices_finish(&devices);
	return shown;
}

static bool play_out(struct replay_job *job, struct error *error)
{
	if (invocation_option(job->invocation, "watch") && !watch(job, error))
		return false;
	while (replay_tick(&job->replay, &job->play, NULL))
		continue;
	if (!job->play.failure)
		play_report_result(&job->play, simd_names[job->invocation->simd], stdout);
	return replay_agrees(&job->replay, &job->play, error) || blame_source(job, error);
}

static int run(struct invocation *invocation)
{
	struct replay_job job = {.invocation = invocation};
	const char *path = invocation_argument(invocation, 0);
	struct error error;
	int64_t id = 0;

	if (!invocation_number(invocation, "id", 1, INT64_MAX, &id))
		return EXIT_USAGE;
	if (!path == !id)
		return command_misuse(invocation, "replay needs either a FILE or --id N");

	bool played = (path ? fetch_file(&job, path, &error) : fetch_stored(&job, id, &error)) &&
	              prepare(&job, &error) && play_out(&job, &error);
	play_finish(&job.play);
	unpacked_kit_finish(&job.stored_kit);
	clips_finish(&job.clips);
	artwork_finish(&job.artwork);
	script_destroy(job.stored_script);
	store_reader_close(job.reader);
	free(job.file);
	return played ? EXIT_SUCCESS : command_fail(&error);
}

static const struct command_option options[] = {
	{"id", "N", "Take the recording of this play from the database"},
	{"watch", NULL, "Show it at its own speed"},
	{"display", "KIND", "Where to show it: auto, kms, fbdev, window or none"},
	{0},
};

const struct command command_replay = {
	.name = "replay",
	.arguments = "[FILE]",
	.summary = "Play a recording again",
	.options = options,
	.run = run,
};
