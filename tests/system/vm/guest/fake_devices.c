/*
 * Creates and works uinput devices for the guest tests. It reads a command a line, and answers
 * each with "ok", or "error" and the cause. Codes are numbers or names such as BTN_TRIGGER.
 *
 *	name TEXT, phys TEXT, id BUS VENDOR PRODUCT VERSION, property PROPERTY, code CODE,
 *	axis CODE MIN MAX REST FLAT, repeat	describe the next device
 *	create					answers "ok DEVICE NODE"
 *	send DEVICE CODE VALUE...		one report
 *	pulse DEVICE CODE ON OFF COUNT ON_US OFF_US
 *	scatter DEVICE SEED SECONDS CODE ON OFF...
 *						works those controls in turn, at random moments;
 *						answers "ok PRESSES FROM_NS UNTIL_NS"
 *	destroy DEVICE
 *
 * A bare number is a key. Pulses are timed here because the host cannot time anything in a guest.
 */
#include <fcntl.h>
#include <inttypes.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/uinput.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "coinop/base/rng.h"
#include "os/clock.h"

#define MAX_DEVICES 64
#define MAX_SCATTERED 8

struct code {
	int type, number;
};

struct bench {
	struct libevdev *draft;
	struct libevdev_uinput *devices[MAX_DEVICES];
	char *rest; /* of the line being read */
	const char *problem;
	char answer[64];
};

static void require(struct bench *bench, bool condition, const char *problem)
{
	if (!condition && !bench->problem)
		bench->problem = problem;
}

static const char *take_word(struct bench *bench)
{
	const char *word = strsep(&bench->rest, " ");

	require(bench, word, "too few arguments");
	return word ? word : "";
}

static int parse_number(struct bench *bench, const char *word)
{
	char *end;
	long number = strtol(word, &end, 0);

	require(bench, end != word && !*end, "not a number or a known name");
	return (int)number;
}

static int take_number(struct bench *bench)
{
	return parse_number(bench, take_word(bench));
}

static struct code take_code(struct bench *bench)
{
	const char *word = take_word(bench);
	int type = libevdev_event_type_from_code_name(word);

	if (type < 0)
		return (struct code){EV_KEY, parse_number(bench, word)};
	return (struct code){type, libevdev_event_code_from_code_name(word)};
}

static struct libevdev_uinput **take_device(struct bench *bench)
{
	int index = take_number(bench);
	bool exists = index >= 0 && index < MAX_DEVICES && bench->devices[index];

	require(bench, exists, "no such device");
	return &bench->devices[exists ? index : 0];
}

static void emit(struct bench *bench, struct libevdev_uinput *device, struct code code, int value)
{
	if (!bench->problem && libevdev_uinput_write_event(device, code.type, code.number, value))
		bench->problem = "the event was refused";
}

static void end_report(struct bench *bench, struct libevdev_uinput *device)
{
	emit(bench, device, (struct code){EV_SYN, SYN_REPORT}, 0);
}

static void enable(struct bench *bench, struct code code, const void *details)
{
	require(bench, !libevdev_enable_event_code(bench->draft, code.type, code.number, details),
	        "the code was refused");
}

static void run_name(struct bench *bench)
{
	libevdev_set_name(bench->draft, bench->rest);
}

static void run_phys(struct bench *bench)
{
	libevdev_set_phys(bench->draft, bench->rest);
}

static void run_id(struct bench *bench)
{
	libevdev_set_id_bustype(bench->draft, take_number(bench));
	libevdev_set_id_vendor(bench->draft, take_number(bench));
	libevdev_set_id_product(bench->draft, take_number(bench));
	libevdev_set_id_version(bench->draft, take_number(bench));
}

static void run_property(struct bench *bench)
{
	int property = libevdev_property_from_name(take_word(bench));

	require(bench, !libevdev_enable_property(bench->draft, property), "unknown property");
}

static void run_code(struct bench *bench)
{
	enable(bench, take_code(bench), NULL);
}

static void run_axis(struct bench *bench)
{
	struct code code = take_code(bench);
	struct input_absinfo range = {0};

	range.minimum = take_number(bench);
	range.maximum = take_number(bench);
	range.value = take_number(bench);
	range.flat = take_number(bench);
	enable(bench, code, &range);
}

static void run_repeat(struct bench *bench)
{
	libevdev_enable_event_type(bench->draft, EV_REP);
}

/* libevdev does not pass the port on, so it is set on a descriptor of our own. */
static struct libevdev_uinput *plug_in(const struct libevdev *draft)
{
	const char *phys = libevdev_get_phys(draft);
	struct libevdev_uinput *device = NULL;
	int fd = open("/dev/uinput", O_RDWR | O_CLOEXEC);

