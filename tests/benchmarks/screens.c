#include "screens.h"

#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "display/scaling/scaler.h"
#include "harness.h"

#define SCREEN_WIDTH 1920
#define SCREEN_HEIGHT 1080
#define SCREEN_PITCH (SCREEN_WIDTH * 4)
#define SCALE 4

struct screen our_screen, peer_screen;

static struct surface our_buffers[SCREEN_BUFFERS], peer_buffers[SCREEN_BUFFERS];
static struct scaler *scaler;
static pixman_image_t *source, *targets[SCREEN_BUFFERS];

static void scale_ourselves(void)
{
	static int back;
	struct damage damage;

	scaler_draw(scaler, &our_screen.canvas, &our_buffers[back], back, &damage);
	back ^= 1;
}

static void scale_with_pixman(void)
{
	static int back;
	int width = CANVAS_WIDTH * SCALE, height = CANVAS_HEIGHT * SCALE;

	pixman_image_composite32(PIXMAN_OP_SRC, source, NULL, targets[back], 0, 0, 0, 0,
	                         (SCREEN_WIDTH - width) / 2, (SCREEN_HEIGHT - height) / 2, width,
	                         height);
	back ^= 1;
}

static struct surface new_buffer(void)
{
	uint8_t *pixels = aligned_alloc(4096, SCREEN_PITCH * SCREEN_HEIGHT);

	if (!pixels)
		bench_fail("out of memory");
	memset(pixels, 0, SCREEN_PITCH * SCREEN_HEIGHT);
	return (struct surface){pixels, SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_PITCH, PIXEL_XRGB8888};
}

void screens_init(void)
{
	pixman_transform_t transform;

	our_screen.show = scale_ourselves;
	peer_screen.show = scale_with_pixman;
	scaler = scaler_create(&(struct error){0});
	source = pixman_image_create_bits(PIXMAN_x8r8g8b8, CANVAS_WIDTH, CANVAS_HEIGHT,
	                                  peer_screen.canvas.flat, CANVAS_WIDTH * 4);
	if (!scaler || !source)
		bench_fail("out of memory");

	display_use_simd(bench_simd());
	scaler_configure(scaler, &(struct display_look){0});
	pixman_transform_init_scale(&transform, pixman_fixed_1 / SCALE, pixman_fixed_1 / SCALE);
	pixman_image_set_transform(source, &transform);
	pixman_image_set_filter(source, PIXMAN_FILTER_NEAREST, NULL, 0);
	for (int i = 0; i < SCREEN_BUFFERS; i++) {
		our_buffers[i] = new_buffer();
		peer_buffers[i] = new_buffer();
		targets[i] = pixman_image_create_bits(PIXMAN_x8r8g8b8, SCREEN_WIDTH, SCREEN_HEIGHT,
		                                      (void *)peer_buffers[i].pixels, SCREEN_PITCH);
	}

	/* A buffer's first frame also clears the border. */
	for (int i = 0; i < SCREEN_BUFFERS; i++) {
		scale_ourselves();
		scale_with_pixman();
	}
}

void screens_check(void)
{
	for (int i = 0; i < SCREEN_BUFFERS; i++) {
		if (memcmp(our_buffers[i].pixels, peer_buffers[i].pixels,
		           SCREEN_PITCH * SCREEN_HEIGHT) != 0)
			bench_fail("a frame differs from pixman's");
	}
}
