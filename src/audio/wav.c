#include "wav.h"

#include <fcntl.h>
#include <sndfile.h>
#include <stdlib.h>

#include "mixer/mixer.h"
#include "os/clock.h"
#include "os/file.h"

#define TICK_FRAMES (MIXER_RATE / TICKS_PER_SECOND)
#define MAX_HOURS 6 /* a WAV file cannot pass 4 GiB */
#define EXPORT_DANGER 60

struct wav {
	const char *path;
	SNDFILE *file;
	int64_t frame_count;
	uint64_t checksum;
	bool failed;
	struct error failure;
	struct mixer mixer;
};

static struct wav *open_wav(const char *path, int flags, int music, struct error *error)
{
	SF_INFO format = {
		.samplerate = MIXER_RATE,
		.channels = 2,
		.format = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
	};
	struct wav *wav = calloc(1, sizeof(*wav));
	int fd = wav ? open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666) : -1;
	SNDFILE *file = fd >= 0 ? sf_open_fd(fd, SFM_WRITE, &format, SF_TRUE) : NULL;

	if (!file) {
		if (fd < 0)
			file_fail(path, "create", error);
		else
			error_format(error, "%s: cannot write: %s", path, sf_strerror(NULL));
		free(wav);
		return NULL;
	}
	wav->path = path;
	wav->file = file;
	wav->mixer.music.volume = music;
	mixer_set_volume(&wav->mixer, 100);
	return wav;
}

struct wav *wav_create(const char *path, const struct clips *clips, int music, struct error *error)
{
	struct wav *wav = open_wav(path, O_TRUNC, music, error);

	if (wav)
		wav->mixer.clips = clips;
	return wav;
}

static bool write_frames(struct wav *wav, const struct stereo_frame *frames, int count)
{
	clip_checksum_add(&wav->checksum, frames, count);
	wav->frame_count += count;
	if (wav->frame_count > (int64_t)MAX_HOURS * 3600 * MIXER_RATE)
		return error_set(&wav->failure, "%s: stops at %d hours, the most that a WAV holds",
		                 wav->path, MAX_HOURS);
	if (sf_writef_short(wav->file, (const short *)frames, count) != count)
		return error_set(&wav->failure, "%s: cannot write: %s", wav->path,
		                 sf_strerror(wav->file));
	return true;
}

/* Gives the mixer the list before every tick. */
static void mix(struct wav *wav, const struct sound_list *list, int64_t count, bool keep)
{
	struct stereo_frame frames[TICK_FRAMES];

	for (; count > 0 && !wav->failed; count -= TICK_FRAMES) {
		int length = (int)min_i64(count, TICK_FRAMES);

		mixer_play_list(&wav->mixer, list);
		mixer_render(&wav->mixer, frames, length);
		wav->failed = keep && !write_frames(wav, frames, length);
	}
}

void wav_add_tick(struct wav *wav, const struct sound_list *list)
{
	mix(wav, list, TICK_FRAMES, true);
}

bool wav_close(struct wav *wav, struct error *error)
{
	if (!wav)
		return true;

	int code = sf_close(wav->file);
	bool ok = !wav->failed && code == 0;

	if (wav->failed)
		*error = wav->failure;
	else if (code != 0)
		error_format(error, "%s: cannot write: %s", wav->path, sf_error_number(code));
	free(wav);
	return ok;
}

static bool tag_and_close(struct wav *wav, struct error *error)
{
	char tag[CLIP_TAG_SIZE];

	clip_format_tag(tag, wav->checksum);
	sf_set_string(wav->file, SF_STR_COMMENT, tag);
	return wav_close(wav, error);
}

bool wav_export_sound(const char *path, const struct sound *sound, struct error *error)
{
	struct wav *wav = open_wav(path, O_EXCL, 0, error);

	if (!wav)
		return false;
	wav->checksum = clip_checksum_start(sound->name);
	mixer_play(&wav->mixer, sound, (struct sound_style){0});
	mix(wav, &(struct sound_list){0}, (int64_t)sound_length_ms(sound) * MIXER_FRAMES_PER_MS,
	    true);
	return tag_and_close(wav, error);
}

bool wav_export_tune(const char *path, const struct tune *tune, struct error *error)
{
	struct sound_list list = {.music = tune, .danger = EXPORT_DANGER};
	int64_t length = (int64_t)tune_length_blocks(tune, EXPORT_DANGER) * BLOCK_FRAMES;
	struct wav *wav = open_wav(path, O_EXCL, 100, error);

	if (!wav)
		return false;
	wav->checksum = clip_checksum_start(tune->name);
	/* The second time through starts with the echo of the end, as a loop must. */
	mix(wav, &list, length, false);
	mix(wav, &list, length, true);
	return tag_and_close(wav, error);
}
