/* Each request is a pipe. The chip is the second of the machine, as numbers mean nothing. */
#include "fake_gpio.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "os/clock.h"

#define PIPE_BYTES (1 << 18)
#define BOTH_EDGES (GPIO_V2_LINE_FLAG_EDGE_RISING | GPIO_V2_LINE_FLAG_EDGE_FALLING)

struct fake_gpio fake_gpio;

/* By line, of which those of one request share the pipe. */
static struct claim {
	int fd; /* our end, or 0 */
	ino_t inode;
	int position;
	uint64_t flags;
	uint32_t *seqno;
} claims[FAKE_GPIO_LINES];

static uint32_t seqnos[FAKE_GPIO_LINES];

/* As with the kernel, the threads of the inputs and of the outputs may call at once. */
static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static int fail_with(int cause)
{
	errno = cause;
	return -1;
}

static void hang_up(int fd)
{
	close(fd);
	for (int line = 0; line < FAKE_GPIO_LINES; line++) {
		if (claims[line].fd == fd)
			claims[line] = (struct claim){0};
	}
}

bool fake_gpio_is_requested(int line)
{
	pthread_mutex_lock(&mutex);
	struct pollfd pipe_end = {.fd = claims[line].fd};

	if (pipe_end.fd && poll(&pipe_end, 1, 0) > 0)
		hang_up(pipe_end.fd);

	bool is_requested = claims[line].fd != 0;
	pthread_mutex_unlock(&mutex);
	return is_requested;
}

void fake_gpio_remove(void)
{
	fake_gpio.label = NULL;
	for (int line = 0; line < FAKE_GPIO_LINES; line++) {
		if (claims[line].fd)
			hang_up(claims[line].fd);
	}
}

static bool is_active(int line)
{
	return fake_gpio.lines[line].high != !!(claims[line].flags & GPIO_V2_LINE_FLAG_ACTIVE_LOW);
}

static void drive(int line, bool active)
{
	struct fake_line *pin = &fake_gpio.lines[line];

	if (is_active(line) != active) {
		pin->high = !pin->high;
		pin->rises += pin->high;
	}
}

static void pull(int line, bool high)
{
	bool changed = fake_gpio.lines[line].high != high;

	fake_gpio.lines[line].high = high;
	if (!changed || !fake_gpio_is_requested(line) ||
	    (claims[line].flags & BOTH_EDGES) != BOTH_EDGES)
		return;

	struct gpio_v2_line_event event = {
		.timestamp_ns = clock_now_ns(),
		.id = is_active(line) ? GPIO_V2_LINE_EVENT_RISING_EDGE
	                              : GPIO_V2_LINE_EVENT_FALLING_EDGE,
		.offset = line,
		.seqno = ++*claims[line].seqno,
	};
	if (!fake_gpio.dropping && write(claims[line].fd, &event, sizeof(event)) != sizeof(event))
		abort();
}

void fake_gpio_pull(int line, bool high)
{
	pthread_mutex_lock(&mutex);
	pull(line, high);
	pthread_mutex_unlock(&mutex);
}

int fake_gpio_open(const char *path)
{
	if (!fake_gpio.label || strcmp(path, "/dev/gpiochip1") != 0)
		return fail_with(ENOENT);
	return fake_gpio.denied ? fail_with(EACCES) : openat(AT_FDCWD, "/dev/null", O_CLOEXEC);
}

static int describe_line(struct gpio_v2_line_info *info)
{
	if (info->offset >= FAKE_GPIO_LINES)
		return fail_with(EINVAL);

	const char *user = fake_gpio_is_requested((int)info->offset)
	                           ? "coinop"
	                           : fake_gpio.lines[info->offset].user;
	text_copy(info->consumer, sizeof(info->consumer), user ? user : "");
	info->flags = user ? GPIO_V2_LINE_FLAG_USED : 0;
	return 0;
}

static int grant(struct gpio_v2_line_request *request)
{
	const struct gpio_v2_line_config *config = &request->config;
	struct stat status;
	int ends[2];

	for (unsigned i = 0; i < request->num_lines; i++) {
		struct gpio_v2_line_info info = {.offset = request->offsets[i]};

		if (describe_line(&info) != 0 || info.flags)
			return fail_with(info.flags ? EBUSY : EINVAL);
	}
	if (pipe2(ends, O_CLOEXEC) != 0 || fstat(ends[0], &status) != 0)
		return -1;
	fcntl(ends[1], F_SETPIPE_SZ, PIPE_BYTES);
	seqnos[request->offsets[0]] = 0;
	for (int i = 0; i < (int)request->num_lines; i++) {
		int line = (int)request->offsets[i];
		bool special = config->num_attrs && config->attrs[0].mask >> i & 1;

		claims[line] = (struct claim){ends[1], status.st_ino, i,
		                              special ? config->attrs[0].attr.flags : config->flags,
		                              &seqnos[request->offsets[0]]};
		if (claims[line].flags & GPIO_V2_LINE_FLAG_OUTPUT)
			drive(line, false);
	}
	request->fd = ends[0];
	return 0;
}

static int exchange_values(int fd, struct gpio_v2_line_values *values, bool set)
{
	struct stat status;
	bool known = false;

	for (int line = 0; line < FAKE_GPIO_LINES && fstat(fd, &status) == 0; line++) {
		const struct claim *claim = &claims[line];

		if (!claim->fd || claim->inode != status.st_ino)
			continue;
		known = true;
		if (set && !(claim->flags & GPIO_V2_LINE_FLAG_OUTPUT))
			return fail_with(EPERM);
		if (set)
			drive(line, values->bits >> claim->position & 1);
		else
			values->bits |= (uint64_t)is_active(line) << claim->position;
	}
	return known ? 0 : fail_with(ENODEV);
}

static int answer(int fd, unsigned request, void *argument)
{
	struct gpiochip_info *chip = argument;

	switch (request) {
	case GPIO_GET_CHIPINFO_IOCTL:
		*chip = (struct gpiochip_info){.lines = FAKE_GPIO_LINES};
		text_copy(chip->label, sizeof(chip->label), fake_gpio.label);
		return 0;
	case GPIO_V2_GET_LINEINFO_IOCTL:
		return describe_line(argument);
	case GPIO_V2_GET_LINE_IOCTL:
		return grant(argument);
	case GPIO_V2_LINE_GET_VALUES_IOCTL:
	case GPIO_V2_LINE_SET_VALUES_IOCTL:
		return exchange_values(fd, argument, request == GPIO_V2_LINE_SET_VALUES_IOCTL);
	default:
		return fail_with(EINVAL);
	}
}

int fake_gpio_ioctl(int fd, unsigned request, void *argument)
{
	pthread_mutex_lock(&mutex);
	int result = answer(fd, request, argument);
	pthread_mutex_unlock(&mutex);
	return result;
}
