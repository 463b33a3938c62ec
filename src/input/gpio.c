#include "gpio.h"

#include <string.h>

#include "coinop/base/text.h"
#include "os/log.h"

#define RETRY_NS NS_PER_SECOND
#define METER (GPIO_COIN_METER - GPIO_START_LAMP)

static uint64_t output_lines(const struct gpio *gpio, int output)
{
	return gpio_role_lines(&gpio->settings, GPIO_START_LAMP + output);
}

static uint64_t coin_lines(const struct gpio_settings *settings)
{
	return settings->lines[SWITCH_COIN1] | settings->lines[SWITCH_COIN2];
}

static void request_node(struct gpio *gpio, uint64_t lines, const char *path)
{
	const struct gpio_chip *chip = &gpio->survey.chip;
	struct error error;
	struct node *node = gpio_node_create(&gpio->settings, path, lines, &error);

	if (node && gpio_node_open(node, &gpio->settings, chip, &error)) {
		node_append(&gpio->requested, node);
		return;
	}
	gpio_survey_add_failure(&gpio->survey, &error);
	node_close_all(&node);
}

/* A request is released whole. Each coin line has its own, to outlast any change to the others. */
static void request_inputs(struct gpio *gpio, uint64_t lines)
{
	uint64_t coins = lines & coin_lines(&gpio->settings);

	if (lines & ~coins)
		request_node(gpio, lines & ~coins, gpio->survey.chip.path);
	for (; coins; coins &= coins - 1) {
		int line = gpio_first_line(coins);

		request_node(gpio, gpio_line_bit(line),
		             TEXT_OF("%s line %d", gpio->survey.chip.path, line));
	}
}

static int request_output(struct gpio *gpio, uint64_t lines)
{
	struct error error;
	int fd = gpio_chip_request(&gpio->survey.chip, GPIO_OUTPUT, lines, gpio->settings.inverted,
	                           &error);

	if (fd < 0)
		gpio_survey_add_failure(&gpio->survey, &error);
	return fd;
}

static void run_job(void *context)
{
	struct gpio *gpio = context;

	gpio_survey(&gpio->survey, &gpio->settings, gpio->held);

	uint64_t wanted = gpio->survey.free & ~gpio->held;
	request_inputs(gpio, wanted & gpio_lines_before(&gpio->settings, GPIO_START_LAMP));
	for (int i = 0; i < GPIO_OUTPUT_COUNT; i++) {
		uint64_t lines = wanted & output_lines(gpio, i);

		gpio->output_fds[i] = lines ? request_output(gpio, lines) : -1;
	}
	gpio_chip_close(&gpio->survey.chip);
}

static void start_job(struct gpio *gpio, int64_t now_ns)
{
	gpio->held = gpio->input_lines;
	for (int i = 0; i < GPIO_OUTPUT_COUNT; i++)
		gpio->held |= gpio_output_is_open(&gpio->outputs[i]) ? output_lines(gpio, i) : 0;
	gpio->incomplete = false;
	gpio->retry_ns = now_ns + RETRY_NS;
	job_start(&gpio->job);
}

static bool is_listed(const struct gpio_problems *problems, const char *text)
{
	for (int i = 0; i < problems->count; i++) {
		if (strcmp(problems->list[i].text, text) == 0)
			return true;
	}
	return false;
}

static void collect_job(struct gpio *gpio)
{
	const struct gpio_problems *found = &gpio->survey.problems;

	for (int i = 0; i < found->count; i++) {
		if (!is_listed(&gpio->problems, found->list[i].text))
			log_warning("%s", found->list[i].text);
	}
	gpio->problems = *found;
	gpio->incomplete |= gpio->survey.may_improve;
	for (struct node *node; (node = node_take_first(&gpio->requested));) {
		gpio->input_lines |= node->lines;
		node_append(&gpio->opened, node);
	}
	for (int i = 0; i < GPIO_OUTPUT_COUNT; i++) {
		if (gpio->output_fds[i] >= 0)
			gpio_output_attach(&gpio->outputs[i], gpio->output_fds[i]);
	}
}

