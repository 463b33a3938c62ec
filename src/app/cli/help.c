/* --help, made from the tables of commands and options. */
#include <string.h>

#include "coinop/base/text.h"
#include "game/registry.h"
#include "invocation.h"
#include "script/script.h"

static void print_row(const char *prefix, const char *name, const char *value, const char *help)
{
	printf("  %-26s %s\n", TEXT_OF("%s%s %s", prefix, name, value ? value : ""), help);
}

static void print_options(const char *heading, const struct command_option *options)
{
	if (options)
		printf("\n%s:\n", heading);
	for (; options && options->name; options++)
		print_row("--", options->name, options->value, options->help);
}

/* The commands whose names start with `prefix`. */
static void print_commands(const char *prefix)
{
	bool first = true;

	for (int i = 0; commands[i]; i++) {
		if (strncmp(commands[i]->name, prefix, strlen(prefix)) != 0)
			continue;
		if (first)
			puts("\nCommands:");
		first = false;
		print_row("", commands[i]->name, commands[i]->arguments, commands[i]->summary);
	}
}

static void print_games(void)
{
	fputs("\nGames:", stdout);
	for (int i = 0; games_names()[i]; i++)
		printf(" %s", games_names()[i]);
	puts(" " SCRIPT_BUILT_IN);
}

void invocation_print_help(const struct invocation *invocation)
{
	const struct command *command = invocation->command;

	if (invocation->named) {
		printf("Usage: coinop %s%s%s [OPTION...]\n\n%s.\n", command->name,
		       command->arguments && *command->arguments ? " " : "",
		       command->arguments ? command->arguments : "", command->summary);
		print_commands(TEXT_OF("%s ", command->name));
		if (command->arguments && strcmp(command->arguments, "GAME") == 0)
			print_games();
		print_options("Options", command->options);
	} else {
		puts("Usage: coinop [COMMAND] [OPTION...]\n\n"
		     "An arcade cabinet. With no command it runs; COMMAND --help says more.");
		print_commands("");
	}
	print_options("Options of every command", common_options);
}
