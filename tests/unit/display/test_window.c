/* The window, on SDL's dummy video driver. The command-line tests play it under a real X server. */
#include <stdlib.h>

#include "display/display.h"
#include "support/unit.h"

static struct display_options options = {.kind = DISPLAY_WINDOW, .device = "", .connector = ""};

#if COINOP_WINDOW

#include <SDL.h>
#include <dlfcn.h>
#include <linux/input-event-codes.h>
#include <signal.h>

#include "coinop/base/text.h"

static __typeof__(SDL_PushEvent) *push_event;
static __typeof__(SDL_GetWindowFromID) *window_from_id;
static __typeof__(SDL_GetWindowSurface) *surface_of;
static __typeof__(SDL_SetWindowSize) *set_size;

static struct canvas canvas;
static char keys[128];

static void find(void *pointer, const char *name)
{
	void *address = dlsym(dlopen("libSDL2-2.0.so.0", RTLD_NOW | RTLD_NOLOAD), name);

	assert_non_null(address);
	memcpy(pointer, (void *)&address, sizeof(address));
}

static void note_key(void *context, int code, bool down)
{
	text_append(context, sizeof(keys), "%c%d ", down ? '+' : '-', code);
}

static int open_window(void **fixture)
{
	struct error error;

	setenv("SDL_VIDEODRIVER", "dummy", true);
	options.on_key = note_key;
	options.context = keys;
	*fixture = display_create(&options, &error);
	if (!*fixture)
		fail_msg("%s", error.text);
	find((void *)&push_event, "SDL_PushEvent");
	find((void *)&window_from_id, "SDL_GetWindowFromID");
	find((void *)&surface_of, "SDL_GetWindowSurface");
	find((void *)&set_size, "SDL_SetWindowSize");
	return 0;
}

static int close_window(void **fixture)
{
	display_destroy(*fixture);
	return 0;
}

static void run_frame(struct display *display)
{
	while (display_wait(display, -1) == 0)
		;
	display_present(display, &canvas, 0);
}

static void push_key(Uint32 type, SDL_Scancode scancode)
{
	push_event(&(SDL_Event){.key = {.type = type, .keysym.scancode = scancode}});
}

static void keys_arrive_as_evdev_codes_and_are_let_go_with_the_focus(void **fixture)
{
	char expected[sizeof(keys)];

	push_key(SDL_KEYDOWN, SDL_SCANCODE_LCTRL);
	push_key(SDL_KEYDOWN, SDL_SCANCODE_UP);
	push_key(SDL_KEYDOWN, SDL_SCANCODE_UP);
	push_key(SDL_KEYDOWN, SDL_SCANCODE_5);
	push_key(SDL_KEYUP, SDL_SCANCODE_5);
	push_key(SDL_KEYDOWN, SDL_SCANCODE_CALCULATOR);
	push_event(&(SDL_Event){
		.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
	run_frame(*fixture);
	text_format(expected, sizeof(expected), "+%d +%d +%d -%d -%d -%d ", KEY_LEFTCTRL, KEY_UP,
	            KEY_5, KEY_5, KEY_UP, KEY_LEFTCTRL);
	assert_string_equal(keys, expected);
	assert_false(display_status(*fixture)->closed);

	push_key(SDL_KEYDOWN, SDL_SCANCODE_ESCAPE);
	run_frame(*fixture);
	assert_true(display_status(*fixture)->closed);
}

static void closing_is_reported_and_signals_stay_ours(void **fixture)
{
	struct sigaction action;

	sigaction(SIGTERM, NULL, &action);
	assert_true(action.sa_handler == SIG_DFL);
	push_event(&(SDL_Event){.type = SDL_QUIT});
	run_frame(*fixture);
	assert_true(display_status(*fixture)->closed && display_status(*fixture)->in_window);
}

static SDL_Window *find_window(void)
{
	SDL_Window *window = NULL;

	for (Uint32 id = 1; id < 10 && !window; id++)
		window = window_from_id(id);
	return window;
}

static void an_upright_window_asks_for_portrait_and_is_filled_by_it(void **fixture)
{
	assert_int_equal(display_status(*fixture)->layout, LAYOUT_LANDSCAPE);
	set_size(find_window(), 480, 640);
	run_frame(*fixture);
	assert_int_equal(display_status(*fixture)->layout, LAYOUT_PORTRAIT);

	canvas = (struct canvas){.layout = LAYOUT_PORTRAIT, .upside_down = true};
	canvas.upright[319][239] = 0x123456;
	run_frame(*fixture);
	assert_int_equal(*(const uint32_t *)surface_of(find_window())->pixels & 0xffffff, 0x123456);
	memset(&canvas, 0, sizeof(canvas));
}

static void a_window_takes_the_shape_of_a_layout_that_is_set(void **fixture)
{
	struct display_options portrait = options;
	struct error error;

	display_destroy(*fixture);
	portrait.look.layout = DISPLAY_LAYOUT_PORTRAIT;
	*fixture = display_create(&portrait, &error);
	assert_non_null(*fixture);
	assert_int_equal(display_status(*fixture)->layout, LAYOUT_PORTRAIT);
	assert_int_equal(surface_of(find_window())->h, 960);

	display_set_look(*fixture, &(struct display_look){.layout = DISPLAY_LAYOUT_LANDSCAPE});
	run_frame(*fixture);
	assert_int_equal(display_status(*fixture)->layout, LAYOUT_LANDSCAPE);
	assert_int_equal(surface_of(find_window())->h, 720);
}

static void a_resized_window_is_sharp_and_centred(void **fixture)
{
	SDL_Window *window = find_window();

	run_frame(*fixture);
	set_size(window, 700, 500);
	run_frame(*fixture);
	canvas.pixels[1][1] = 0x123456;
	run_frame(*fixture);

	const SDL_Surface *shown = surface_of(window);
	for (int y = 0; y < 500; y++) {
		const uint32_t *row = (const uint32_t *)shown->pixels + y * shown->pitch / 4;

		for (int x = 0; x < 700; x++)
			assert_int_equal(row[x] & 0xffffff,
			                 x / 2 == 16 && y / 2 == 6 ? 0x123456 : 0);
	}
}

#define window_test(name) cmocka_unit_test_setup_teardown(name, open_window, close_window)

int main(void)
{
	const struct CMUnitTest tests[] = {
		window_test(keys_arrive_as_evdev_codes_and_are_let_go_with_the_focus),
		window_test(closing_is_reported_and_signals_stay_ours),
		window_test(an_upright_window_asks_for_portrait_and_is_filled_by_it),
		window_test(a_window_takes_the_shape_of_a_layout_that_is_set),
		window_test(a_resized_window_is_sharp_and_centred),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

TEST(a_build_without_sdl_says_so)
{
	struct error error;

	assert_null(display_create(&options, &error));
	assert_contains(error.text, "libsdl2-dev");
}

int main(void)
{
	const struct CMUnitTest tests[] = {cmocka_unit_test(a_build_without_sdl_says_so)};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

#endif
