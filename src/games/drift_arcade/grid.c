#include "grid.h"

#include <string.h>

#define ROOM 5
#define REACH (ORB_RADIUS + ROOM)

/* The orb at every offset up to ROOM. */
static struct mask padded_orb(const struct game_masks *masks)
{
	struct mask padded;

	mask_init(&padded, 2 * REACH, 2 * REACH);
	for (int y = 0; y <= 2 * ROOM; y++)
		for (int x = 0; x <= 2 * ROOM; x++)
			mask_draw(&padded, masks->of[SPRITE_ORB], x, y);
	return padded;
}

static struct rect box_at(int node)
{
	struct point at = node_center(node);

	return (struct rect){at.x - REACH, at.y - REACH, 2 * REACH, 2 * REACH};
}

void drift_arcade_grid_reset(struct grid *grid, const struct level *level,
                             const struct game_masks *masks)
{
	struct mask orb = padded_orb(masks);
	struct point contact;

	for (int node = 0; node < NODE_COUNT; node++) {
		struct rect box = box_at(node);

		grid->open[node] = box.x >= -1 && box.x + box.width <= level->width + 1 &&
		                   box.y >= -1 && box.y + box.height <= level->height + 1 &&
		                   !drift_terrain_touches(&level->terrain, &orb, box, &contact);
	}
}

void drift_arcade_grid_add_spinner(struct grid *grid, struct pose hub,
                                   const struct game_masks *masks)
{
	struct mask orb = padded_orb(masks);
	struct rect swept = pose_box(hub);
	int frames = drift_arcade_sprites[hub.sprite].frames;

	for (int node = 0; node < NODE_COUNT; node++) {
		struct rect box = box_at(node);

		if (rect_is_empty(rect_intersect(box, swept)))
			continue;
		for (int frame = 0; frame < frames && grid->open[node]; frame++)
			grid->open[node] = !mask_overlaps(&masks->of[hub.sprite][frame], &orb,
			                                  box.x - swept.x, box.y - swept.y);
	}
}

/* Breadth first. The walls close the outermost nodes, so an open one has all its neighbours. */
void drift_arcade_grid_flood(const struct grid *grid, struct point from,
                             uint16_t lengths[NODE_COUNT])
{
	static const int straight[] = {1, -1, NODE_COLUMNS, -NODE_COLUMNS};
	static const int diagonal[] = {NODE_COLUMNS + 1, NODE_COLUMNS - 1, -NODE_COLUMNS + 1,
	                               -NODE_COLUMNS - 1};
	uint16_t queue[NODE_COUNT] = {(uint16_t)node_at(from)};
	int queued = grid->open[queue[0]];

	memset(lengths, 0xff, NODE_COUNT * sizeof(*lengths));
	lengths[queue[0]] = 0;
	for (int done = 0; done < queued; done++) {
		for (int way = 0; way < DRIFT_HEADINGS; way++) {
			int next = queue[done] + (way < 4 ? straight[way] : diagonal[way - 4]);
			int length = lengths[queue[done]] + (way < 4 ? NODE_GAP : NODE_GAP * 3 / 2);

			if (!grid->open[next] || length >= lengths[next])
				continue;
			if (lengths[next] == UNREACHED)
				queue[queued++] = (uint16_t)next;
			lengths[next] = (uint16_t)length;
		}
	}
}
