#include <errno.h>

#include "audio/speaker.h"
#include "coinop/base/text.h"
#include "fake_alsa.h"
#include "os/clock.h"
#include "support/overhear.h"
#include "support/unit.h"

#define HDMI "sysdefault:CARD=vc4hdmi0"
#define USB "sysdefault:CARD=Device"
#define JACK "sysdefault:CARD=Headphones"

static const struct sound hum = {TONES({WAVE_TRIANGLE, 100, 100, 100, 100, 100})};

static const struct fake_device pi_jack = {JACK, "Headphones", .driver = "bcm2835_headpho"};
static const struct fake_device pi_hdmi = {HDMI, "vc4hdmi0", .driver = "vc4-hdmi"};

static struct speaker speaker;
static int64_t now_ns;

static int set_up(void **fixture)
{
	(void)fixture;
	speaker = (struct speaker){0};
	mixer_set_volume(&speaker.mixer, 100);
	overhear_start();
	return 0;
}

static int tear_down(void **fixture)
{
	(void)fixture;
	overhear_stop();
	card_close(&speaker.card);
	fake_alsa_reset();
	return 0;
}

#define speaker_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void pass_ms(int ms)
{
	fake_alsa_pass_ms(ms);
	now_ns += ms * NS_PER_MS;
}

static void run_ms(int ms)
{
	for (int64_t end_ns = now_ns + ms * NS_PER_MS; now_ns < end_ns;)
		pass_ms(speaker_step_ms(&speaker, now_ns));
}

/* One new line with this in it, or none for NULL. */
static void assert_logged(const char *part)
{
	const char *heard = overhear_stop();

	overhear_start();
	assert_int_equal(overhear_line_count(), part != NULL);
	assert_contains(heard, part ? part : "");
}

static void assert_plays_through(struct fake_device *device)
{
	assert_true(speaker.status.playing);
	assert_string_equal(speaker.status.device, device->name);
	device->loud_frames = 0;
	mixer_play(&speaker.mixer, &hum, (struct sound_style){0});
	run_ms(200);
	assert_in_range(device->loud_frames, 4750, 4800);
	assert_in_range(device->largest_step, 100, 300); /* no frame was lost or sent twice */
}

TEST(sound_is_prompt_and_unbroken_whatever_the_buffer)
{
	static const struct fake_device kinds[] = {
		{.name = "default"},
		{.name = "default", .buffer = 8916, .period = 1114},
		{.name = "default", .buffer = 8916, .period = 1114, .coarse = true},
		{.name = "default", .buffer = 512},
		{.name = "default", .buffer = 4096, .most_per_write = 250},
	};

	for (int i = 0; i < ARRAY_LEN(kinds); i++) {
		struct fake_device *device = fake_alsa_add(kinds[i]);

		run_ms(3000);
		long asked_at = device->played;
		assert_plays_through(device);
		assert_in_range(device->first_loud_frame - asked_at, 0, CARD_QUEUE_FRAMES + 2);
		assert_in_range(device->most_queued, 1, CARD_QUEUE_FRAMES);
		assert_int_equal(device->dry_runs, 0);
		assert_int_equal(device->opens, 1);
		card_close(&speaker.card);
		fake_alsa_reset();
	}
	assert_int_equal(speaker.status.underruns, 0);
}

TEST(an_underrun_is_counted_and_the_sound_goes_on)
{
	struct fake_device *device = fake_alsa_add((struct fake_device){.name = "default"});

	run_ms(100);
	pass_ms(50);
	run_ms(100);
	device->suspended = true;
	run_ms(100);
	device->lax = true;
	pass_ms(50);
	run_ms(100);
	assert_int_equal(speaker.status.underruns, 3);
	assert_plays_through(device);
	assert_int_equal(device->opens, 1);
	assert_logged("playing through default");
}

