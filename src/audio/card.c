#include "card.h"

#include "card_controls.h"

#define CHANNELS 2
#define QUEUE_STEP_FRAMES (10 * MIXER_FRAMES_PER_MS)
#define MAX_EXTRA_STEPS 9
/* What must be left of the queue beyond one period, to last until it is next topped up. */
#define SPARE_FRAMES (6 * MIXER_FRAMES_PER_MS)

/* Returns the period that the card grants. */
static int configure(struct card *card, int buffer_frames)
{
	snd_pcm_uframes_t buffer = 0, period = 0;
	int code = snd_pcm_set_params(card->pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
	                              CHANNELS, MIXER_RATE, true,
	                              buffer_frames * 1000 / MIXER_FRAMES_PER_MS);

	if (code >= 0)
		code = snd_pcm_get_params(card->pcm, &buffer, &period);
	card->asked_frames = buffer_frames;
	card->buffer_frames = (int)buffer;
	return code < 0 ? code : (int)period;
}

static int set_up(struct card *card, const struct card_entry *entry)
{
	snd_pcm_info_t *info;

	if (entry->needs_speakers && !card_has_speakers(entry->number))
		return CARD_NO_SPEAKERS;
	snd_pcm_info_alloca(&info);
	card->number = snd_pcm_info(card->pcm, info) == 0 ? snd_pcm_info_get_card(info) : -1;

	/* A card that forces long periods plays one while it waits for the whole of the next. */
	int period = configure(card, CARD_QUEUE_FRAMES);
	card->least_queue_frames =
		period + SPARE_FRAMES <= CARD_QUEUE_FRAMES ? CARD_QUEUE_FRAMES : 2 * period;
	return min_int(period, 0);
}

int card_open(struct card *card, const struct card_entry *entry)
{
	*card = (struct card){0};

	int code = snd_pcm_open(&card->pcm, entry->name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
	if (code >= 0 && (code = set_up(card, entry)) < 0)
		card_close(card);
	return code;
}

void card_close(struct card *card)
{
	if (card->pcm)
		snd_pcm_close(card->pcm);
	card->pcm = NULL;
}

/* A device that was suspended has lost its place too, and is restarted in the same way. */
static int suspend_as_underrun(snd_pcm_sframes_t result)
{
	return result == -ESTRPIPE ? -EPIPE : (int)result;
}

/*
 * The queue is what the buffer holds. snd_pcm_delay() would add what lies beyond our reach, and
 * over Bluetooth or a sound server that alone can exceed the limit.
 */
int card_room(struct card *card)
{
	int vacant = suspend_as_underrun(snd_pcm_avail(card->pcm));
	int queued = card->buffer_frames - vacant;

	if (vacant < 0)
		return vacant;
	return queued < 0 ? -EPIPE : clamp_int(card_queue_frames(card) - queued, 0, vacant);
}

int card_write(struct card *card, const struct stereo_frame *frames, int count)
{
	int taken = suspend_as_underrun(snd_pcm_writei(card->pcm, frames, count));

	if (taken == -EAGAIN || taken == -EINTR)
		return 0;

	/* A device starts by itself when its buffer is full, which a large one never will be. */
	if (taken > 0 && snd_pcm_state(card->pcm) == SND_PCM_STATE_PREPARED) {
		int code = snd_pcm_start(card->pcm);

		if (code < 0)
			return suspend_as_underrun(code);
	}
	return taken;
}

static int wanted_queue_frames(const struct card *card)
{
	return min_int(card->least_queue_frames + card->extra_steps * QUEUE_STEP_FRAMES,
	               CARD_MAX_QUEUE_FRAMES);
}

int card_restart(struct card *card)
{
	int wanted = wanted_queue_frames(card);

	/* One that has run dry without noticing is still running, and refuses to be prepared. */
	snd_pcm_drop(card->pcm);
	if (wanted > max_int(card->buffer_frames, card->asked_frames))
		return min_int(configure(card, wanted), 0);
	return snd_pcm_prepare(card->pcm);
}

void card_adjust_queue(struct card *card, int steps)
{
	card->extra_steps = clamp_int(card->extra_steps + steps, 0, MAX_EXTRA_STEPS);
}

int card_queue_frames(const struct card *card)
{
	return min_int(wanted_queue_frames(card), card->buffer_frames);
}

const char *card_error_text(int code)
{
	if (code == CARD_NO_SPEAKERS)
		return "its screen has no speakers";
	return code == -ETIMEDOUT ? "it takes no sound" : snd_strerror(code);
}
