/* The canvas, as a browser's ImageData wants it. */
#include <wasm_simd128.h>

#include "browser.h"

EXPORT("picture") const uint32_t *picture(void)
{
	static uint32_t rgba[ARRAY_LEN(browser.canvas.flat)];

	for (int i = 0; i < ARRAY_LEN(rgba); i += 4) {
		v128_t four = wasm_v128_load(&browser.canvas.flat[i]);

		wasm_v128_store(&rgba[i],
		                wasm_i8x16_shuffle(four, wasm_i8x16_splat(-1), 2, 1, 0, 16, 6, 5, 4,
		                                   16, 10, 9, 8, 16, 14, 13, 12, 16));
	}
	return rgba;
}

EXPORT("pictureWidth") int picture_width(void)
{
	return canvas_width(&browser.canvas);
}

EXPORT("pictureHeight") int picture_height(void)
{
	return canvas_height(&browser.canvas);
}
