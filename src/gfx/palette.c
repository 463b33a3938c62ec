#include "recolor.h"

#include <stdbool.h>
#include <string.h>

#define SLOT_BITS 8
#define SLOTS (1 << SLOT_BITS)

const struct palette_entry palette_entries[PALETTE_SIZE] = {
	{"black", COLOR_BLACK},      {"night0", COLOR_NIGHT_0},   {"night1", COLOR_NIGHT_1},
	{"night2", COLOR_NIGHT_2},   {"night3", COLOR_NIGHT_3},   {"steel0", COLOR_STEEL_0},
	{"steel1", COLOR_STEEL_1},   {"steel2", COLOR_STEEL_2},   {"steel3", COLOR_STEEL_3},
	{"white", COLOR_WHITE},      {"red0", COLOR_RED_0},       {"red1", COLOR_RED_1},
	{"red2", COLOR_RED_2},       {"red3", COLOR_RED_3},       {"orange0", COLOR_ORANGE_0},
	{"orange1", COLOR_ORANGE_1}, {"orange2", COLOR_ORANGE_2}, {"orange3", COLOR_ORANGE_3},
	{"yellow0", COLOR_YELLOW_0}, {"yellow1", COLOR_YELLOW_1}, {"yellow2", COLOR_YELLOW_2},
	{"yellow3", COLOR_YELLOW_3}, {"green0", COLOR_GREEN_0},   {"green1", COLOR_GREEN_1},
	{"green2", COLOR_GREEN_2},   {"green3", COLOR_GREEN_3},   {"cyan0", COLOR_CYAN_0},
	{"cyan1", COLOR_CYAN_1},     {"cyan2", COLOR_CYAN_2},     {"cyan3", COLOR_CYAN_3},
	{"blue0", COLOR_BLUE_0},     {"blue1", COLOR_BLUE_1},     {"blue2", COLOR_BLUE_2},
	{"blue3", COLOR_BLUE_3},     {"violet0", COLOR_VIOLET_0}, {"violet1", COLOR_VIOLET_1},
	{"violet2", COLOR_VIOLET_2}, {"violet3", COLOR_VIOLET_3}, {"pink0", COLOR_PINK_0},
	{"pink1", COLOR_PINK_1},     {"pink2", COLOR_PINK_2},     {"pink3", COLOR_PINK_3},
};

/* A hash table of the entries that are changed, since text asks once for each run of pixels. */
static struct slot {
	bool used;
	uint32_t from, to;
} slots[SLOTS];

static struct slot *find_slot(uint32_t color)
{
	uint32_t index = color * 0x9e3779b1u >> (32 - SLOT_BITS);

	while (slots[index].used && slots[index].from != color)
		index = (index + 1) % SLOTS;
	return &slots[index];
}

void palette_use(const uint32_t colors[PALETTE_SIZE])
{
	memset(slots, 0, sizeof(slots));
	for (int i = 0; colors && i < PALETTE_SIZE; i++) {
		uint32_t color = palette_entries[i].color;

		if (colors[i] != color)
			*find_slot(color) = (struct slot){true, color, colors[i]};
	}
}

uint32_t palette_color(uint32_t color)
{
	const struct slot *slot = find_slot(color);

	return slot->used ? slot->to : color;
}