TEST(the_owner_comes_first_then_usb_then_hdmi_with_speakers_then_the_jack)
{
	struct fake_device *order[8];

	order[7] = fake_alsa_add((struct fake_device){"sysdefault:CARD=Controller", "Controller",
	                                              .card_name = "Wireless Controller"});
	order[5] = fake_alsa_add(pi_jack);
	order[6] = fake_alsa_add(pi_hdmi);
	order[4] = fake_alsa_add((struct fake_device){"sysdefault:CARD=vc4hdmi1", "vc4hdmi1",
	                                              .driver = "vc4-hdmi", .speakers = true});
	order[2] = fake_alsa_add((struct fake_device){"plughw:CARD=Device", .card_id = "Device"});
	order[3] = fake_alsa_add(
		(struct fake_device){"sysdefault:CARD=DAC", "DAC", .driver = "RPi-simple"});
	order[1] = fake_alsa_add((struct fake_device){.name = "default"});
	order[0] = fake_alsa_add((struct fake_device){.name = "mine"});
	fake_alsa_configure("pcm.!default { type plug }");
	text_copy(speaker.setting, sizeof(speaker.setting), "mine");
	for (int i = 0; i < ARRAY_LEN(order); i++) {
		run_ms(500);
		assert_plays_through(order[i]);
		assert_logged(order[i]->name);
		order[i]->gone = true;
	}
	run_ms(60000);
	assert_false(speaker.status.playing);
	assert_logged("mine: No such file or directory; playing silently");
}

TEST(default_counts_only_if_the_owner_has_changed_it)
{
	static const char *const changes[] = {"defaults.pcm.card 2", "defaults.pcm.!card Device",
	                                      "pcm.!default pulse", "pcm.!default { type hw }"};
	struct fake_device *stock = fake_alsa_add((struct fake_device){.name = "default"});
	struct fake_device *television = fake_alsa_add(pi_hdmi);

	television->speakers = true;
	run_ms(100);
	assert_plays_through(television);
	for (int i = 0; i < ARRAY_LEN(changes); i++) {
		card_close(&speaker.card);
		fake_alsa_configure(changes[i]);
		run_ms(100);
		assert_plays_through(stock);
	}
}

TEST(a_television_that_is_switched_on_late_takes_over_from_the_jack)
{
	struct fake_device *jack = fake_alsa_add(pi_jack), *hdmi = fake_alsa_add(pi_hdmi);

	hdmi->open_error = -ENODEV;
	hdmi->open_ms = 50;
	run_ms(20000);
	hdmi->open_error = 0;
	run_ms(20000);
	assert_plays_through(jack);
	assert_int_equal(jack->opens, 1);
	assert_logged("playing through " JACK);

	/* Those searches ran the jack dry, which is no reason to queue more. */
	assert_true(jack->dry_runs > 1);
	assert_int_equal(speaker.status.underruns, 0);
	assert_int_equal(jack->most_queued, CARD_QUEUE_FRAMES);

	hdmi->speakers = true;
	run_ms(5100);
	assert_plays_through(hdmi);
	assert_false(jack->open);
	assert_logged("playing through " HDMI);
}

TEST(a_usb_card_takes_over_though_the_sound_never_stops_and_gives_way_when_pulled)
{
	const struct sound drone = {TONES({WAVE_TRIANGLE, 8000, 100, 100, 50, 50})};
	struct fake_device *jack = fake_alsa_add(pi_jack);

	run_ms(100);
	struct fake_device *usb = fake_alsa_add((struct fake_device){USB, .card_id = "Device"});
	for (int second = 0; second < 61; second++) {
		mixer_play(&speaker.mixer, &drone, (struct sound_style){0});
		run_ms(1000);
	}
	assert_string_equal(speaker.status.device, USB);
	usb->gone = true;
	run_ms(500);
	assert_plays_through(jack);
}

