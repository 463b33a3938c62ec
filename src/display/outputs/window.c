/* An output in a desktop window. SDL2 is loaded only now, so that a cabinet need not have it. */
#include "output.h"

#if COINOP_WINDOW

#include <SDL.h>
#include <dlfcn.h>
#include <linux/input-event-codes.h>
#include <stdlib.h>
#include <string.h>

#include "display/scaling/placement.h"

#define FIRST_SCALE 3

/* clang-format off */
#define EACH_SDL_FUNCTION(X) \
	X(CreateRGBSurfaceWithFormat) X(CreateWindow) X(DestroyWindow) X(FreeSurface) X(GetError) \
	X(GetWindowSurface) X(Init) X(PollEvent) X(Quit) X(SetHint) X(SetWindowSize) \
	X(UpdateWindowSurfaceRects) X(UpperBlit)
/* clang-format on */
#define POINTER(name) __typeof__(SDL_##name) *(name);
#define SYMBOL(name) {"SDL_" #name, (void *)&sdl.name},

static struct {
	EACH_SDL_FUNCTION(POINTER)
} sdl;

struct window {
	struct output output;
	SDL_Window *window;
	SDL_Surface *picture; /* ours, since the window's own may be in any format */
	void (*on_key)(void *context, int code, bool down);
	void *context;
	bool held[SDL_NUM_SCANCODES];
};

/* The library is never unloaded: those that it loads in turn leave handlers behind. */
static bool load_sdl(struct error *error)
{
	static const struct {
		const char *name;
		void *pointer;
	} functions[] = {EACH_SDL_FUNCTION(SYMBOL)};
	void *library = dlopen("libSDL2-2.0.so.0", RTLD_NOW | RTLD_LOCAL);

	for (int i = 0; i < ARRAY_LEN(functions); i++) {
		void *address = library ? dlsym(library, functions[i].name) : NULL;

		if (!address)
			return error_set(error, "cannot open a window: %s; install libsdl2-2.0-0",
			                 dlerror());
		memcpy(functions[i].pointer, (void *)&address, sizeof(address));
	}
	return true;
}

/* Keeps the old picture if a new one cannot be had. */
static bool fit_picture(struct window *window)
{
	struct output *output = &window->output;
	const SDL_Surface *shown = sdl.GetWindowSurface(window->window);

	if (!shown || shown->w <= 0 || shown->h <= 0)
		return false;

	SDL_Surface *picture =
		sdl.CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGB888);
	if (!picture)
		return false;
	sdl.FreeSurface(window->picture);
	window->picture = picture;
	output->buffers[0] = (struct surface){picture->pixels, picture->w, picture->h,
	                                      (size_t)picture->pitch, PIXEL_XRGB8888};
	output->needs_repaint = true;
	return true;
}

static bool window_show(struct output *output, const struct damage *damage)
{
	struct window *window = (struct window *)output;
	SDL_Surface *shown = sdl.GetWindowSurface(window->window);
	SDL_Rect rects[DAMAGE_MAX_RECTS];

	if (!shown)
		return false;
	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];
		SDL_Rect from = {rect.x, rect.y, rect.width, rect.height};

		rects[i] = from;
		sdl.UpperBlit(window->picture, &from, shown, &rects[i]);
	}
	return damage->count == 0 ||
	       sdl.UpdateWindowSurfaceRects(window->window, rects, damage->count) == 0;
}

/* The evdev codes of SDL's scancodes, which follow USB's order. */
static const uint8_t keys[] = {
	KEY_A,         KEY_B,          KEY_C,          KEY_D,          KEY_E,
	KEY_F,         KEY_G,          KEY_H,          KEY_I,          KEY_J,
	KEY_K,         KEY_L,          KEY_M,          KEY_N,          KEY_O,
	KEY_P,         KEY_Q,          KEY_R,          KEY_S,          KEY_T,
	KEY_U,         KEY_V,          KEY_W,          KEY_X,          KEY_Y,
	KEY_Z,         KEY_1,          KEY_2,          KEY_3,          KEY_4,
	KEY_5,         KEY_6,          KEY_7,          KEY_8,          KEY_9,
	KEY_0,         KEY_ENTER,      KEY_ESC,        KEY_BACKSPACE,  KEY_TAB,
	KEY_SPACE,     KEY_MINUS,      KEY_EQUAL,      KEY_LEFTBRACE,  KEY_RIGHTBRACE,
	KEY_BACKSLASH, KEY_BACKSLASH,  KEY_SEMICOLON,  KEY_APOSTROPHE, KEY_GRAVE,
	KEY_COMMA,     KEY_DOT,        KEY_SLASH,      KEY_CAPSLOCK,   KEY_F1,
	KEY_F2,        KEY_F3,         KEY_F4,         KEY_F5,         KEY_F6,
	KEY_F7,        KEY_F8,         KEY_F9,         KEY_F10,        KEY_F11,
	KEY_F12,       KEY_SYSRQ,      KEY_SCROLLLOCK, KEY_PAUSE,      KEY_INSERT,
	KEY_HOME,      KEY_PAGEUP,     KEY_DELETE,     KEY_END,        KEY_PAGEDOWN,
	KEY_RIGHT,     KEY_LEFT,       KEY_DOWN,       KEY_UP,         KEY_NUMLOCK,
	KEY_KPSLASH,   KEY_KPASTERISK, KEY_KPMINUS,    KEY_KPPLUS,     KEY_KPENTER,
	KEY_KP1,       KEY_KP2,        KEY_KP3,        KEY_KP4,        KEY_KP5,
	KEY_KP6,       KEY_KP7,        KEY_KP8,        KEY_KP9,        KEY_KP0,
	KEY_KPDOT,     KEY_102ND};

