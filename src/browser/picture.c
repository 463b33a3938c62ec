/* The canvas, as a browser's ImageData wants it. */
#include "browser.h"

EXPORT("picture") const uint32_t *picture(void)
{
	static uint32_t rgba[ARRAY_LEN(browser.canvas.flat)];

	for (int i = 0; i < ARRAY_LEN(rgba); i++)
		rgba[i] = __builtin_bswap32(browser.canvas.flat[i] << 8 | 0xff);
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
