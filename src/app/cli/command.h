/* What each file of app/commands provides, and what it is given. */
#pragma once

#include <stdlib.h>

#include "base/error.h"
#include "store/store.h"

#define EXIT_USAGE 2
#define COMMAND_MAX_ARGUMENTS 4

struct command_option {
	const char *name;  /* "limit", for --limit */
	const char *value; /* "N"; "[DATE]" for digits that may be left out; NULL for a flag */
	const char *help;
};

struct game;
struct invocation;

struct command {
	const char *name;      /* "scores" or "scores delete" */
	const char *arguments; /* as in the usage line: "A B", or "[FILE]" for an optional one */
	const char *summary;
	const struct command_option *options;      /* a NULL name ends it; NULL for none */
	int (*run)(struct invocation *invocation); /* returns the exit status */
	bool reads_no_settings;
};

/* The arguments after the command's name; NULL past the last. */
const char *invocation_argument(const struct invocation *invocation, int index);

/* An option's value, "" for a flag that was given, or NULL. */
const char *invocation_option(const struct invocation *invocation, const char *name);

/*
 * These leave `value` alone when the option is absent. On a bad one they say so and return false,
 * and the command returns EXIT_USAGE.
 */
bool invocation_number(const struct invocation *invocation, const char *name, int64_t low,
                       int64_t high, int64_t *value);
bool invocation_choice(const struct invocation *invocation, const char *name,
                       const char *const *choices, int *value);
bool invocation_game(const struct invocation *invocation, const struct game **game);

/* The database of --db, else the installed one, else the user's own; with its settings. */
struct store_options invocation_store(const struct invocation *invocation);

/* Prints the error and returns EXIT_FAILURE. */
int command_fail(const struct error *error);

/* Prints the mistake and where to find help, and returns EXIT_USAGE. */
int command_report_misuse(const struct invocation *invocation, struct text_value mistake);
#define command_misuse(invocation, ...) command_report_misuse(invocation, text_value(__VA_ARGS__))
