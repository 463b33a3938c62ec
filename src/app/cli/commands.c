/* Every command, and the options that they all take. */
#include "invocation.h"

/* In the order of --help. Each stands for a struct command_NAME under app/commands. */
/* clang-format off */
#define EACH_COMMAND(X) \
	X(run) X(play) X(replay) X(verify) \
	X(scores) X(scores_delete) X(scores_new_season) \
	X(audit) X(collect) X(statement) X(credit_clear) \
	X(tournament_start) X(tournament_stop) X(tournament_show) \
	X(backup) X(restore) X(export_postgres) \
	X(game_new) X(game_check) \
	X(theme_export) X(theme_check) X(web) X(mask_info) X(mask_overlap) \
	X(config) X(config_set) X(config_reset) \
	X(service) X(serve) X(controls) X(setup) X(doctor) X(helper)
/* clang-format on */

#define DECLARATION(name) extern const struct command command_##name;
#define ADDRESS(name) &command_##name,

EACH_COMMAND(DECLARATION)

const struct command *const commands[] = {EACH_COMMAND(ADDRESS) NULL};

const struct command_option common_options[] = {
	{"config", "FILE", "Read these settings instead of /etc/coinop/coinop.conf"},
	{"db", "FILE", "Use this score database"},
	{"assets", "DIR", "Use the pictures, sounds and colours of this theme"},
	{"games", "DIR", "Take your own games from this folder"},
	{"set", "SECTION.KEY=VALUE", "Override one setting; may be repeated"},
	{"help", NULL, "Show this help"},
	{"version", NULL, "Show the version and the instruction set in use"},
	{0},
};
