#include "shapes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "coinop/game/game.h"
#include "harness.h"
#include "theme/folder.h"

extern const struct game game_invaders, game_drift;

static void add(struct shapes *shapes, const struct mask *mask)
{
	if (shapes->count == MAX_SHAPES)
		bench_fail("more than %d shapes", MAX_SHAPES);
	shapes->ours[shapes->count] = mask;
	shapes->peer[shapes->count++] = pygame_copy(mask);
}

static struct mask *new_mask(int width, int height)
{
	struct mask *mask = malloc(sizeof(*mask));

	if (!mask || !mask_init(mask, width, height))
		bench_fail("out of memory");
	return mask;
}

void shapes_add_blobs(struct shapes *shapes, int size, struct rng *rng)
{
	double centre = (size - 1) / 2.0;

	for (int i = 0; i < 32; i++) {
		struct mask *mask = new_mask(size, size);
		int lobes = rng_range(rng, 2, 4);
		int ripples = rng_range(rng, 5, 9);
		int phase = rng_range(rng, 0, 999);

		for (int y = 0; y < size; y++) {
			for (int x = 0; x < size; x++) {
				double angle = atan2(y - centre, x - centre) + phase;
				double reach = 0.8 + 0.13 * sin(lobes * angle) +
				               0.07 * sin(ripples * angle + phase);

				mask_set(mask, x, y,
				         hypot(x - centre, y - centre) <= reach * size / 2);
			}
		}
		add(shapes, mask);
	}
}

void shapes_add_hills(struct shapes *shapes, int width, int height, struct rng *rng)
{
	struct mask *mask = new_mask(width, height);
	int phase = rng_range(rng, 0, 999);

	for (int x = 0; x < width; x++) {
		double sky = 0.67 + 0.15 * sin(x / 40.0 + phase) + 0.04 * sin(x / 9.0);

		for (int y = (int)(sky * height); y < height; y++)
			mask_set(mask, x, y, true);
	}
	add(shapes, mask);
}

static const struct sprite_spec *find_spec(const char *file)
{
	static const struct game *const games[] = {&game_invaders, &game_drift};

	for (int i = 0; i < ARRAY_LEN(games); i++)
		for (int j = 0; j < games[i]->sprite_count; j++)
			if (strcmp(games[i]->sprites[j].file, file) == 0)
				return &games[i]->sprites[j];
	bench_fail("no game has the sprite %s", file);
}

static const struct sprite *load_sprite(const char *file)
{
	struct theme built_in = {0};
	struct error error;
	const struct sprite *sprite =
		sprites_load(find_spec(file), 1, theme_art(&built_in), &error);

	if (!sprite)
		bench_fail("%s", error.text);
	return sprite;
}

void shapes_add_art(struct shapes *shapes, const char *file)
{
	const struct sprite *sprite = load_sprite(file);

	for (int frame = 0; frame < sprite->frames; frame++)
		add(shapes, &sprite->masks[frame]);
}

/* Where a missile that flies down or up a column meets the shield. */
static bool find_impact(const struct mask *shield, struct rng *rng, struct point *impact)
{
	bool from_above = rng_chance(rng, 50);

	impact->x = rng_range(rng, 0, shield->width - 1);
	for (int i = 0; i < shield->height; i++) {
		impact->y = from_above ? i : shield->height - 1 - i;
		if (mask_get(shield, impact->x, impact->y))
			return true;
	}
	return false;
}

void shapes_add_worn_shields(struct shapes *shapes, struct rng *rng)
{
	const struct mask *whole = load_sprite("invaders/shield.png")->masks;
	const struct sprite *craters = load_sprite("invaders/crater.png");

	while (shapes->count < MAX_SHAPES) {
		struct mask *shield = new_mask(whole->width, whole->height);

		mask_draw(shield, whole, 0, 0);
		for (int hits = rng_range(rng, 2, 12); hits > 0; hits--) {
			const struct mask *crater =
				&craters->masks[rng_range(rng, 0, craters->frames - 1)];
			struct point impact;

			if (find_impact(shield, rng, &impact))
				mask_erase(shield, crater, impact.x - crater->width / 2,
				           impact.y - crater->height / 2);
		}
		add(shapes, shield);
	}
}
