#include "mindless.h"

#include "coinop/base/text.h"

#define PARKING_GAP 20
#define PARKING_SLACK 1
#define TAP_TICKS 5

/* Clockwise from the right. */
static const uint8_t headings[] = {
	CONTROL_RIGHT, CONTROL_RIGHT | CONTROL_DOWN, CONTROL_DOWN, CONTROL_DOWN | CONTROL_LEFT,
	CONTROL_LEFT,  CONTROL_LEFT | CONTROL_UP,    CONTROL_UP,   CONTROL_UP | CONTROL_RIGHT,
};

static int add(struct mindless *all, int count, enum movement movement, const char *what,
               int amount)
{
	static const char *const triggers[TRIGGER_COUNT] = {"no fire", "fire held", "fire tapped"};

	for (enum trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
		struct mindless *player = &all[count++];

		*player = (struct mindless){movement, amount, trigger, ""};
		text_format(player->name, sizeof(player->name), "%s %d, %s", what, amount,
		            triggers[trigger]);
	}
	return count;
}

int mindless_list(int width, struct mindless all[MINDLESS_MAX])
{
	int count = add(all, 0, MOVE_IDLE, "stick at", 0);

	for (int x = PARKING_GAP / 2; x < width; x += PARKING_GAP)
		count = add(all, count, MOVE_PARK, "park at", x);
	for (int ticks = 45; ticks <= 180; ticks *= 2)
		count = add(all, count, MOVE_SWEEP, "sweep every", ticks);
	for (int ticks = 4; ticks <= 16; ticks *= 2)
		count = add(all, count, MOVE_CIRCLE, "circle every", ticks);
	for (int ticks = 10; ticks <= 40; ticks *= 4)
		count = add(all, count, MOVE_RANDOM, "random every", ticks);
	return count;
}

static uint8_t stick(const struct mindless *player, uint64_t seed, int64_t tick, int x)
{
	int64_t step = tick / max_int(player->amount, 1);
	struct rng rng = rng_seeded(~seed, (uint32_t)step);

	switch (player->movement) {
	case MOVE_PARK:
		if (x < player->amount - PARKING_SLACK)
			return CONTROL_RIGHT;
		return x > player->amount + PARKING_SLACK ? CONTROL_LEFT : 0;
	case MOVE_SWEEP:
		return step % 2 ? CONTROL_LEFT : CONTROL_RIGHT;
	case MOVE_CIRCLE:
		return headings[step % ARRAY_LEN(headings)];
	case MOVE_RANDOM:
		return headings[rng_range(&rng, 0, ARRAY_LEN(headings) - 1)];
	case MOVE_IDLE:
		break;
	}
	return 0;
}

uint8_t mindless_controls(const struct mindless *player, uint64_t seed, int64_t tick, int x)
{
	bool fires = player->trigger == TRIGGER_HELD ||
	             (player->trigger == TRIGGER_TAPPED && tick / TAP_TICKS % 2 == 0);

	return (uint8_t)(stick(player, seed, tick, x) | (fires ? CONTROL_FIRE : 0));
}