TEST(the_chosen_output_is_used_at_once_whatever_its_rank)
{
	struct fake_device *usb = fake_alsa_add((struct fake_device){USB, .card_id = "Device"});
	struct fake_device *cards[] = {usb, usb, fake_alsa_add(pi_hdmi), fake_alsa_add(pi_jack)};

	for (int output = AUDIO_OUTPUT_JACK; output >= AUDIO_OUTPUT_AUTO; output--) {
		speaker_set_output(&speaker, (enum audio_output)output);
		run_ms(20);
		assert_plays_through(cards[output]);
	}
}

TEST(a_card_with_long_periods_plays_unbroken)
{
	for (int period = 1200; period <= 24000; period = period * 3 / 2) {
		struct fake_device *device = fake_alsa_add((struct fake_device){
			.name = "default", .buffer = 4 * period, .period = period, .coarse = true});

		run_ms(3000);
		mixer_play(&speaker.mixer, &hum, (struct sound_style){0});
		run_ms(1000);
		assert_in_range(device->loud_frames, 4750, 4800);
		assert_int_equal(device->most_queued, 2 * period);
		assert_int_equal(device->dry_runs, 0);
		assert_int_equal(device->opens, 1);
		card_close(&speaker.card);
		fake_alsa_reset();
	}
}

static int queue_ms(void)
{
	return card_queue_frames(&speaker.card) / MIXER_FRAMES_PER_MS;
}

TEST(the_queue_grows_until_the_underruns_stop)
{
	struct fake_device *device = fake_alsa_add(
		(struct fake_device){.name = "default", .fetch_ahead = 40 * MIXER_FRAMES_PER_MS});

	run_ms(1000);
	uint64_t underruns = speaker.status.underruns;
	run_ms(30000);
	assert_plays_through(device);
	assert_int_equal(speaker.status.underruns, underruns);
	assert_int_equal(queue_ms(), 50);
	assert_int_equal(device->opens, 1);
}

TEST(rare_underruns_add_no_delay_and_what_frequent_ones_add_is_limited_and_wears_off)
{
	fake_alsa_add((struct fake_device){.name = "default"});
	for (int i = 0; i < 2; i++) {
		run_ms(61000);
		pass_ms(200);
	}
	run_ms(10);
	assert_int_equal(speaker.status.underruns, 2);
	assert_int_equal(queue_ms(), 30);
	for (int i = 0; i < 20; i++) {
		pass_ms(200);
		run_ms(10);
	}
	assert_int_equal(queue_ms(), 120);
	run_ms(601000);
	assert_int_equal(queue_ms(), 110);
}

TEST(a_muted_mixer_is_named_once_and_until_it_is_turned_up)
{
	struct fake_device *usb = fake_alsa_add((struct fake_device){USB, .card_id = "Device"});

	run_ms(100);
	assert_logged(USB);
	usb->silent = "PCM Playback Switch, Speaker Playback Volume";
	usb->loud = "PCM Playback Volume, Speaker Playback Switch";
	run_ms(20000);
	assert_logged(USB ": its mixer's PCM is muted");
	usb->loud = "PCM Playback Switch, PCM Playback Volume, Speaker Playback Switch";
	run_ms(5100);
	assert_contains(speaker.status.problem, "Speaker is muted or at zero");
	usb->loud = "PCM Playback Switch, Headphone Playback Switch";
	run_ms(5100);
	assert_string_equal(speaker.status.problem, "");
}

TEST(cards_that_refuse_or_never_play_are_passed_over)
{
	fake_alsa_add((struct fake_device){USB, "Device", .stalled = true});
	fake_alsa_add((struct fake_device){"sysdefault:CARD=Odd", "Odd", .format_error = -EINVAL});
	struct fake_device *jack = fake_alsa_add(pi_jack);

	run_ms(30000);
	assert_plays_through(jack);
	assert_int_equal(jack->opens, 1);
	assert_logged(JACK);
}

TEST(a_card_may_come_late_and_old_sounds_are_not_played_on_it)
{
	run_ms(600000);
	assert_string_equal(speaker.status.device, "no sound card");
	assert_logged("no sound card");

	mixer_play(&speaker.mixer, &hum, (struct sound_style){0});
	struct fake_device *hdmi = fake_alsa_add((struct fake_device){HDMI, .card_id = "vc4hdmi0"});
	run_ms(2100);
	assert_int_equal(hdmi->loud_frames, 0);
	assert_plays_through(hdmi);
	assert_logged(HDMI);
}

