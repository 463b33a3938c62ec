/* The command line. Options may stand before or after the command's name. */
#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

#include "base/words.h"
#include "invocation.h"
#include "os/log.h"

#define MAX_WORDS (2 + COMMAND_MAX_ARGUMENTS)
#define MAX_NAMES 48
#define MAX_KNOWN 128
#define FIRST_KNOWN 256 /* what getopt returns for the first long option */

/* Words come back in their place, as 1. The digits are there so that -1 is a word too. */
#define SHORT_OPTIONS "-:h::0::1::2::3::4::5::6::7::8::9::"

struct words {
	int count;
	const char *all[MAX_WORDS];
};

static void add_word(struct words *words, const char *word)
{
	if (words->count < MAX_WORDS)
		words->all[words->count++] = word;
}

int command_fail(const struct error *error)
{
	log_error("%s", error->text);
	return EXIT_FAILURE;
}

int command_report_misuse(const struct invocation *invocation, struct text_value mistake)
{
	if (invocation->names_pin)
		config_hide_numbers(mistake.text);
	log_error("%s (see `coinop %s%s--help`)", mistake.text,
	          invocation->named ? invocation->command->name : "", invocation->named ? " " : "");
	return EXIT_USAGE;
}

static bool has_option(const struct command_option *options, const char *name)
{
	while (options && options->name && strcmp(options->name, name) != 0)
		options++;
	return options && options->name;
}

static int refuse_option(const struct invocation *invocation, const char *name)
{
	const struct command_option *lists[] = {invocation->command->options, common_options};
	const char *names[MAX_NAMES] = {0};
	int count = 0;

	for (int i = 0; i < ARRAY_LEN(lists); i++) {
		for (const struct command_option *each = lists[i]; each && each->name; each++)
			names[count++] = each->name;
	}
	return command_misuse(invocation, "%s has no option --%.*s; did you mean --%s?",
	                      invocation->command->name, (int)strcspn(name, "="), name,
	                      text_nearest(name, names));
}

/* Returns how many words name the command: two if they can, else one, else none. */
static int take_command(struct invocation *invocation, const struct words *words)
{
	for (int used = min_int(words->count, 2); used > 0; used--) {
		struct text_value name = used == 2
		                                 ? text_value("%s %s", words->all[0], words->all[1])
		                                 : text_value("%s", words->all[0]);

		for (int i = 0; commands[i]; i++) {
			if (strcmp(commands[i]->name, name.text) == 0) {
				invocation->command = commands[i];
				invocation->named = true;
				return used;
			}
		}
	}
	return 0;
}

static int refuse_command(const struct invocation *invocation, const struct words *words)
{
	const char *names[MAX_NAMES] = {0};
	const char *second = words->count > 1 ? words->all[1] : "";
	size_t length = strlen(words->all[0]);
	char typed[64];
	int count = 0;

	/* A first word that is right narrows the guess to the commands that share it. */
	for (int i = 0; commands[i]; i++) {
		if (strncmp(commands[i]->name, words->all[0], length) == 0 &&
		    commands[i]->name[length] == ' ')
			names[count++] = commands[i]->name;
	}
	text_format(typed, sizeof(typed), "%s %s", words->all[0], count ? second : "");
	for (int i = 0; !count && commands[i]; i++)
		names[i] = commands[i]->name;
	return command_misuse(invocation, "there is no command \"%s\"; did you mean \"%s\"?",
	                      text_trim(typed), text_nearest(typed, names));
}

static int take_arguments(struct invocation *invocation, const struct words *words, int first)
{
	const struct command *command = invocation->command;
	const char *usage = command->arguments ? command->arguments : "";
	int most = *usage != '\0';

	for (const char *space = usage; (space = strchr(space, ' ')); space++)
		most++;
	for (int i = 0; i < invocation->option_count; i++) {
		const char *name = invocation->options[i].name;

		if (!has_option(command->options, name) && !has_option(common_options, name))
			return refuse_option(invocation, name);
	}
	if (words->count - first < most - (strchr(usage, '[') != NULL))
		return command_misuse(invocation, "%s needs %s", command->name, command->arguments);
	if (words->count - first > most)
		return command_misuse(invocation, "%s does not take \"%s\"", command->name,
		                      words->all[first + most]);
	while (first < words->count)
		invocation->arguments[invocation->argument_count++] = words->all[first++];
	return EXIT_SUCCESS;
}

/* Until the command is known, an option may be any command's. */
struct known_options {
	struct option for_getopt[MAX_KNOWN + 1];
	const struct command_option *all[MAX_KNOWN];
};

