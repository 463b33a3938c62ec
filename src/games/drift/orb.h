/*
 * How the orb answers the controls, in every mode. It earns progress at its speed and spends it on
 * steps of one pixel, a diagonal step costing the root of two times a straight one.
 */
#pragma once

#include "field.h"

/* Braking spends this much of the meter a tick, and letting go restores one. */
#define DRIFT_BRAKE_DRAIN 3
#define DRIFT_BRAKE_FULL (90 * DRIFT_BRAKE_DRAIN)

struct drift_orb {
	struct point at;
	int heading;
	int diagonal; /* the last one that the stick held */
	int grace;    /* ticks left in which letting go returns to it */
	int progress; /* toward its next step */
	int brake;    /* what is left in the meter */
	bool braking;
};

/* Turns the orb to where the stick points. A stick at rest keeps the heading. */
void drift_steer(struct drift_orb *orb, uint8_t controls);

/* The stick's controls for a heading. */
uint8_t drift_controls_for(int heading);

/* Once a tick each: works the brake and its meter, and earns progress at pixels a second. */
void drift_brake(struct drift_orb *orb, bool held);
void drift_thrust(struct drift_orb *orb, int speed);

/* True if the orb has the progress for a step, which the caller then takes. */
bool drift_spend_step(struct drift_orb *orb);
