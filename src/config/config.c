/* A config's life, and its list of problems. */
#include <stdlib.h>
#include <string.h>

#include "layers.h"

static size_t config_size(void)
{
	return sizeof(struct config) + settings_count() * sizeof(struct row);
}

struct config *config_create(void)
{
	struct config *config = malloc(config_size());

	if (config)
		config_clear(config);
	return config;
}

void config_clear(struct config *config)
{
	memset(config, 0, config_size());
	for (; config->count < settings_count(); config->count++)
		config->rows[config->count].setting = settings_at(config->count);
	config_resolve(config);
}

void config_destroy(struct config *config)
{
	free(config);
}

const struct settings *config_settings(const struct config *config)
{
	return &config->settings;
}

void config_copy(struct config *config, const struct config *from)
{
	memcpy(config, from, config_size());
}

void problems_add(struct problems *problems, enum severity severity, const char *text)
{
	int unlisted = ++problems->count - (CONFIG_MAX_PROBLEMS - 1);

	if (severity > problems->worst)
		problems->worst = severity;
	if (unlisted <= 1)
		error_format(&problems->list[problems->count - 1], "%s", text);
	else
		error_format(&problems->list[CONFIG_MAX_PROBLEMS - 1], "and %d more problems",
		             unlisted);
}

void config_add_notice(struct config *config, const struct error *problem)
{
	problems_add(&config->read_problems, SEVERITY_NOTICE, problem->text);
	config_resolve(config);
}

bool config_is_as_written(const struct config *config)
{
	return config->problems.worst < SEVERITY_MISTAKE;
}

bool config_has_faults(const struct config *config)
{
	return config->problems.worst > SEVERITY_REMARK;
}

int config_problem_count(const struct config *config)
{
	return min_int(config->problems.count, CONFIG_MAX_PROBLEMS);
}

const char *config_problem(const struct config *config, int index)
{
	return config->problems.list[index].text;
}
