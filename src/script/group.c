#include "group.h"

#include "coinop/mask/mask.h"

#define UNIT_BITS 16

size_t group_size(int capacity)
{
	return sizeof(struct group) +
	       capacity * (sizeof(struct motion) + 3 * sizeof(int16_t) + sizeof(uint8_t));
}

void group_init(struct group *group, const struct sprite *sprite, int capacity)
{
	group->sprite = sprite;
	group->capacity = capacity;
	group->motions = (struct motion *)(group + 1);
	group->x = (int16_t *)(group->motions + capacity);
	group->y = group->x + capacity;
	group->vacant = (uint16_t *)(group->y + capacity);
	group->frames = (uint8_t *)(group->vacant + capacity);
}

int group_add(struct group *group)
{
	int vacancies = group->used - group->count;

	if (group->count == group->capacity)
		return -1;
	group->count++;
	return vacancies > 0 ? group->vacant[vacancies - 1] : group->used++;
}

void group_place(struct group *group, int slot, struct motion motion)
{
	group->motions[slot] = motion;
	group->x[slot] = (int16_t)(motion.x >> UNIT_BITS);
	group->y[slot] = (int16_t)(motion.y >> UNIT_BITS);
}

void group_remove(struct group *group, int slot)
{
	group->vacant[group->used - group->count] = (uint16_t)slot;
	group->x[slot] = BODY_ABSENT;
	if (--group->count == 0)
		group->used = 0;
}

/* Where a body's top left may be along one axis, before the edge has its effect. */
struct span {
	int32_t low, high;
};

static struct span span_of(enum edge edge, int field, int size)
{
	const struct span pixels[] = {
		[EDGE_REMOVE] = {-size - GROUP_MARGIN, field + GROUP_MARGIN},
		[EDGE_BOUNCE] = {0, max_int(field - size, 0)},
		[EDGE_WRAP] = {-size, field},
		[EDGE_KEEP] = {-GROUP_REACH, GROUP_REACH},
	};

	return (struct span){pixels[edge].low * GROUP_UNIT, pixels[edge].high * GROUP_UNIT};
}

static inline bool is_outside(int32_t place, struct span span)
{
	return place < span.low || place > span.high;
}

/* One that starts outside the field may fly into it before it bounces. */
static void meet_edge(enum edge edge, struct span span, int32_t *place, int32_t *speed)
{
	*place = clamp_int(*place, -GROUP_REACH * GROUP_UNIT, GROUP_REACH * GROUP_UNIT);
	if (!is_outside(*place, span))
		return;
	if (edge == EDGE_WRAP)
		*place = span.low + wrap_int(*place - span.low, span.high - span.low);
	else if (edge == EDGE_BOUNCE && (*place < span.low) == (*speed < 0))
		*speed = -*speed;
}

void group_move(struct group *group, struct motion change)
{
	const int32_t fastest = GROUP_FASTEST * GROUP_UNIT;
	struct span across = span_of(group->edge, group->field.x, group->sprite->width);
	struct span down = span_of(group->edge, group->field.y, group->sprite->height);

	for (int slot = group->used - 1; slot >= 0; slot--) {
		struct motion body = group->motions[slot];

		if (group->x[slot] == BODY_ABSENT)
			continue;
		body.dx = clamp_int(body.dx + change.dx, -fastest, fastest);
		body.dy = clamp_int(body.dy + change.dy, -fastest, fastest);
		body.x += body.dx + change.x;
		body.y += body.dy + change.y;
		if (is_outside(body.x, across) || is_outside(body.y, down)) {
			if (group->edge == EDGE_REMOVE) {
				group_remove(group, slot);
				continue;
			}
			meet_edge(group->edge, across, &body.x, &body.dx);
			meet_edge(group->edge, down, &body.y, &body.dy);
		}
		group_place(group, slot, body);
	}
}

struct bodies group_bodies(const struct group *group)
{
	return (struct bodies){group->sprite->masks, group->x, group->y, group->frames,
	                       group->used};
}

void group_draw(const struct group *group, struct canvas *canvas, struct point origin,
                int frame_offset)
{
	for (int slot = 0; slot < group->used; slot++) {
		if (group->x[slot] != BODY_ABSENT)
			canvas_sprite(canvas, group->sprite, group->frames[slot] + frame_offset,
			              origin.x + group->x[slot], origin.y + group->y[slot]);
	}
}
