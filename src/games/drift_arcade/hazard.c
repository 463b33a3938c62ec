#include "hazard.h"

#include <stdlib.h>

/* A stream's stone that moves further than this in a tick has wrapped around, off the field. */
#define LONGEST_MOVE 8

/* Bhaskara's approximation, which is within a five-hundredth. */
static int sine_times(int radius, int angle, int turn)
{
	int half = turn / 2;
	int64_t part = wrap_int(angle, half);
	int64_t product = part * (half - part);
	int64_t divisor = 5 * (int64_t)half * half - 4 * product;
	int size = (int)((16 * product * radius + divisor / 2) / divisor);

	return wrap_int(angle, turn) < half ? size : -size;
}

static struct point on_circle(struct point center, int radius, int angle, int turn)
{
	return (struct point){center.x + sine_times(radius, angle + turn / 4, turn),
	                      center.y + sine_times(radius, angle, turn)};
}

struct point drift_on_circle(struct point center, int radius, int angle)
{
	return on_circle(center, radius, angle, TURN);
}

static int gate_extension(int time, int period)
{
	int part = period / GATE_PARTS;

	return clamp_int(min_int(time - period / 2, period - time) * GATE_TRAVEL / part, 0,
	                 GATE_TRAVEL);
}

struct pose drift_hazard_pose(const struct hazard *hazard, int clock)
{
	struct pose pose = hazard->home;
	int age = clock - hazard->epoch;
	int period = hazard->period;
	int frames = drift_arcade_sprites[pose.sprite].frames;

	switch (hazard->kind) {
	case HAZARD_SPINNER:
		pose.frame = wrap_int(age * hazard->sense, period) * frames / period;
		break;
	case HAZARD_GATE:
		pose.at = drift_step_along(pose.at, hazard->heading,
		                           gate_extension(wrap_int(age, period), period));
		break;
	case HAZARD_STREAM:
		pose.at = drift_step_along(pose.at, hazard->heading,
		                           wrap_int(age, period) * hazard->span / period);
		break;
	case HAZARD_MOON:
		pose.at = on_circle(pose.at, hazard->span, 4 * age * hazard->sense, 4 * period);
		break;
	case HAZARD_COMET:
		pose.at = drift_step_along(pose.at, hazard->heading,
		                           clamp_int(age, 0, period) * hazard->span / period);
		pose.frame = wrap_int(age, 2 * frames) / 2;
		break;
	case HAZARD_NONE:
		break;
	}
	return pose;
}

bool drift_hazard_hits(const struct hazard *hazard, int clock, struct pose body,
                       const struct game_masks *masks, struct point *contact)
{
	if (hazard->kind == HAZARD_NONE)
		return false;

	struct pose pose = drift_hazard_pose(hazard, clock);
	struct point to = pose.at;
	int reach = sprite_radius(pose.sprite) + sprite_radius(body.sprite) + LONGEST_MOVE;

	if (!points_within(to, body.at, reach))
		return false;

	struct point from = drift_hazard_pose(hazard, clock - 1).at;
	int steps = max_int(max_int(abs(to.x - from.x), abs(to.y - from.y)), 1);

	if (steps > LONGEST_MOVE)
		steps = 1;
	for (int step = 1; step <= steps; step++) {
		pose.at = (struct point){from.x + (to.x - from.x) * step / steps,
		                         from.y + (to.y - from.y) * step / steps};
		if (drift_poses_touch(body, pose, masks, contact))
			return true;
	}
	return false;
}

int drift_hazard_warning(const struct hazard *hazard, int clock)
{
	if (hazard->kind == HAZARD_COMET)
		return max_int(hazard->epoch - clock, 0);
	if (hazard->kind != HAZARD_GATE)
		return 0;

	int left = hazard->period / 2 - wrap_int(clock - hazard->epoch, hazard->period);

	return left > 0 && left <= GATE_WARNING_TICKS ? left : 0;
}
