#include "invocation.h"

extern const struct command command_run, command_play, command_replay, command_verify,
	command_scores, command_scores_delete, command_scores_new_season, command_audit,
	command_tournament_start, command_tournament_stop, command_tournament_show, command_backup,
	command_restore, command_export_postgres, command_mask_info, command_mask_overlap,
	command_theme_export, command_theme_check, command_config, command_config_set,
	command_config_reset, command_service, command_serve, command_doctor, command_controls;

extern const struct command command_helper, command_setup;
extern const struct command command_collect, command_statement, command_credit_clear;

const struct command *const commands[] = {
	&command_run,
	&command_play,
	&command_replay,
	&command_verify,
	&command_scores,
	&command_scores_delete,
	&command_scores_new_season,
	&command_audit,
	&command_collect,
	&command_statement,
	&command_credit_clear,
	&command_tournament_start,
	&command_tournament_stop,
	&command_tournament_show,
	&command_backup,
	&command_restore,
	&command_export_postgres,
	&command_theme_export,
	&command_theme_check,
	&command_mask_info,
	&command_mask_overlap,
	&command_config,
	&command_config_set,
	&command_config_reset,
	&command_service,
	&command_serve,
	&command_controls,
	&command_setup,
	&command_doctor,
	&command_helper,
	NULL,
};

const struct command_option common_options[] = {
	{"config", "FILE", "Read these settings instead of /etc/coinop/coinop.conf"},
	{"db", "FILE", "Use this score database"},
	{"assets", "DIR", "Use the pictures, sounds and colours of this theme"},
	{"set", "SECTION.KEY=VALUE", "Override one setting; may be repeated"},
	{"help", NULL, "Show this help"},
	{"version", NULL, "Show the version and the instruction set in use"},
	{0},
};
