#include "settings_reader.h"

#include "coinop/base/log.h"
#include "coinop/board/board.h"

static void read_files(void *context)
{
	struct settings_reader *reader = context;
	struct error error;

	config_destroy(reader->config);
	reader->config = invocation_read_config(reader->invocation, &error);
	if (!reader->config) {
		log_warning("%s; the settings stay as they were", error.text);
		return;
	}
	for (int i = 0; i < config_problem_count(reader->config); i++)
		log_warning("%s", config_problem(reader->config, i));
	board_make_qr_code(&reader->leaderboard, config_settings(reader->config)->board.url);
	log_info("the settings have been read again");
}

bool settings_reader_init(struct settings_reader *reader, const struct invocation *invocation,
                          struct error *error)
{
	reader->invocation = invocation;
	return job_init(&reader->job, read_files, reader, error);
}

void settings_reader_finish(struct settings_reader *reader)
{
	job_finish(&reader->job);
	config_destroy(reader->config);
}

bool settings_reader_update(struct settings_reader *reader, bool files_are_behind)
{
	reader->wanted |= files_are_behind && job_is_busy(&reader->job);
	if (job_poll(&reader->job))
		return reader->config && !reader->wanted;
	if (reader->wanted && !files_are_behind && !job_is_busy(&reader->job)) {
		reader->wanted = false;
		job_start(&reader->job);
	}
	return false;
}