TEST(a_card_that_stalls_is_logged_once_and_used_when_it_recovers)
{
	struct fake_device *device = fake_alsa_add((struct fake_device){.name = "default"});

	run_ms(100);
	assert_logged("playing through default");
	device->stalled = true;
	run_ms(60000);
	assert_false(speaker.status.playing);
	assert_logged("default: it takes no sound");
	device->stalled = false;
	run_ms(3000);
	assert_plays_through(device);
	assert_logged("playing through default");
}

TEST(with_no_card_the_definitions_are_read_once)
{
	run_ms(60000);
	assert_int_equal(fake_alsa_definition_loads(), 1);

	struct fake_device *television = fake_alsa_add(pi_hdmi);
	run_ms(3000);
	assert_plays_through(television);
}

TEST(the_chosen_card_takes_over_when_it_comes_but_not_during_a_sound)
{
	const struct sound drone = {TONES({WAVE_TRIANGLE, 8000, 100, 100, 50, 50})};
	struct fake_device *jack = fake_alsa_add((struct fake_device){.name = "default"});
	struct fake_device *hdmi =
		fake_alsa_add((struct fake_device){HDMI, "vc4hdmi0", .open_error = -ENODEV});

	text_copy(speaker.setting, sizeof(speaker.setting), HDMI);
	run_ms(20000);
	assert_logged("through default until " HDMI " works (No such device)");
	assert_int_equal(jack->opens, 1);

	mixer_play(&speaker.mixer, &drone, (struct sound_style){0});
	hdmi->open_error = 0;
	run_ms(7900);
	assert_logged(NULL);
	run_ms(300);
	assert_plays_through(hdmi);
	assert_false(jack->open);
	assert_logged("playing through " HDMI);
}

TEST(a_chosen_card_that_never_plays_does_not_interrupt_the_one_that_does)
{
	struct fake_device *jack = fake_alsa_add((struct fake_device){.name = "default"});

	fake_alsa_add((struct fake_device){HDMI, "vc4hdmi0", .stalled = true});
	text_copy(speaker.setting, sizeof(speaker.setting), HDMI);
	run_ms(30000);
	assert_plays_through(jack);
	assert_int_equal(jack->opens, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		speaker_test(sound_is_prompt_and_unbroken_whatever_the_buffer),
		speaker_test(an_underrun_is_counted_and_the_sound_goes_on),
		speaker_test(the_owner_comes_first_then_usb_then_hdmi_with_speakers_then_the_jack),
		speaker_test(default_counts_only_if_the_owner_has_changed_it),
		speaker_test(a_television_that_is_switched_on_late_takes_over_from_the_jack),
		speaker_test(
			a_usb_card_takes_over_though_the_sound_never_stops_and_gives_way_when_pulled),
		speaker_test(the_chosen_output_is_used_at_once_whatever_its_rank),
		speaker_test(a_card_with_long_periods_plays_unbroken),
		speaker_test(the_queue_grows_until_the_underruns_stop),
		speaker_test(
			rare_underruns_add_no_delay_and_what_frequent_ones_add_is_limited_and_wears_off),
		speaker_test(a_muted_mixer_is_named_once_and_until_it_is_turned_up),
		speaker_test(cards_that_refuse_or_never_play_are_passed_over),
		speaker_test(a_card_may_come_late_and_old_sounds_are_not_played_on_it),
		speaker_test(a_card_that_stalls_is_logged_once_and_used_when_it_recovers),
		speaker_test(with_no_card_the_definitions_are_read_once),
		speaker_test(the_chosen_card_takes_over_when_it_comes_but_not_during_a_sound),
		speaker_test(a_chosen_card_that_never_plays_does_not_interrupt_the_one_that_does),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
