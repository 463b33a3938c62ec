/*
 * The one palette, as 0xRRGGBB ramps from dark to light. The built-in art keeps to it. A theme may
 * show any entry as another colour, in all that is drawn in a colour and not from a picture.
 */
#pragma once

#include <stdint.h>

enum color {
	COLOR_BLACK = 0x000000,
	COLOR_NIGHT_0 = 0x05060f,
	COLOR_NIGHT_1 = 0x0d1026,
	COLOR_NIGHT_2 = 0x1a1f45,
	COLOR_NIGHT_3 = 0x2c3566,
	COLOR_STEEL_0 = 0x49578a,
	COLOR_STEEL_1 = 0x7485ad,
	COLOR_STEEL_2 = 0xa9b8d4,
	COLOR_STEEL_3 = 0xdce6f7,
	COLOR_WHITE = 0xffffff,
	COLOR_RED_0 = 0x5c1030,
	COLOR_RED_1 = 0xa81f3d,
	COLOR_RED_2 = 0xf03c4b,
	COLOR_RED_3 = 0xff8f85,
	COLOR_ORANGE_0 = 0x6b3012,
	COLOR_ORANGE_1 = 0xb85a1c,
	COLOR_ORANGE_2 = 0xf58f29,
	COLOR_ORANGE_3 = 0xffc46b,
	COLOR_YELLOW_0 = 0x7a5c14,
	COLOR_YELLOW_1 = 0xc9a020,
	COLOR_YELLOW_2 = 0xffe14a,
	COLOR_YELLOW_3 = 0xfff7b0,
	COLOR_GREEN_0 = 0x0e4436,
	COLOR_GREEN_1 = 0x1a8a4a,
	COLOR_GREEN_2 = 0x45d160,
	COLOR_GREEN_3 = 0xb0f58c,
	COLOR_CYAN_0 = 0x0c4a6b,
	COLOR_CYAN_1 = 0x1490b8,
	COLOR_CYAN_2 = 0x35d6ed,
	COLOR_CYAN_3 = 0xb3f7ff,
	COLOR_BLUE_0 = 0x1c2a8c,
	COLOR_BLUE_1 = 0x2f57e0,
	COLOR_BLUE_2 = 0x6b9bff,
	COLOR_BLUE_3 = 0xb5d0ff,
	COLOR_VIOLET_0 = 0x35185e,
	COLOR_VIOLET_1 = 0x6b2fb0,
	COLOR_VIOLET_2 = 0xb05cf0,
	COLOR_VIOLET_3 = 0xe3b0ff,
	COLOR_PINK_0 = 0x591650,
	COLOR_PINK_1 = 0x9c2580,
	COLOR_PINK_2 = 0xe645a8,
	COLOR_PINK_3 = 0xff9ed6,
};

/*
 * How a colour is shown. The canvas asks by itself, so this is only for code that writes pixels
 * directly, or mixes colours and draws them CANVAS_EXACT. One outside the palette stays as it is.
 */
uint32_t palette_color(uint32_t color);
