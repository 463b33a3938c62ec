/* Framebuffers and the virtual terminal. */
#include <errno.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>

#include "coinop/base/text.h"
#include "sim_parts.h"

/* It has padded rows, and is panned to its second page, as a console that scrolls leaves it. */
struct sim_framebuffer *sim_add_framebuffer(int index, const char *name, int width, int height,
                                            int bits)
{
	struct sim_framebuffer *framebuffer = &sim.framebuffers[index];
	uint32_t pitch = width * bits / 8 + 24;
	uint32_t size = 2 * height * pitch;

	*framebuffer = (struct sim_framebuffer){
		.present = true,
		.fixed = {.line_length = pitch, .smem_len = size},
		.mode = {.xres = width,
	                 .yres = height,
	                 .yoffset = height,
	                 .bits_per_pixel = bits,
	                 .red.offset = bits == 16 ? 11 : 16,
	                 .green.offset = bits == 16 ? 5 : 8},
		.memory = malloc(size),
	};
	if (!framebuffer->memory)
		abort();
	memset(framebuffer->memory, 0x55, size);
	text_copy(framebuffer->fixed.id, sizeof(framebuffer->fixed.id), name);
	framebuffer->shown = (struct surface){framebuffer->memory + size / 2, width, height, pitch,
	                                      bits == 16 ? PIXEL_RGB565 : PIXEL_XRGB8888};
	return framebuffer;
}

int framebuffer_ioctl(struct sim_framebuffer *framebuffer, unsigned long request, void *argument)
{
	if (!framebuffer->present)
		return sim_fail(ENODEV);
	if (request == FBIOGET_FSCREENINFO)
		memcpy(argument, &framebuffer->fixed, sizeof(framebuffer->fixed));
	else if (request == FBIOGET_VSCREENINFO)
		memcpy(argument, &framebuffer->mode, sizeof(framebuffer->mode));
	else
		return sim_fail(EINVAL);
	return 0;
}

static void activate(struct sim_terminal *terminal, int number)
{
	if (number == terminal->active)
		return;
	if (terminal->active == terminal->number && terminal->switching.mode == VT_PROCESS) {
		terminal->wanted = number;
		raise(terminal->switching.relsig);
	} else {
		terminal->active = number;
	}
}

static int let_go(struct sim_terminal *terminal, uintptr_t answer)
{
	if (terminal->switching.mode != VT_PROCESS || terminal->wanted == 0)
		return sim_fail(EINVAL);

	/* The next terminal's program could not become master otherwise. */
	for (int i = 0; i < ARRAY_LEN(sim.cards); i++)
		sim_require(!driver_of(CARD_FD + i)->open);
	if (answer)
		terminal->active = terminal->wanted;
	terminal->wanted = 0;
	return 0;
}

int terminal_ioctl(unsigned long request, uintptr_t argument)
{
	struct sim_terminal *terminal = &sim.terminal;
	void *pointer = NULL;

	memcpy((void *)&pointer, &argument, sizeof(argument));
	switch (request) {
	case TIOCGDEV:
		*(unsigned *)pointer = (unsigned)makedev(TTY_MAJOR, terminal->number);
		return 0;
	case VT_GETSTATE:
		((struct vt_stat *)pointer)->v_active = (unsigned short)terminal->active;
		return 0;
	case KDGKBMODE:
		*(int *)pointer = terminal->keyboard_mode;
		return 0;
	case VT_RELDISP:
		return let_go(terminal, argument);
	case KDSKBMODE:
		terminal->keyboard_mode = (int)argument;
		break;
	case KDSETMODE:
		terminal->display_mode = (int)argument;
		break;
	case VT_SETMODE:
		terminal->switching = *(struct vt_mode *)pointer;
		terminal->wanted = 0;
		break;
	case VT_ACTIVATE:
		activate(terminal, (int)argument);
		break;
	default:
		sim_require(request == TCFLSH);
	}
	if (terminal->on_change)
		terminal->on_change();
	return 0;
}