/* The lines that are on the same chip, and the same way up, under both settings. */
static uint64_t lasting_lines(const struct gpio *gpio, const struct gpio_settings *settings)
{
	return gpio_chip_has_label(&gpio->survey.chip, settings->chip)
	               ? ~(gpio->settings.inverted ^ settings->inverted)
	               : 0;
}

static void release_changed_lines(struct gpio *gpio, const struct gpio_settings *settings)
{
	uint64_t lasting = lasting_lines(gpio, settings);
	uint64_t inputs = lasting & gpio_lines_before(settings, GPIO_START_LAMP);
	struct node *nodes = gpio->opened;

	gpio->opened = NULL;
	for (struct node *node; (node = node_take_first(&nodes));) {
		bool shares_a_coin_line =
			node->lines & coin_lines(settings) && node->lines & (node->lines - 1);

		if (node->lines & ~inputs || shares_a_coin_line) {
			gpio_forget_node(gpio, node);
			node_close(node);
		} else {
			gpio_node_describe(node, settings);
			node_append(&gpio->opened, node);
		}
	}
	for (int i = 0; i < GPIO_OUTPUT_COUNT; i++) {
		uint64_t lines = gpio_role_lines(settings, GPIO_START_LAMP + i);

		if (lines != output_lines(gpio, i) || lines & ~lasting)
			gpio_output_detach(&gpio->outputs[i]);
	}
}

bool gpio_configure(struct gpio *gpio, const struct gpio_settings *settings, struct error *error)
{
	if (job_wait(&gpio->job))
		collect_job(gpio);
	release_changed_lines(gpio, settings);
	gpio->settings = *settings;
	gpio->problems.count = 0;
	gpio->incomplete = false;
	if (!gpio_is_set_up(settings))
		return true;
	for (int i = 0; i < GPIO_OUTPUT_COUNT; i++) {
		if (output_lines(gpio, i) && !gpio_output_init(&gpio->outputs[i], error))
			return false;
	}
	if (!gpio->job.run && !job_init(&gpio->job, run_job, gpio, error))
		return false;
	start_job(gpio, clock_now_ns());
	job_wait(&gpio->job);
	collect_job(gpio);
	return true;
}

void gpio_finish(struct gpio *gpio)
{
	if (job_wait(&gpio->job))
		collect_job(gpio);
	job_finish(&gpio->job);
	node_close_all(&gpio->opened);
	for (int i = 0; i < GPIO_OUTPUT_COUNT; i++)
		gpio_output_finish(&gpio->outputs[i]);
}

void gpio_update(struct gpio *gpio, int64_t now_ns)
{
	if (job_poll(&gpio->job))
		collect_job(gpio);
	else if (gpio->incomplete && !gpio->opened && now_ns >= gpio->retry_ns &&
	         !job_is_busy(&gpio->job))
		start_job(gpio, now_ns);
	for (int i = 0; i < GPIO_OUTPUT_COUNT; i++)
		gpio->incomplete |= !gpio_output_update(&gpio->outputs[i]);
}

void gpio_forget_node(struct gpio *gpio, const struct node *node)
{
	if (!node->lines)
		return;
	gpio->input_lines &= ~node->lines;
	gpio->incomplete = true;
	gpio->power_ns = 0;
}

bool gpio_take_edge(struct gpio *gpio, const struct edge *edge)
{
	if (!source_is_line(edge->source) || !(gpio_role_lines(&gpio->settings, GPIO_POWER) &
	                                       gpio_line_bit(source_line(edge->source))))
		return false;
	gpio->power_ns = edge->closed ? edge->time_ns : 0;
	return true;
}

bool gpio_take_power_off(struct gpio *gpio, int64_t now_ns)
{
	if (!gpio->power_ns || now_ns - gpio->power_ns < GPIO_POWER_HOLD_NS)
		return false;
	gpio->power_ns = 0;
	return true;
}

void gpio_set_lamp(struct gpio *gpio, int seat, bool lit)
{
	gpio->outputs[seat].wanted = lit;
}

void gpio_count_coins(struct gpio *gpio, int coins)
{
	if (output_lines(gpio, METER))
		gpio->outputs[METER].owed += coins;
}
