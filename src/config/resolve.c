/* From the layers to the settings, with a safe value for each that cannot be read. */
#include <string.h>

#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "layers.h"

/* EUR, GBP and USD, whose signs tell the unit of an amount where no currency is set. */
#define COMMON_CURRENCIES 3

int config_top_layer(const struct config *config, int index)
{
	for (int layer = LAYER_COUNT - 1; layer >= 0; layer--) {
		if (config->rows[index].values[layer].value.given)
			return layer;
	}
	for (int layer = LAYER_COUNT - 1; layer >= 0 && config->rows[index].setting.sticky;
	     layer--) {
		if (config->rows[index].values[layer].guess.given)
			return layer;
	}
	return -1;
}

bool config_remembers(const struct config *config, enum layer layer)
{
	for (int i = 0; i < config->count; i++) {
		if (config->rows[i].values[layer].last_good.given)
			return true;
	}
	return false;
}

/* Puts where the value was written in front of the text. */
static void add_problem_at(struct config *config, int index, int layer, enum severity severity,
                           struct error *problem)
{
	const struct layer_value *value = &config->rows[index].values[layer];

	config_name_value(&config->rows[index].setting, value->written.text, problem);
	if (value->line)
		error_prefix(problem, "%s:%d", config->sources[layer].path, value->line);
	problems_add(&config->problems, severity, problem->text);
}

/*
 * "50p" beside its own "currency = GBP" is still 50 when a layer above has another currency, as a
 * bare 50 would be.
 */
static void settle_layer(struct config *config, int index, enum layer layer)
{
	const struct setting *setting = &config->rows[index].setting;
	const struct source *source = &config->sources[layer];
	struct layer_value *value = &config->rows[index].values[layer];
	struct error cause, ignored;

	value->value = value->written;
	if (value->written.given && setting_has_money(setting) &&
	    !setting_respell(setting, value->written.text, config->settings.rules.currency,
	                     value->value.text, &cause)) {
		bool is_overridden = false;

		for (int above = (int)layer + 1; above < LAYER_COUNT; above++)
			is_overridden |= config->rows[index].values[above].written.given;
		value->value.given = setting_respell(setting, value->written.text, source->currency,
		                                     value->value.text, &ignored);
		if (!value->value.given || !is_overridden)
			add_problem_at(config, index, (int)layer, SEVERITY_MISTAKE, &cause);
	}

	value->in_doubt =
		value->refused ||
		(!value->value.given && (value->written.given || source->state != SOURCE_CLEAN));
	value->held = value->in_doubt && value->last_good.given &&
	              (setting->sticky || source->state >= SOURCE_BLANK);
	if (value->held)
		value->value = value->last_good;
}

/* For a setting that has a bad line and has never had a good value. False if that is of no use. */
static bool take_guess(struct config *config, int index, const char *guess)
{
	const struct setting *setting = &config->rows[index].setting;
	int currency = config->settings.rules.currency;
	int last = currency == CURRENCY_NONE ? COMMON_CURRENCIES : currency;
	char text[SETTING_TEXT_SIZE];

	for (; currency <= last; currency++) {
		if (setting_respell(setting, guess, currency, text, ERROR_IGNORED))
			return setting_parse(setting, text, &config->settings, ERROR_IGNORED);
	}
	return false;
}

/* False if it has a bad line and nothing else to go by. */
static bool settle(struct config *config, int index)
{
	const struct setting *setting = &config->rows[index].setting;

	for (int layer = 0; layer < LAYER_COUNT; layer++)
		settle_layer(config, index, (enum layer)layer);
	setting_parse(setting, setting->fallback, &config->settings, ERROR_IGNORED);

	int top = config_top_layer(config, index);
	if (top < 0)
		return true;

	const struct layer_value *value = &config->rows[index].values[top];
	if (value->value.given)
		return setting_parse(setting, value->value.text, &config->settings, ERROR_IGNORED);
	return take_guess(config, index, value->guess.text);
}

static void settle_currency(struct config *config, int index)
{
	int currency = CURRENCY_NONE;

	settle(config, index);
	for (int layer = 0; layer < LAYER_COUNT; layer++) {
		const struct optional_text *value = &config->rows[index].values[layer].value;

		if (value->given)
			currency_parse(value->text, &currency, ERROR_IGNORED);
		config->sources[layer].currency = currency;
	}
}

/* With nothing to go by, a game costs one coin and the menu is locked. */
static void play_safe(struct config *config, int index)
{
	const struct setting *setting = &config->rows[index].setting;
	struct house_rules *rules = &config->settings.rules;
	int *value = (void *)((char *)&config->settings + setting->offset);

	if (setting->type == SETTING_PIN)
		text_copy(rules->service_pin, sizeof(rules->service_pin), SERVICE_PIN_LOCKED);
	else if (value == &rules->free_play)
		*value = false;
	else if (setting->type == SETTING_AMOUNT)
		*value = value == &rules->price ? rules->slot_values[0] : rules->price;
}

