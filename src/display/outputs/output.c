#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "coinop/base/text.h"

bool output_has_desktop(void)
{
	const char *x11 = getenv("DISPLAY"), *wayland = getenv("WAYLAND_DISPLAY");

	return (x11 && *x11) || (wayland && *wayland);
}

bool output_wants_window(const struct display_options *options)
{
	return options->kind == DISPLAY_WINDOW ||
	       (options->kind == DISPLAY_AUTO && output_has_desktop());
}

bool output_names_framebuffer(const char *device)
{
	return strncmp(device, "/dev/fb", strlen("/dev/fb")) == 0;
}

const char *output_open_remedy(int cause)
{
	if (cause == EACCES || cause == EPERM)
		return "add this user to the group video, and log in again";
	return "check that its driver is loaded";
}

struct point output_guess_aspect(int width, int height)
{
	bool television = width == 720 || width == 704 || width == 1440;
	bool super_resolution = width >= 500 && height >= 192 && height <= 288;

	if (super_resolution || (television && (height == 480 || height == 576)))
		return (struct point){4, 3};
	return (struct point){0, 0};
}

void output_note_unmet(struct error *unmet, const char *setting, const char *value)
{
	text_append(unmet->text, sizeof(unmet->text), "%s%s = %s", *unmet->text ? ", " : "",
	            setting, value);
}

static struct output *search_both(const struct display_options *options,
                                  struct search_result *result)
{
	struct search_result second = {0};
	struct output *output;

	if (output_names_framebuffer(options->device)) {
		output = fbdev_open(options, &second);
		if (output && !output->fallback)
			return output;
		if (output)
			output->ops->close(output);
	}

	/* Drawing behind the back of the program that holds the card would show nothing. */
	output = kms_open(options, result);
	if (output || result->master_is_held)
		return output;

	second = (struct search_result){.saw_outputs = result->saw_outputs};
	output = fbdev_open(options, &second);
	if (output) {
		output->fallback = true;
		result->unmet = second.unmet;
	} else if (!result->saw_outputs && second.saw_framebuffer) {
		result->error = second.error;
	}
	return output;
}

struct output *output_search(const struct display_options *options, struct search_result *result)
{
	if (options->kind == DISPLAY_KMS)
		return kms_open(options, result);
	if (options->kind == DISPLAY_FBDEV)
		return fbdev_open(options, result);
	return search_both(options, result);
}
