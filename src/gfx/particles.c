#include "coinop/gfx/particles.h"

#include <string.h>

#include "base/time_units.h"

#define SUBPIXELS 4096
#define DISC_RADIUS 256

static int per_tick(int per_second)
{
	return per_second * SUBPIXELS / TICKS_PER_SECOND;
}

/* Evenly from a disc, so that a burst is round. */
static struct point random_heading(struct rng *rng)
{
	struct point heading;

	do {
		heading.x = rng_range(rng, -DISC_RADIUS, DISC_RADIUS);
		heading.y = rng_range(rng, -DISC_RADIUS, DISC_RADIUS);
	} while (heading.x * heading.x + heading.y * heading.y > DISC_RADIUS * DISC_RADIUS);
	return heading;
}

void particles_burst(struct particles *particles, const struct burst *burst, int x, int y)
{
	int speed = per_tick(burst->speed);

	for (int i = 0; i < burst->count; i++) {
		struct particle *particle = &particles->all[particles->next];
		struct point heading = random_heading(&particles->rng);

		*particle = (struct particle){
			.x = x * SUBPIXELS + SUBPIXELS / 2,
			.y = y * SUBPIXELS + SUBPIXELS / 2,
			.dx = heading.x * speed / DISC_RADIUS + per_tick(burst->drift.x),
			.dy = heading.y * speed / DISC_RADIUS + per_tick(burst->drift.y),
			.gravity = per_tick(burst->gravity) / TICKS_PER_SECOND,
			.life = rng_range(&particles->rng, (burst->ticks + 1) / 2, burst->ticks),
		};
		memcpy(particle->colors, burst->colors, sizeof(particle->colors));
		particles->next = (particles->next + 1) % PARTICLES_MAX;
	}
}

void particles_tick(struct particles *particles)
{
	for (int i = 0; i < PARTICLES_MAX; i++) {
		struct particle *particle = &particles->all[i];

		if (particle->age >= particle->life)
			continue;
		particle->age++;
		particle->dy += particle->gravity;
		particle->x += particle->dx;
		particle->y += particle->dy;
	}
}

void particles_draw(const struct particles *particles, struct canvas *canvas)
{
	for (int i = 0; i < PARTICLES_MAX; i++) {
		const struct particle *particle = &particles->all[i];

		if (particle->age >= particle->life)
			continue;

		int stage = particle->age * ARRAY_LEN(particle->colors) / particle->life;
		canvas_plot(canvas, floor_div(particle->x, SUBPIXELS),
		            floor_div(particle->y, SUBPIXELS), particle->colors[stage]);
	}
}