static void say_what_holds(struct config *config, int index, int layer)
{
	const struct setting *setting = &config->rows[index].setting;
	bool held = config->rows[index].values[layer].held;
	const char *path = config->sources[layer].path;
	char text[SETTING_TEXT_SIZE];

	setting_format(setting, &config->settings, text);
	if (setting->type != SETTING_PIN)
		problems_add(&config->problems, SEVERITY_REMARK,
		             TEXT_OF("%s %s %s, %s, until %s is mended", setting_name(setting).text,
		                     held ? "stays" : "is", *text ? text : "none",
		                     held ? "its last good value" : "for want of a last good value",
		                     path));
	else if (strcmp(text, SERVICE_PIN_LOCKED) == 0)
		problems_add(&config->problems, SEVERITY_REMARK,
		             TEXT_OF("the service menu is locked until %s has a good service.pin",
		                     path));
	else
		problems_add(
			&config->problems, SEVERITY_REMARK,
			TEXT_OF("service.pin %s until %s has a good one",
		                held ? "keeps its last good value" : "is taken from a bad line",
		                path));
}

static void remark_on(struct config *config, int index)
{
	int layer = config_top_layer(config, index);
	int currency = config->settings.rules.currency;
	struct error question;

	if (layer < 0)
		return;

	const struct layer_value *value = &config->rows[index].values[layer];
	int tiny = setting_tiny_amount(&config->rows[index].setting, value->written.text, currency);
	if (value->held ? config->sources[layer].state < SOURCE_BLANK : !value->value.given) {
		say_what_holds(config, index, layer);
	} else if (tiny) {
		error_format(&question, "a bare %d is only %s; did you mean %s? If not, write %s",
		             tiny, money_text(currency, tiny).text,
		             money_whole_text(currency, tiny).text,
		             money_text(currency, tiny).text);
		add_problem_at(config, index, layer, SEVERITY_REMARK, &question);
	}
}

static void remark_on_source(struct config *config, enum layer layer)
{
	const struct source *source = &config->sources[layer];

	if (source->state < SOURCE_BLANK || !config_remembers(config, layer))
		return;
	if (source->state == SOURCE_BLANK)
		problems_add(
			&config->problems, SEVERITY_MISTAKE,
			TEXT_OF("%s: is missing or empty, so its last good settings hold; for the "
		                "defaults, save it with just a # in it",
		                source->path));
	else
		problems_add(&config->problems, SEVERITY_REMARK,
		             TEXT_OF("the last good settings of %s hold until it can be read",
		                     source->path));
}

/* A cabinet that has never had a settings file is meant to have the defaults. */
static bool is_unreadable(const struct config *config, int index, bool is_known)
{
	enum source_state file = config->sources[LAYER_FILE].state;
	bool is_lost = file == SOURCE_UNREADABLE ||
	               (file == SOURCE_BLANK && config_remembers(config, LAYER_FILE));

	return !is_known || (is_lost && config_top_layer(config, index) < 0);
}

/* The store is told of the terms only as it is opened, and waits for ones that can be read. */
static uint64_t reopening_hash(const struct config *config)
{
	uint64_t hash = HASH_START;
	char text[SETTING_TEXT_SIZE];

	hash_int(&hash, config->settings.rules.terms_are_unreadable);
	for (int i = 0; i < config->count; i++) {
		if (config->rows[i].setting.reopens) {
			setting_format(&config->rows[i].setting, &config->settings, text);
			hash_text(&hash, text);
		}
	}
	return hash;
}

void config_resolve(struct config *config)
{
	struct house_rules *rules = &config->settings.rules;
	int currency = config_find(config, "coins.currency");
	int share = config_find(config, "venue.share");
	int free_play = config_find(config, "coins.free_play");
	bool is_known[SETTINGS_MAX] = {0};

	/* A file that has never been read may well ask for coins. */
	if (config->sources[LAYER_FILE].state == SOURCE_UNREADABLE &&
	    !config_remembers(config, LAYER_FILE))
		config->rows[free_play].values[LAYER_FILE].guess.given = true;

	config->problems = config->read_problems;
	settle_currency(config, currency);
	for (int i = 0; i < config->count; i++)
		is_known[i] = settle(config, i);
	for (int layer = 0; layer < LAYER_COUNT; layer++)
		remark_on_source(config, (enum layer)layer);
	for (int i = 0; i < config->count; i++) {
		if (!is_known[i])
			play_safe(config, i);
		remark_on(config, i);
	}
	rules->share_is_unreadable = is_unreadable(config, share, is_known[share]);
	rules->terms_are_unreadable =
		rules->share_is_unreadable || is_unreadable(config, currency, is_known[currency]);
	rules->share_is_unset = rules->share_is_unreadable || config_top_layer(config, share) < 0;
	config->settings.display.rotate_is_given =
		config_top_layer(config, config_find(config, "display.rotate")) >= 0;
	config->settings.display.kind_is_flag =
		config_top_layer(config, config_find(config, "display.kind")) == LAYER_FLAG;
	config->settings.reopening_hash = reopening_hash(config);
}
