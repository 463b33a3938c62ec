#include "placement.h"

#include <stdlib.h>

static struct point turn(struct point size, int rotate)
{
	return rotate % 180 != 0 ? (struct point){size.y, size.x} : size;
}

struct point placement_picture_size(enum layout layout, int rotate)
{
	struct rect canvas = layout_area(layout);

	return turn((struct point){canvas.width, canvas.height}, rotate);
}

enum layout placement_best_layout(struct point screen, const struct display_look *look)
{
	struct point shape = turn(look->aspect.x > 0 ? look->aspect : screen, look->rotate);

	if (look->layout != DISPLAY_LAYOUT_AUTO)
		return look->layout == DISPLAY_LAYOUT_PORTRAIT ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE;
	return shape.y > shape.x ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE;
}

/* Within 2% is square: 1366x768 is sold as 16:9. */
static bool has_square_pixels(struct point screen, struct point aspect)
{
	int64_t across = (int64_t)aspect.x * screen.y;
	int64_t down = (int64_t)aspect.y * screen.x;

	return aspect.x <= 0 || aspect.y <= 0 || llabs(across - down) * 50 <= down;
}

static int room_within_margin(int length, int margin)
{
	return clamp_int(length - 2 * (length * margin / 100), 1, PLACEMENT_MAX_SIZE);
}

/* The largest size in the ratio across:down that fits the room. */
static struct point largest_fit(struct point room, int64_t across, int64_t down)
{
	if (room.y * across <= room.x * down)
		room.x = (int)max_i64(1, (room.y * across + down / 2) / down);
	else
		room.y = (int)max_i64(1, (room.x * down + across / 2) / across);
	return room;
}

struct rect placement_area(struct point screen, enum layout layout, const struct display_look *look)
{
	struct point picture = placement_picture_size(layout, look->rotate);
	struct point room = {room_within_margin(screen.x, look->margin),
	                     room_within_margin(screen.y, look->margin)};
	int scale = min_int(room.x / picture.x, room.y / picture.y);
	struct point size = {picture.x * scale, picture.y * scale};

	/* No whole number keeps the shape on non-square pixels, so those screens are filled. */
	if (!has_square_pixels(screen, look->aspect))
		size = largest_fit(room, (int64_t)picture.x * look->aspect.y * screen.x,
		                   (int64_t)picture.y * look->aspect.x * screen.y);
	else if (look->fill || scale == 0)
		size = largest_fit(room, picture.x, picture.y);
	return (struct rect){(screen.x - size.x) / 2, (screen.y - size.y) / 2, size.x, size.y};
}