	if (fd < 0)
		return NULL;
	if ((phys && ioctl(fd, UI_SET_PHYS, phys) < 0) ||
	    libevdev_uinput_create_from_device(draft, fd, &device) < 0)
		close(fd);
	return device;
}

static void run_create(struct bench *bench)
{
	int index = 0;

	while (index < MAX_DEVICES && bench->devices[index])
		index++;
	struct libevdev_uinput *device = index < MAX_DEVICES ? plug_in(bench->draft) : NULL;

	require(bench, device, "cannot create the device");
	if (device) {
		bench->devices[index] = device;
		snprintf(bench->answer, sizeof(bench->answer), "%d %s", index,
		         libevdev_uinput_get_devnode(device));
	}
	libevdev_free(bench->draft);
	bench->draft = libevdev_new();
}

static void run_send(struct bench *bench)
{
	struct libevdev_uinput *device = *take_device(bench);

	while (bench->rest && !bench->problem) {
		struct code code = take_code(bench);

		emit(bench, device, code, take_number(bench));
	}
	end_report(bench, device);
}

static void run_pulse(struct bench *bench)
{
	struct libevdev_uinput *device = *take_device(bench);
	struct code code = take_code(bench);
	int on = take_number(bench);
	int off = take_number(bench);
	int count = take_number(bench);
	int on_us = take_number(bench);
	int off_us = take_number(bench);

	for (int edge = 0; edge < 2 * count && !bench->problem; edge++) {
		emit(bench, device, code, edge % 2 ? off : on);
		end_report(bench, device);
		usleep(edge % 2 ? off_us : on_us);
	}
}

static void run_scatter(struct bench *bench)
{
	struct libevdev_uinput *device = *take_device(bench);
	struct rng rng = rng_seeded(take_number(bench), 0);
	int64_t from_ns = clock_now_ns();
	int64_t until_ns = from_ns + take_number(bench) * NS_PER_SECOND;
	struct {
		struct code code;
		int values[2];
	} controls[MAX_SCATTERED] = {0};
	int count = 0, presses = 0;

	do {
		controls[count].code = take_code(bench);
		controls[count].values[0] = take_number(bench);
		controls[count].values[1] = take_number(bench);
	} while (++count < MAX_SCATTERED && bench->rest);

	for (; clock_now_ns() < until_ns && !bench->problem; presses++) {
		for (int edge = 0; edge < 2; edge++) {
			emit(bench, device, controls[presses % count].code,
			     controls[presses % count].values[edge]);
			end_report(bench, device);
			/* A whole frame's spread, so that no phase is likelier than another. */
			usleep(rng_range(&rng, 30000, 30000 + 16666));
		}
	}
	snprintf(bench->answer, sizeof(bench->answer), "%d %" PRId64 " %" PRId64, presses, from_ns,
	         clock_now_ns());
}

static void run_destroy(struct bench *bench)
{
	struct libevdev_uinput **device = take_device(bench);

	if (bench->problem)
		return;
	int fd = libevdev_uinput_get_fd(*device);

	libevdev_uinput_destroy(*device);
	close(fd);
	*device = NULL;
}

static const struct {
	const char *name;
	void (*run)(struct bench *bench);
} commands[] = {
	{"name", run_name},     {"phys", run_phys},         {"id", run_id},
	{"code", run_code},     {"property", run_property}, {"axis", run_axis},
	{"repeat", run_repeat}, {"create", run_create},     {"send", run_send},
	{"pulse", run_pulse},   {"scatter", run_scatter},   {"destroy", run_destroy},
};

static void run_line(struct bench *bench)
{
	const char *name = take_word(bench);

	for (size_t i = 0; i < sizeof(commands) / sizeof(*commands); i++) {
		if (strcmp(commands[i].name, name) == 0) {
			commands[i].run(bench);
			return;
		}
	}
	bench->problem = "unknown command";
}

int main(void)
{
	static char line[4096];
	static struct bench bench;

	bench.draft = libevdev_new();
	setvbuf(stdout, NULL, _IOLBF, 0);
	puts("ready");
	while (fgets(line, sizeof(line), stdin)) {
		line[strcspn(line, "\n")] = '\0';
		bench.rest = line;
		bench.problem = NULL;
		bench.answer[0] = '\0';
		run_line(&bench);
		if (bench.problem)
			printf("error %s\n", bench.problem);
		else
			printf("ok %s\n", bench.answer);
	}
	return 0;
}
