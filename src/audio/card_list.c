#include "card_list.h"

#include <alsa/asoundlib.h>
#include <stdlib.h>
#include <string.h>

#include "card_controls.h"
#include "coinop/base/text.h"

#define MAX_CARDS 8

struct cards {
	int count;
	struct card_identity each[MAX_CARDS];
};

static void discard_alsa_message(const char *file, int line, const char *function, int code,
                                 const char *format, va_list args)
{
	(void)file;
	(void)line;
	(void)function;
	(void)code;
	(void)format;
	(void)args;
}

/* Left alone, `default` is merely card 0: on a Pi 3 or 4, the jack. */
static bool owner_has_set_default(void)
{
	snd_config_t *top, *node;
	long card = 0;

	if (getenv("ALSA_CARD") || getenv("ALSA_PCM_CARD"))
		return true;
	if (snd_config_update_ref(&top) < 0)
		return false;

	const char *alias = "";
	bool redefined = snd_config_search(top, "pcm.default", &node) == 0 &&
	                 (snd_config_get_string(node, &alias) < 0 ||
	                  strcmp(alias, "cards.pcm.default") != 0);
	bool renumbered = snd_config_search(top, "defaults.pcm.card", &node) == 0 &&
	                  (snd_config_get_integer(node, &card) < 0 || card != 0);
	snd_config_unref(top);
	return redefined || renumbered;
}

static void add(struct card_list *list, const char *name, int number, bool needs_speakers)
{
	for (int i = 0; i < list->count; i++) {
		if (strcmp(list->entries[i].name, name) == 0 && !list->entries[i].needs_speakers)
			return;
	}
	if (list->count == CARD_LIST_MAX)
		return;

	struct card_entry *entry = &list->entries[list->count++];
	text_copy(entry->name, sizeof(entry->name), name);
	entry->number = number;
	entry->needs_speakers = needs_speakers;
}

/*
 * By id rather than by number, so that the name in the log is one to put in the settings. `plughw`
 * gets round a shared mixer that does not work, but lacks the conversion that HDMI needs.
 */
static void add_cards(struct card_list *list, const struct cards *cards, enum audio_output output,
                      bool needs_speakers)
{
	char name[CARD_NAME_SIZE];

	for (const struct card_identity *card = cards->each; card < cards->each + cards->count;
	     card++) {
		if (card->output != output)
			continue;
		text_format(name, sizeof(name), "sysdefault:CARD=%s", card->id);
		add(list, name, card->number, needs_speakers);
		text_format(name, sizeof(name), "plughw:CARD=%s", card->id);
		if (output != AUDIO_OUTPUT_HDMI)
			add(list, name, card->number, needs_speakers);
	}
}

void card_list_find(struct card_list *list, const char *device, enum audio_output output)
{
	struct cards cards = {0};

	snd_lib_error_set_local(discard_alsa_message);
	for (int number = -1;
	     cards.count < MAX_CARDS && snd_card_next(&number) == 0 && number >= 0;)
		cards.count += card_identify(number, &cards.each[cards.count]);

	memset(list, 0, sizeof(*list));
	if (output == AUDIO_OUTPUT_HDMI)
		add_cards(list, &cards, output, true);
	if (output != AUDIO_OUTPUT_AUTO)
		add_cards(list, &cards, output, false);
	if (*device)
		add(list, device, -1, false);
	for (int i = 0; i < list->count; i++)
		list->entries[i].chosen = true;

	if (owner_has_set_default())
		add(list, "default", -1, false);
	add_cards(list, &cards, AUDIO_OUTPUT_USB, false);
	add_cards(list, &cards, AUDIO_OUTPUT_HDMI, true);
	add_cards(list, &cards, AUDIO_OUTPUT_JACK, false);
	add_cards(list, &cards, AUDIO_OUTPUT_HDMI, false);
	add_cards(list, &cards, AUDIO_OUTPUT_AUTO, false);
	add(list, "default", -1, false);
}

bool card_list_equal(const struct card_list *one, const struct card_list *other)
{
	for (int i = 0; i < min_int(one->count, other->count); i++) {
		const struct card_entry *a = &one->entries[i], *b = &other->entries[i];

		if (strcmp(a->name, b->name) != 0 || a->number != b->number)
			return false;
	}
	return one->count == other->count;
}

void card_list_forget_definitions(void)
{
	int number = -1;

	/* Reading them takes milliseconds, which on one CPU can cost a flip at every retry. */
	if (snd_card_next(&number) == 0 && number >= 0)
		snd_config_update_free_global();
}
