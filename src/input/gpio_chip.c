#include "gpio_chip.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/words.h"
#include "model/gpio_settings.h"

#define MAX_CHIPS 32
/* The most that the kernel grants. */
#define EVENT_BUFFER_SIZE (16 * GPIO_V2_LINES_MAX)
#define INPUT_FLAGS                                                                                \
	(GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_BIAS_PULL_UP | GPIO_V2_LINE_FLAG_ACTIVE_LOW | \
	 GPIO_V2_LINE_FLAG_EDGE_RISING | GPIO_V2_LINE_FLAG_EDGE_FALLING)

/* The Pi 1 to 3 and Zero, the Pi 4 and 400, and the Pi 5. */
static const char *const header_labels[] = {"pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1",
                                            NULL};

static bool open_number(struct gpio_chip *chip, int number)
{
	struct gpiochip_info info;

	text_format(chip->path, sizeof(chip->path), "/dev/gpiochip%d", number);
	chip->fd = open(chip->path, O_RDONLY | O_CLOEXEC);
	if (chip->fd < 0 || ioctl(chip->fd, GPIO_GET_CHIPINFO_IOCTL, &info) != 0)
		return false;
	text_copy(chip->label, sizeof(chip->label), info.label);
	chip->line_count = (int)info.lines;
	return true;
}

bool gpio_chip_has_label(const struct gpio_chip *chip, const char *label)
{
	const char *const named[] = {label, NULL};

	return text_find(chip->label, *label ? named : header_labels) >= 0;
}

bool gpio_chip_open(struct gpio_chip *chip, const char *label, struct error *error)
{
	char others[160] = "";
	bool denied = false;

	for (int number = 0; number < MAX_CHIPS; number++) {
		if (open_number(chip, number)) {
			if (gpio_chip_has_label(chip, label))
				return true;
			text_append(others, sizeof(others), "%s%s", *others ? ", " : "",
			            chip->label);
		} else if (!denied && (errno == EACCES || errno == EPERM)) {
			denied = true;
			error_format(error,
			             "%s: cannot open: %s; add this user to the group \"gpio\"",
			             chip->path, strerror(errno));
		}
		gpio_chip_close(chip);
	}
	if (denied)
		return false;
	if (!*others)
		return error_set(error,
		                 "gpio.chip: this machine has no GPIO chip; load its driver, "
		                 "or take out the gpio settings");
	return error_set(error, "gpio.chip: no chip is %s%s; set it to one of: %s",
	                 *label ? "labelled " : "a Raspberry Pi's header", label, others);
}

void gpio_chip_close(struct gpio_chip *chip)
{
	if (chip->fd >= 0)
		close(chip->fd);
	chip->fd = -1;
}

bool gpio_chip_is_used(const struct gpio_chip *chip, int line, char consumer[GPIO_NAME_SIZE])
{
	struct gpio_v2_line_info info = {.offset = line};

	if (ioctl(chip->fd, GPIO_V2_GET_LINEINFO_IOCTL, &info) != 0)
		return false;
	text_copy(consumer, GPIO_NAME_SIZE, *info.consumer ? info.consumer : "the kernel");
	return info.flags & GPIO_V2_LINE_FLAG_USED;
}

/* Within a request, a line goes by its position: here, counting from the lowest. */
int gpio_chip_request(const struct gpio_chip *chip, enum gpio_direction direction, uint64_t lines,
                      uint64_t inverted, struct error *error)
{
	uint64_t flags = direction == GPIO_INPUT ? INPUT_FLAGS : GPIO_V2_LINE_FLAG_OUTPUT;
	struct gpio_v2_line_request wanted = {
		.consumer = GPIO_CONSUMER,
		.config.flags = flags,
		.config.attrs[0].attr.id = GPIO_V2_LINE_ATTR_ID_FLAGS,
		.config.attrs[0].attr.flags = flags ^ GPIO_V2_LINE_FLAG_ACTIVE_LOW,
		.config.num_attrs = 1,
		.event_buffer_size = EVENT_BUFFER_SIZE,
	};
	char numbers[4 * GPIO_LINE_COUNT] = "";

	for (; lines; lines &= lines - 1) {
		int line = gpio_first_line(lines);

		wanted.config.attrs[0].mask |= (inverted >> line & 1) << wanted.num_lines;
		wanted.offsets[wanted.num_lines++] = line;
		text_append(numbers, sizeof(numbers), " %d", line);
	}
	if (ioctl(chip->fd, GPIO_V2_GET_LINE_IOCTL, &wanted) != 0) {
		error_format(error, "%s: cannot use GPIO%s: %s; choose other lines", chip->path,
		             numbers, strerror(errno));
		return -1;
	}
	fcntl(wanted.fd, F_SETFL, O_NONBLOCK);
	return wanted.fd;
}

uint64_t gpio_request_get(int fd, uint64_t lines)
{
	struct gpio_v2_line_values values = {.mask = UINT64_MAX};
	uint64_t active = 0;

	if (ioctl(fd, GPIO_V2_LINE_GET_VALUES_IOCTL, &values) != 0)
		return 0;
	for (; lines; lines &= lines - 1, values.bits >>= 1)
		active |= (values.bits & 1) << gpio_first_line(lines);
	return active;
}

bool gpio_request_set(int fd, bool active)
{
	struct gpio_v2_line_values values = {.bits = active ? UINT64_MAX : 0, .mask = UINT64_MAX};

	return ioctl(fd, GPIO_V2_LINE_SET_VALUES_IOCTL, &values) == 0;
}
