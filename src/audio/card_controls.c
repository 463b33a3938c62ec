#include "card_controls.h"

#include <alsa/asoundlib.h>
#include <string.h>

#include "coinop/base/text.h"

/* The ELD is the part of a screen's EDID that is about sound. This byte counts its formats. */
#define ELD_FORMAT_COUNT_BYTE 5
#define ELD_FORMAT_COUNT_SHIFT 4

enum level {
	LEVEL_ABSENT,
	LEVEL_SILENT,
	LEVEL_AUDIBLE
};

static snd_ctl_t *open_controls(int number)
{
	snd_ctl_t *controls;

	if (number < 0 || snd_ctl_open(&controls, TEXT_OF("hw:%d", number), SND_CTL_NONBLOCK) != 0)
		return NULL;
	return controls;
}

static bool read_control(snd_ctl_t *controls, snd_ctl_elem_iface_t interface, const char *name,
                         snd_ctl_elem_value_t *value)
{
	snd_ctl_elem_value_clear(value);
	snd_ctl_elem_value_set_interface(value, interface);
	snd_ctl_elem_value_set_name(value, name);
	return snd_ctl_elem_read(controls, value) >= 0;
}

/* -1 for a card that has no ELD. */
static int count_screen_formats(snd_ctl_t *controls)
{
	snd_ctl_elem_value_t *eld;

	snd_ctl_elem_value_alloca(&eld);
	if (!read_control(controls, SND_CTL_ELEM_IFACE_PCM, "ELD", eld))
		return -1;
	return snd_ctl_elem_value_get_byte(eld, ELD_FORMAT_COUNT_BYTE) >> ELD_FORMAT_COUNT_SHIFT;
}

/* I2S boards have drivers of many names, so a card that is not known was added on purpose. */
static enum audio_output output_of(snd_ctl_t *controls, const snd_ctl_card_info_t *info)
{
	const char *driver = snd_ctl_card_info_get_driver(info);

	if (strcasestr(driver, "hdmi") || count_screen_formats(controls) >= 0)
		return AUDIO_OUTPUT_HDMI;
	if (strstr(driver, "bcm2835_") || strcmp(driver, "HDA-Intel") == 0)
		return AUDIO_OUTPUT_JACK;
	/* A PlayStation pad has a card for its headset socket. */
	if (strcmp(driver, "Loopback") == 0 || strcmp(driver, "Dummy") == 0 ||
	    strstr(snd_ctl_card_info_get_name(info), "Wireless Controller"))
		return AUDIO_OUTPUT_AUTO;
	return AUDIO_OUTPUT_USB;
}

bool card_identify(int number, struct card_identity *identity)
{
	snd_ctl_t *controls = open_controls(number);
	snd_ctl_card_info_t *info;

	if (!controls)
		return false;
	snd_ctl_card_info_alloca(&info);

	bool answered = snd_ctl_card_info(controls, info) == 0;
	if (answered) {
		identity->number = number;
		text_copy(identity->id, sizeof(identity->id), snd_ctl_card_info_get_id(info));
		identity->output = output_of(controls, info);
	}
	snd_ctl_close(controls);
	return answered;
}

bool card_has_speakers(int number)
{
	snd_ctl_t *controls = open_controls(number);

	if (!controls)
		return false;

	int formats = count_screen_formats(controls);
	snd_ctl_close(controls);
	return formats > 0;
}

/* By the first channel. A switch, like a volume, is silent at its least value. */
static enum level level_of_element(snd_ctl_t *controls, const char *control, const char *element)
{
	snd_ctl_elem_value_t *value;
	snd_ctl_elem_info_t *info;
	char name[48];

	snd_ctl_elem_value_alloca(&value);
	snd_ctl_elem_info_alloca(&info);
	text_format(name, sizeof(name), "%s Playback %s", control, element);
	snd_ctl_elem_info_set_interface(info, SND_CTL_ELEM_IFACE_MIXER);
	snd_ctl_elem_info_set_name(info, name);
	if (!read_control(controls, SND_CTL_ELEM_IFACE_MIXER, name, value) ||
	    snd_ctl_elem_info(controls, info) < 0)
		return LEVEL_ABSENT;

	bool has_range = snd_ctl_elem_info_get_type(info) == SND_CTL_ELEM_TYPE_INTEGER;
	long least = has_range ? snd_ctl_elem_info_get_min(info) : 0;
	return snd_ctl_elem_value_get_integer(value, 0) == least ? LEVEL_SILENT : LEVEL_AUDIBLE;
}

static enum level level_of(snd_ctl_t *controls, const char *control)
{
	enum level on_off = level_of_element(controls, control, "Switch");
	enum level volume = level_of_element(controls, control, "Volume");

	return on_off == LEVEL_SILENT || volume == LEVEL_ABSENT ? on_off : volume;
}

/* Sound must pass every stage, and then any one of the sockets. */
static const char *find_muted(snd_ctl_t *controls)
{
	static const char *const stages[] = {"Master", "PCM", "Digital"};
	static const char *const sockets[] = {"Speaker", "Headphone", "Line Out"};
	const char *muted = NULL;

	for (int i = 0; i < ARRAY_LEN(stages); i++) {
		if (level_of(controls, stages[i]) == LEVEL_SILENT)
			return stages[i];
	}
	for (int i = 0; i < ARRAY_LEN(sockets); i++) {
		enum level level = level_of(controls, sockets[i]);

		if (level == LEVEL_AUDIBLE)
			return NULL;
		if (level == LEVEL_SILENT && !muted)
			muted = sockets[i];
	}
	return muted;
}

const char *card_muted_control(int number)
{
	snd_ctl_t *controls = open_controls(number);

	if (!controls)
		return NULL;

	const char *muted = find_muted(controls);
	snd_ctl_close(controls);
	return muted;
}