static int value_kind(const struct command_option *option)
{
	if (!option || !option->value)
		return no_argument;
	return *option->value == '[' ? optional_argument : required_argument;
}

static void list_options(struct known_options *known)
{
	int count = 0;

	for (int i = -1; i < 0 || commands[i]; i++) {
		const struct command_option *each = i < 0 ? common_options : commands[i]->options;

		for (; each && each->name && count < MAX_KNOWN; each++, count++) {
			known->all[count] = each;
			known->for_getopt[count] = (struct option){each->name, value_kind(each),
			                                           NULL, FIRST_KNOWN + count};
		}
	}
}

/* An unknown or shortened option is kept as it was typed, to be refused by name. */
static int take_option(struct invocation *invocation, const struct command_option *option,
                       const char *typed, bool malformed)
{
	const char *name = typed + strspn(typed, "-");
	size_t length = strcspn(name, "=");
	struct given_option given = {strcmp(typed, "-h") == 0 ? "help" : name, ""};

	if (option && strlen(option->name) == length) {
		given = (struct given_option){option->name, option->value && optarg ? optarg : ""};
		if (value_kind(option) == required_argument &&
		    (malformed || !*given.value ||
		     (!name[length] && strncmp(given.value, "--", 2) == 0)))
			return command_misuse(invocation, "--%s needs %s after it", option->name,
			                      option->value);
		if (malformed)
			return command_misuse(invocation, "--%s takes no value", option->name);
	}
	if (invocation->option_count == INVOCATION_MAX_OPTIONS)
		return command_misuse(invocation, "more than %d options", INVOCATION_MAX_OPTIONS);
	invocation->options[invocation->option_count++] = given;
	return EXIT_SUCCESS;
}

int invocation_parse(struct invocation *invocation, int argc, char **argv)
{
	struct known_options known = {0};
	struct words words = {0};

	for (int i = 1; i < argc; i++)
		invocation->names_pin |= strcasestr(argv[i], ".pin") != NULL;
	invocation->command = commands[0];
	list_options(&known);
	for (optind = 1; optind < argc;) {
		while (strncmp(argv[optind], "---", 3) == 0)
			argv[optind]++;

		const char *typed = argv[optind];
		int code = getopt_long_only(argc, argv, SHORT_OPTIONS, known.for_getopt, NULL);
		bool malformed = code == '?' || code == ':';
		int index = (malformed ? optopt : code) - FIRST_KNOWN;
		const struct command_option *option = index < 0 ? NULL : known.all[index];

		if (code < 0)
			break;
		if (value_kind(option) == optional_argument && !optarg && optind < argc &&
		    isdigit((unsigned char)*argv[optind]))
			optarg = argv[optind++];
		if (code == 1 || isdigit((unsigned char)typed[1]))
			add_word(&words, typed);
		else if (take_option(invocation, option, typed, malformed) != EXIT_SUCCESS)
			return EXIT_USAGE;
	}
	while (optind < argc)
		add_word(&words, argv[optind++]);

	int used = take_command(invocation, &words);
	if (invocation_option(invocation, "help") || invocation_option(invocation, "version"))
		return EXIT_SUCCESS;
	if (words.count > 0 && used == 0)
		return refuse_command(invocation, &words);
	return take_arguments(invocation, &words, used);
}

const char *invocation_argument(const struct invocation *invocation, int index)
{
	return index < invocation->argument_count ? invocation->arguments[index] : NULL;
}

const char *invocation_option(const struct invocation *invocation, const char *name)
{
	for (int i = invocation->option_count - 1; i >= 0; i--) {
		if (strcmp(invocation->options[i].name, name) == 0)
			return invocation->options[i].value;
	}
	return NULL;
}

bool invocation_number(const struct invocation *invocation, const char *name, int64_t low,
                       int64_t high, int64_t *value)
{
	const char *text = invocation_option(invocation, name);

	if (!text || text_to_int(text, low, high, value))
		return true;
	command_misuse(invocation, "--%s %s: expected a whole number from %" PRId64 " to %" PRId64,
	               name, text, low, high);
	return false;
}

bool invocation_choice(const struct invocation *invocation, const char *name,
                       const char *const *choices, int *value)
{
	const char *text = invocation_option(invocation, name);
	struct error error;

	if (!text || text_choose(text, choices, value, &error))
		return true;
	command_misuse(invocation, "--%s: %s", name, error.text);
	return false;
}

bool invocation_game(const struct invocation *invocation, const struct game **game)
{
	const char *name = invocation_option(invocation, "game");
	struct error error;

	if (!name || (*game = games_choose(name, &error)))
		return true;
	command_misuse(invocation, "--game: %s", error.text);
	return false;
}
