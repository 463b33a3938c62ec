/* Recordings: proving one, and showing one with seeking. */
#include <stdlib.h>
#include <string.h>

#include "browser.h"
#include "cabinet/scene.h"
#include "replay/replay.h"
#include "result/play_report.h"

#define KEYFRAMES 32

/* A game is a value, so a copy of it is a place to seek from. */
struct keyframe {
	struct replay replay;
	struct play play;
	char state_and_view[];
};

struct playback {
	struct replay replay;
	struct play play;
	struct unpacked_kit stored;
};

static struct {
	struct play_result claim; /* its game is "" for a recording that came as a file */
	struct playback shown;
	struct keyframe *keyframes[KEYFRAMES];
} viewer;

EXPORT("mostRecordingBytes") size_t most_recording_bytes(void)
{
	return RECORDING_MAX_BYTES;
}

static void playback_finish(struct playback *playback)
{
	play_finish(&playback->play);
	unpacked_kit_finish(&playback->stored);
	*playback = (struct playback){0};
}

static bool playback_start(struct playback *playback, const struct play_result *claim)
{
	struct error *error = &browser.error;

	if (!replay_open(&playback->replay, claim->recording, claim->recording_size, error) ||
	    !play_init(&playback->play, error))
		return false;

	enum verdict verdict = replay_start(&playback->replay, &playback->play,
	                                    browser.artwork.kits, claim, &playback->stored, error);
	if (verdict == VERDICT_OTHER_ART)
		return error_set(error, "was recorded with other art; open it in a page that has "
		                        "the theme that it was played with");
	return verdict == VERDICT_OK;
}

/* The JSON of `coinop replay`, to be released; or NULL. */
EXPORT("replay") char *replay_whole(const uint8_t *bytes, size_t size)
{
	struct playback playback = {0};
	char *text = NULL;
	bool started = playback_start(
		&playback, &(struct play_result){.recording = bytes, .recording_size = size});

	while (started && replay_tick(&playback.replay, &playback.play, NULL))
		continue;
	if (started && replay_agrees(&playback.replay, &playback.play, &browser.error)) {
		FILE *out = open_memstream(&text, &size);

		if (out) {
			play_report_result(&playback.play, "scalar", out);
			fclose(out);
		}
	}
	playback_finish(&playback);
	return text;
}

/* What a cabinet's database says of the next recording to be opened. The masks must last. */
EXPORT("viewerClaim")
void viewer_claim(const char *game, const char *difficulty, const char *ruleset, double score,
                  int level, double ticks, int challenge, const uint8_t *masks, size_t masks_size)
{
	struct play_result *claim = &viewer.claim;

	*claim = (struct play_result){.score = (int64_t)score,
	                              .level = level,
	                              .ticks = (int64_t)ticks,
	                              .challenge = challenge,
	                              .masks = masks,
	                              .masks_size = masks_size};
	text_copy(claim->game, sizeof(claim->game), game);
	text_copy(claim->difficulty, sizeof(claim->difficulty), difficulty);
	text_copy(claim->ruleset, sizeof(claim->ruleset), ruleset);
}

static int keyframe_at(int64_t tick)
{
	return (int)(tick * KEYFRAMES / (viewer.shown.replay.ticks + 1));
}

static void keep_keyframe(void)
{
	const struct play *play = &viewer.shown.play;
	const struct game *game = play->kit->game;
	struct keyframe **kept = &viewer.keyframes[keyframe_at(play->ticks)];

	if (*kept || !(*kept = malloc(sizeof(**kept) + game->state_size + game->view_size)))
		return;
	(*kept)->replay = viewer.shown.replay;
	(*kept)->play = *play;
	memcpy((*kept)->state_and_view, play->state, game->state_size);
	memcpy((*kept)->state_and_view + game->state_size, play->view, game->view_size);
}

static void return_to(const struct keyframe *keyframe)
{
	struct play *play = &viewer.shown.play;
	const struct game *game = play->kit->game;

	viewer.shown.replay = keyframe->replay;
	*play = keyframe->play;
	memcpy(play->state, keyframe->state_and_view, game->state_size);
	memcpy(play->view, keyframe->state_and_view + game->state_size, game->view_size);
}

/* The bytes must last until the next is opened. Returns its length in ticks, or -1. */
EXPORT("viewerOpen") int viewer_open(const uint8_t *bytes, size_t size)
{
	playback_finish(&viewer.shown);
	for (int i = 0; i < KEYFRAMES; i++) {
		free(viewer.keyframes[i]);
		viewer.keyframes[i] = NULL;
	}
	viewer.claim.recording = bytes;
	viewer.claim.recording_size = size;
	if (!playback_start(&viewer.shown, &viewer.claim))
		return -1;
	keep_keyframe();
	return (int)viewer.shown.replay.ticks;
}

/* As `coinop verify` would. */
EXPORT("viewerProve") bool viewer_prove(void)
{
	struct play scratch;
	bool proved = play_init(&scratch, &browser.error) &&
	              replay_verify(&viewer.claim, browser.artwork.kits, &scratch,
	                            &browser.error) == VERDICT_OK;

	play_finish(&scratch);
	return proved;
}

/* False at the end, after which only the last explosions move. */
EXPORT("viewerTick") bool viewer_tick(bool heard)
{
	struct play *play = &viewer.shown.play;
	struct sound_list sounds = {0};
	bool advanced = replay_tick(&viewer.shown.replay, play, &sounds);

	if (advanced)
		keep_keyframe();
	else if (play->status.over)
		play_tick(play, CONTROLS(0), &sounds);
	if (heard)
		mixer_play_list(&browser.mixer, &sounds);
	return advanced;
}

/* Plays `most` ticks at most, so that the page stays alive. Returns whether it has arrived. */
EXPORT("viewerSeek") bool viewer_seek(int tick, int most)
{
	const struct play *play = &viewer.shown.play;

	for (int i = KEYFRAMES - 1; i >= 0; i--) {
		const struct keyframe *keyframe = viewer.keyframes[i];

		if (keyframe && keyframe->play.ticks <= tick &&
		    (play->ticks > tick || play->ticks < keyframe->play.ticks))
			return_to(keyframe);
	}
	for (; most > 0; most--) {
		if (play->ticks >= tick || !viewer_tick(false))
			return true;
	}
	return false;
}

EXPORT("viewerPosition") int viewer_position(void)
{
	return (int)viewer.shown.play.ticks;
}

EXPORT("viewerTitle") const char *viewer_title(void)
{
	static char title[64];
	const struct game *game = viewer.shown.replay.game;

	text_format(title, sizeof(title), "%s %s", game->title, game->mode ? game->mode : "");
	return title;
}

EXPORT("viewerDraw") void viewer_draw(void)
{
	scene_draw_alone(&viewer.shown.play, &browser.canvas);
}
