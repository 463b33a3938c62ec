/* The mixer's busiest second: every track of Invaders' tune, and four effects. */
#include "games/invaders/music.h"
#include "harness.h"
#include "mixer/mixer.h"
#include "os/clock.h"

#define TOP_UP_FRAMES (4 * MIXER_FRAMES_PER_MS)

static const struct sound effects[] = {
	{TONES({WAVE_PULSE, 140, 1700, 320, 34, 10})},
	{TONES({WAVE_NOISE, 170, 5200, 900, 42, 10})},
	{TONES({WAVE_SQUARE, 110, 900, 140, 30, 10})},
	{TONES({WAVE_TRIANGLE, 100, 620, 1040, 30, 30})},
};

static void mix_a_second(void *mixer)
{
	struct sound_list list = {.music = &invaders_tune, .danger = 100};
	struct stereo_frame frames[TOP_UP_FRAMES];

	for (int i = 0; i < ARRAY_LEN(effects); i++)
		sound_list_play(&list, &effects[i], (struct sound_style){.pan = 30, .loop = true});
	for (int done = 0; done < MIXER_RATE; done += TOP_UP_FRAMES) {
		mixer_play_list(mixer, &list);
		mixer_render(mixer, frames, TOP_UP_FRAMES);
	}
}

int main(void)
{
	static struct mixer mixer = {.music.volume = 100};
	struct bench_task task = {.run = mix_a_second, .context = &mixer};

	mixer_set_volume(&mixer, 100);
	bench_time(&task, 1);
	bench_report("mixer", task.median_ns / NS_PER_MS, 1000, "ms",
	             "the second that it plays for");
	return 0;
}
