/* The speaker on alsa-lib itself. A configuration of the test's own hides any real card. */
#include <malloc.h>
#include <stdlib.h>

#include "audio/speaker.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "support/overhear.h"
#include "support/scratch.h"
#include "support/unit.h"

/* Each needs a name of its own: ALSA does not notice a file that changes within a second. */
static void configure(const char *name, const char *text)
{
	assert_int_equal(setenv("ALSA_CONFIG_PATH", scratch_write(name, text), true), 0);
}

TEST(the_mix_reaches_a_device_that_appears_later)
{
	const struct sound beep = {TONES({WAVE_SQUARE, 50, 440, 440, 50, 50})};
	const char *path = scratch_path("out.raw");
	struct stereo_frame expected[2 * CARD_QUEUE_FRAMES];
	struct speaker speaker = {0};
	struct error error;
	char text[512];
	size_t size;

	configure("empty.conf", "");
	speaker_step_ms(&speaker, 0);
	assert_string_equal(speaker.status.device, "no sound card");

	text_format(text, sizeof(text),
	            "pcm.default { type file; file \"%s\"; format raw; slave.pcm { type null } }",
	            path);
	configure("file.conf", text);
	speaker_step_ms(&speaker, 0);
	mixer_set_volume(&speaker.mixer, 100);
	mixer_play(&speaker.mixer, &beep, (struct sound_style){0});
	struct mixer twin = speaker.mixer;
	for (int i = 0; i < 4; i++)
		speaker_step_ms(&speaker, 0);
	card_close(&speaker.card);
	assert_true(speaker.status.playing);

	struct stereo_frame *played = file_read(path, 1 << 20, &size, &error);
	assert_non_null(played);
	assert_true(size >= 3 * sizeof(*played) * CARD_QUEUE_FRAMES);
	mixer_render(&twin, expected, ARRAY_LEN(expected));
	assert_memory_equal(played + CARD_QUEUE_FRAMES, expected, sizeof(expected));
	free(played);
}

TEST(endless_retries_cost_one_line_and_no_memory)
{
	struct speaker speaker = {.setting = "misspelt"};
	size_t settled = 0;

	configure("absent.conf",
	          "pcm.default { type plug; slave.pcm { type hw; card NoSuchCard } }");
	overhear_start();
	for (int i = 0; i < 300; i++) {
		speaker_step_ms(&speaker, 0);
		if (i == 50)
			settled = mallinfo2().uordblks;
	}

	size_t used = mallinfo2().uordblks;
	assert_contains(overhear_stop(), "sound: misspelt: ");
	assert_int_equal(overhear_line_count(), 1);
	assert_in_range(used, 0, settled + 1024);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(the_mix_reaches_a_device_that_appears_later),
		scratch_test(endless_retries_cost_one_line_and_no_memory),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
