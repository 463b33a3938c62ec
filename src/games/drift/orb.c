#include "orb.h"

#include "coinop/model/controls.h"

/* A tick at a speed of one pixel a second earns PROGRESS_PER_SPEED. */
#define PROGRESS_PER_SPEED 100
#define STRAIGHT_STEP (DRIFT_TICKS_PER_SECOND * PROGRESS_PER_SPEED)
#define DIAGONAL_STEP 8485

#define AT_REST (-1)
#define RELEASE_TICKS 3

static int axis_of(uint8_t controls, enum control less, enum control more)
{
	return !!(controls & more) - !!(controls & less);
}

/*
 * A hand never lets go of both switches of a diagonal at once. If the stick comes to rest just
 * after one of them opened, the diagonal was what the player meant.
 */
void drift_steer(struct drift_orb *orb, uint8_t controls)
{
	int held = drift_heading_of(axis_of(controls, CONTROL_LEFT, CONTROL_RIGHT),
	                            axis_of(controls, CONTROL_UP, CONTROL_DOWN), AT_REST);

	if (held == AT_REST) {
		orb->heading = orb->grace > 0 ? orb->diagonal : orb->heading;
		orb->grace = 0;
	} else if (held % 2) {
		orb->heading = orb->diagonal = held;
		orb->grace = RELEASE_TICKS + 1;
	} else {
		int turn = wrap_int(held - orb->diagonal, DRIFT_HEADINGS);

		orb->heading = held;
		orb->grace =
			turn == 1 || turn == DRIFT_HEADINGS - 1 ? max_int(orb->grace - 1, 0) : 0;
	}

	/* Progress saved toward a diagonal step must not make the orb jump out of a turn. */
	if (orb->heading % 2 == 0)
		orb->progress = min_int(orb->progress, STRAIGHT_STEP - 1);
}

uint8_t drift_controls_for(int heading)
{
	struct point way = drift_step_along((struct point){0}, heading, 1);

	return (uint8_t)((way.x < 0 ? CONTROL_LEFT : 0) | (way.x > 0 ? CONTROL_RIGHT : 0) |
	                 (way.y < 0 ? CONTROL_UP : 0) | (way.y > 0 ? CONTROL_DOWN : 0));
}

void drift_brake(struct drift_orb *orb, bool held)
{
	orb->braking = held && orb->brake >= DRIFT_BRAKE_DRAIN;
	if (orb->braking)
		orb->brake -= DRIFT_BRAKE_DRAIN;
	else if (!held)
		orb->brake = min_int(orb->brake + 1, DRIFT_BRAKE_FULL);
}

void drift_thrust(struct drift_orb *orb, int speed)
{
	orb->progress += speed * PROGRESS_PER_SPEED / (orb->braking ? 2 : 1);
}

bool drift_spend_step(struct drift_orb *orb)
{
	int cost = orb->heading % 2 ? DIAGONAL_STEP : STRAIGHT_STEP;

	if (orb->progress < cost)
		return false;
	orb->progress -= cost;
	return true;
}
