#include "gpio_output.h"

#include <time.h>
#include <unistd.h>

#include "gpio_chip.h"
#include "os/clock.h"
#include "os/log.h"

/* Five seconds' worth, of the twenty that the unit allows for stopping. */
#define MOST_PULSES_AT_EXIT 50

static bool hold(const struct gpio_output *output, bool level)
{
	static const struct timespec duration = {.tv_nsec = GPIO_PULSE_MS * NS_PER_MS};

	if (!gpio_request_set(output->fd, level))
		return false;
	nanosleep(&duration, NULL);
	return true;
}

static void run_job(void *context)
{
	struct gpio_output *output = context;

	while (output->pulses > 0 && !job_is_cancelled(&output->job) && hold(output, true)) {
		output->pulses--;
		hold(output, false);
	}
	output->level = output->next_level;
	if (!gpio_request_set(output->fd, output->level)) {
		close(output->fd);
		output->fd = -1;
	}
}

bool gpio_output_init(struct gpio_output *output, struct error *error)
{
	if (output->job.run)
		return true;
	output->fd = -1;
	return job_init(&output->job, run_job, output, error);
}

static void start_job(struct gpio_output *output, int pulses)
{
	output->owed -= pulses;
	output->pulses = pulses;
	output->next_level = output->wanted;
	job_start(&output->job);
}

static void take_back_pulses(struct gpio_output *output)
{
	output->owed += output->pulses;
	output->pulses = 0;
}

static void release(struct gpio_output *output, int most_pulses)
{
	job_cancel(&output->job);
	take_back_pulses(output);
	/* Raspberry Pi's kernels leave a line as it was when its request is closed. */
	output->wanted = false;
	if (output->fd >= 0)
		start_job(output, min_int(output->owed, most_pulses));
	job_wait(&output->job);
	take_back_pulses(output);
	if (output->fd >= 0)
		close(output->fd);
	output->fd = -1;
}

void gpio_output_detach(struct gpio_output *output)
{
	if (output->job.run)
		release(output, 0);
}

void gpio_output_finish(struct gpio_output *output)
{
	if (!output->job.run)
		return;
	release(output, MOST_PULSES_AT_EXIT);
	job_finish(&output->job);
	if (output->owed > 0)
		log_warning("the coin meter is left %d short of the audit", output->owed);
}

void gpio_output_attach(struct gpio_output *output, int fd)
{
	output->fd = fd;
	output->level = false;
}

bool gpio_output_is_open(const struct gpio_output *output)
{
	return output->job.run && (job_is_busy(&output->job) || output->fd >= 0);
}

bool gpio_output_update(struct gpio_output *output)
{
	if (!gpio_output_is_open(output))
		return true;
	if (job_poll(&output->job))
		take_back_pulses(output);
	if (job_is_busy(&output->job))
		return true;
	if (output->fd < 0)
		return false;
	if (output->owed > 0 || output->wanted != output->level)
		start_job(output, output->owed);
	return true;
}
