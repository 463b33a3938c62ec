#include "voice.h"

#define FULL_LOUDNESS (1 << 30)
#define FADE_FRAMES 64 /* 1.3 ms: too short to hear as a fade, too long to hear as a click */
#define FADE_STEP (FULL_LOUDNESS / FADE_FRAMES)
#define ONE_FRAME 65536

static int32_t loudness_of(int percent)
{
	return FULL_LOUDNESS / 100 * min_int(percent, 100);
}

/* The first tone from `index` on that has a length. In a loop, the first follows the last. */
static const struct tone *next_tone(const struct voice *voice, int index)
{
	int count = voice->sound->tone_count;

	for (int end = voice->style.loop ? index + count : count; index < end; index++) {
		if (voice->sound->tones[index % count].ms > 0)
			return &voice->sound->tones[index % count];
	}
	return NULL;
}

static void start_tone(struct voice *voice, int index)
{
	const struct tone *tone = next_tone(voice, index);

	if (!tone) {
		voice->sound = NULL;
		return;
	}
	voice->tone = (int)(tone - voice->sound->tones);

	const struct tone *next = next_tone(voice, voice->tone + 1);
	int frames = tone->ms * MIXER_FRAMES_PER_MS;

	voice->frames_left = frames;
	voice->legato = next && next->wave == tone->wave && next->from_loudness > 0;
	voice->step = (int32_t)step_of(tone->from_hz);
	voice->step_slope = ((int32_t)step_of(tone->to_hz) - voice->step) / frames;
	voice->loudness = loudness_of(tone->from_loudness);
	voice->loudness_slope = (loudness_of(tone->to_loudness) - voice->loudness) / frames;
}

void voice_start(struct voice *voice, const struct sound *sound, const struct clip *clip,
                 struct sound_style style)
{
	*voice = (struct voice){.sound = sound, .clip = clip, .style = style};
	if (clip)
		voice->level = FULL_LOUDNESS; /* it has an attack of its own */
	else
		start_tone(voice, 0);
}

void voice_stop(struct voice *voice)
{
	voice->fading = true;
	if (voice->level == 0)
		voice->sound = NULL;
}

/* As far as the pitch and the loudness each keep to one line. Returns how many frames that was. */
static int render_tone(struct voice *voice, int semitones, struct sum *sums, int count)
{
	int until_fade = voice->frames_left - (voice->legato ? 0 : FADE_FRAMES);
	bool ending = voice->fading || until_fade <= 0;
	int32_t samples[VOICE_MAX_FRAMES];

	count = min_int(count, ending ? voice->frames_left : until_fade);

	int32_t last_step = voice->step + voice->step_slope * count;
	int32_t from = (int32_t)transpose(voice->step, semitones);
	int32_t slope = ((int32_t)transpose(last_step, semitones) - from) / count;
	int32_t goal = ending ? 0 : voice->loudness;
	int32_t goal_slope = ending ? 0 : voice->loudness_slope;
	int32_t level = voice->level;
	struct sum pan = pan_gains(voice->style.pan);

	oscillate(&voice->oscillator, voice->sound->tones[voice->tone].wave, from, slope, samples,
	          count);
	for (int i = 0; i < count; i++, goal += goal_slope) {
		level = approach(level, goal, FADE_STEP);

		int32_t sample = samples[i] * (level >> 16) / UNIT;
		sums[i].left += sample * pan.left >> 15;
		sums[i].right += sample * pan.right >> 15;
	}
	voice->level = level;
	voice->step = last_step;
	voice->loudness += voice->loudness_slope * count;
	voice->frames_left -= count;
	if (voice->fading && level == 0)
		voice->sound = NULL;
	else if (voice->frames_left == 0)
		start_tone(voice, voice->tone + 1);
	return count;
}

static int32_t between(int32_t from, int32_t to, uint64_t position)
{
	return from + (to - from) * (int32_t)(position % ONE_FRAME / 2) / UNIT;
}

/* A clip changes pitch as a tape does, by its speed. */
static void render_clip(struct voice *voice, uint64_t speed, struct sum *sums, int count)
{
	uint64_t length = (uint64_t)voice->clip->frame_count * ONE_FRAME;
	struct sum pan = pan_gains(voice->style.pan);

	for (int i = 0; i < count && voice->sound; i++) {
		const struct stereo_frame *at = &voice->clip->frames[voice->position / ONE_FRAME];
		int32_t left = between(at[0].left, at[1].left, voice->position) * pan.left / UNIT;
		int32_t right =
			between(at[0].right, at[1].right, voice->position) * pan.right / UNIT;

		voice->level -= voice->fading ? FADE_STEP : 0;
		sums[i].left += left * (voice->level >> 15) / UNIT;
		sums[i].right += right * (voice->level >> 15) / UNIT;
		voice->position += speed;
		if (voice->position >= length && voice->style.loop)
			voice->position %= length;
		if (voice->position >= length || voice->level == 0)
			voice->sound = NULL;
	}
}

void voice_render(struct voice *voice, struct sum *sums, int count)
{
	int semitones = clamp_int(voice->style.semitones, -24, 24);

	if (voice->style.loop && voice->age > VOICE_LOOP_TIMEOUT_MS * MIXER_FRAMES_PER_MS)
		voice_stop(voice);
	voice->age += count;
	if (voice->clip)
		render_clip(voice, transpose(ONE_FRAME, semitones), sums, count);
	for (int done = 0; !voice->clip && voice->sound && done < count;)
		done += render_tone(voice, semitones, sums + done, count - done);
}