static const uint8_t modifiers[] = {KEY_LEFTCTRL,  KEY_LEFTSHIFT,  KEY_LEFTALT,  KEY_LEFTMETA,
                                    KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_RIGHTALT, KEY_RIGHTMETA};

/* 0 for a key that is not known. */
static int evdev_code(int scancode)
{
	if (scancode >= SDL_SCANCODE_A && scancode < SDL_SCANCODE_A + ARRAY_LEN(keys))
		return keys[scancode - SDL_SCANCODE_A];
	if (scancode >= SDL_SCANCODE_LCTRL && scancode < SDL_SCANCODE_LCTRL + ARRAY_LEN(modifiers))
		return modifiers[scancode - SDL_SCANCODE_LCTRL];
	return 0;
}

static void set_key(struct window *window, int scancode, bool down)
{
	int code = evdev_code(scancode);

	if (code == 0 || window->held[scancode] == down)
		return;
	window->held[scancode] = down;
	if (window->on_key)
		window->on_key(window->context, code, down);
}

static void handle_window_event(struct window *window, const SDL_WindowEvent *event)
{
	if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
		fit_picture(window);
	if (event->event == SDL_WINDOWEVENT_EXPOSED)
		window->output.needs_repaint = true;
	if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
		for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++)
			set_key(window, scancode, false);
	}
}

static void window_dispatch(struct output *output)
{
	struct window *window = (struct window *)output;
	SDL_Event event;

	while (sdl.PollEvent(&event)) {
		bool down = event.type == SDL_KEYDOWN;

		if (event.type == SDL_QUIT ||
		    (down && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE))
			output->closed = true;
		else if (down || event.type == SDL_KEYUP)
			set_key(window, (int)event.key.keysym.scancode, down);
		else if (event.type == SDL_WINDOWEVENT)
			handle_window_event(window, &event.window);
	}
}

static void window_take_shape(struct output *output, struct point picture)
{
	const struct surface *now = output->buffers;

	if ((now->height > now->width) != (picture.y > picture.x))
		sdl.SetWindowSize(((struct window *)output)->window, now->height, now->width);
}

static void window_close(struct output *output)
{
	struct window *window = (struct window *)output;

	sdl.FreeSurface(window->picture);
	if (window->window)
		sdl.DestroyWindow(window->window);
	sdl.Quit();
	free(window);
}

static bool create_window(struct window *window, const struct display_options *options)
{
	bool portrait = options->look.layout == DISPLAY_LAYOUT_PORTRAIT;
	struct point picture = placement_picture_size(portrait ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE,
	                                              options->look.rotate);
	struct point size = {picture.x * FIRST_SCALE, picture.y * FIRST_SCALE};

	if (options->mode.width > 0)
		size = (struct point){options->mode.width, options->mode.height};

	sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
	/* Left to itself, SDL settles for a driver that shows nothing, or takes the console. */
	sdl.SetHint("SDL_VIDEODRIVER", "x11,wayland");
	/* X11 takes pixels as they are, with no need to load OpenGL. Wayland does not. */
	if (getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"))
		sdl.SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0");
	if (sdl.Init(SDL_INIT_VIDEO) != 0)
		return false;
	window->window = sdl.CreateWindow("coinop", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
	                                  size.x, size.y, SDL_WINDOW_RESIZABLE);
	return window->window && fit_picture(window);
}

struct output *window_open(const struct display_options *options, struct error *error)
{
	static const struct output_ops ops = {.show = window_show,
	                                      .dispatch = window_dispatch,
	                                      .take_shape = window_take_shape,
	                                      .close = window_close};

	if (!load_sdl(error))
		return NULL;

	struct window *window = error_calloc(sizeof(*window), error);
	if (!window)
		return NULL;
	window->output = (struct output){.ops = &ops, .name = "window", .event_fd = -1};
	window->on_key = options->on_key;
	window->context = options->context;
	if (!create_window(window, options)) {
		error_format(error,
		             "cannot open a window: %s; start from a desktop, or use --display kms",
		             sdl.GetError());
		window_close(&window->output);
		return NULL;
	}
	return &window->output;
}

#else

struct output *window_open(const struct display_options *options, struct error *error)
{
	(void)options;
	error_format(error, "this build cannot open a window; install libsdl2-dev and build again, "
	                    "or use --display kms");
	return NULL;
}

#endif
