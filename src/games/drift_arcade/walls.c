#include "walls.h"

#define BOUNCE_TICKS 20
#define STICK (CONTROL_ALL & ~CONTROL_FIRE)

void drift_steer_after(struct bounce *bounce, struct drift_orb *orb, uint8_t controls)
{
	if (bounce->ticks > 0 && (controls & STICK) == bounce->controls) {
		bounce->ticks--;
		return;
	}
	*bounce = (struct bounce){0, controls & STICK};
	drift_steer(orb, controls);
}

bool drift_bounce(struct bounce *bounce, struct drift_orb *orb, const struct level *level,
                  struct point *spot)
{
	struct point way = drift_step_along((struct point){0}, orb->heading, 1);
	struct point next = drift_step_along(orb->at, orb->heading, 1);
	bool side = next.x < ORB_RADIUS || next.x > level->width - ORB_RADIUS;
	bool end = next.y < ORB_RADIUS || next.y > level->height - ORB_RADIUS;

	if (!side && !end)
		return false;
	*spot = (struct point){orb->at.x + (side ? way.x * ORB_RADIUS : 0),
	                       orb->at.y + (end ? way.y * ORB_RADIUS : 0)};
	orb->heading = drift_heading_of(side ? -way.x : way.x, end ? -way.y : way.y, 0);
	orb->grace = 0;
	bounce->ticks = BOUNCE_TICKS;
	return true;
}
