/* The rock that stands still: as its sprites, less what was drilled, with paid rims lit. */
#include "draw.h"
#include "graze.h"

#define SHARD_SIZE 8
#define FLASH_TICKS 4
#define CRACKS 5
#define FIRST_CRACK_PERCENT 25

static void draw_clipped(const struct stage *stage, struct pose pose, struct rect part)
{
	struct rect clip = canvas_clip(stage->canvas, rect_move(part, stage->origin));

	drift_draw_pose(stage, pose);
	stage->canvas->clip = clip;
}

/* Takes the first run of set bits out of `bits`, and returns it as pixels of a row from `start`. */
static struct rect take_run(uint64_t *bits, struct point start)
{
	int first = __builtin_ctzll(*bits);
	int length = __builtin_ctzll(~(*bits >> first));

	*bits &= *bits + (UINT64_C(1) << first);
	return (struct rect){start.x + first, start.y, length, 1};
}

static void draw_drilled_rock(const struct stage *stage, const struct terrain *terrain,
                              struct pose pose)
{
	struct rect box = pose_box(pose);

	for (int y = box.y; y < box.y + box.height; y++) {
		for (int x = box.x; x < box.x + box.width; x += TILE_SIZE) {
			uint64_t bits = drift_terrain_row(terrain, x, y);

			while (bits)
				draw_clipped(stage, pose, take_run(&bits, (struct point){x, y}));
		}
	}
}

/* Those of a row's pixels that have rock on all four sides. */
static uint32_t inner_bits(const uint32_t *row)
{
	return row[0] & row[-1] & row[1] & row[0] << 1 & row[0] >> 1;
}

/* The outermost pixels of rock in one square, and those just inside them. */
static void light_stretch(const struct stage *stage, const struct terrain *terrain,
                          struct point corner, const uint32_t colors[2])
{
	enum {
		BORDER = 2,
		ROWS = STRETCH_SIZE + 2 * BORDER
	};
	uint32_t rock[ROWS];
	uint32_t inner[ROWS] = {0};
	uint64_t lit[2][STRETCH_SIZE];

	for (int i = 0; i < ROWS; i++)
		rock[i] = drift_terrain_row(terrain, corner.x - BORDER, corner.y - BORDER + i);
	for (int i = 1; i < ROWS - 1; i++)
		inner[i] = inner_bits(&rock[i]);
	for (int i = 0; i < STRETCH_SIZE; i++) {
		const uint32_t *inside = &inner[BORDER + i];

		lit[0][i] = (rock[BORDER + i] & ~*inside) >> BORDER & STRETCH_BITS;
		lit[1][i] = (*inside & ~inner_bits(inside)) >> BORDER & STRETCH_BITS;
	}
	for (int i = 0; i < 2; i++)
		canvas_stencil(stage->canvas, lit[i], STRETCH_SIZE, stage->origin.x + corner.x,
		               stage->origin.y + corner.y, colors[i]);
}

void drift_draw_cracks(const struct stage *stage, struct pose rock, int percent)
{
	const struct mask *mask = pose_mask(rock, &stage->art->masks);
	struct rect box = pose_box(rock);
	int length = sprite_radius(rock.sprite) * percent / 100;
	bool hot = percent >= 75 && stage->tick / 8 % 2;

	for (int crack = 0; crack < CRACKS && percent >= FIRST_CRACK_PERCENT; crack++) {
		struct rng rng = rng_seeded((uint64_t)rock.frame, (uint32_t)crack);
		int heading = crack * DRIFT_HEADINGS / CRACKS + rock.frame;
		struct point at = rock.at;

		for (int step = 0, bend = 0; step < length; step++) {
			bend = step % 3 ? bend : rng_range(&rng, -1, 1);
			at = drift_step_along(at, wrap_int(heading + bend, DRIFT_HEADINGS), 1);
			if (!mask_get(mask, at.x - box.x, at.y - box.y) ||
			    !mask_get(mask, at.x - box.x + 1, at.y - box.y + 1))
				continue;
			stage_plot(stage, (struct point){at.x + 1, at.y + 1}, COLOR_RED_0);
			stage_plot(stage, at,
			           hot                     ? COLOR_WHITE
			           : 3 * step < 2 * length ? COLOR_YELLOW_2
			                                   : COLOR_ORANGE_2);
		}
	}
}

void drift_draw_terrain(const struct stage *stage, const struct level *level)
{
	static const uint32_t colors[][2] = {
		[STRETCH_GRAZED] = {COLOR_YELLOW_2, COLOR_ORANGE_2},
		[STRETCH_CLOSE] = {COLOR_WHITE, COLOR_YELLOW_2},
		[STRETCH_DRILLED] = {COLOR_ORANGE_3, COLOR_RED_2},
	};

	for (int i = 0; i < level->rock_count; i++) {
		const struct rock *rock = &level->rocks[i];

		if (rock->burst)
			continue;
		if (rock->drilled)
			draw_drilled_rock(stage, &level->terrain, rock->pose);
		else
			drift_draw_pose(stage, rock->pose);
		if (!rock->drilled && !rock->anchored && rock->grazed > 0)
			drift_draw_cracks(stage, rock->pose,
			                  rock->grazed * 100 * 100 /
			                          (rock->stretches * level->pace.burst_percent));
	}
	for (int row = 0; row < STRETCH_ROWS; row++)
		for (int column = 0; column < STRETCH_COLUMNS; column++)
			if (level->stretches[row][column] > STRETCH_BARE)
				light_stretch(
					stage, &level->terrain,
					(struct point){column * STRETCH_SIZE, row * STRETCH_SIZE},
					colors[level->stretches[row][column]]);
}

static void draw_shard(const struct stage *stage, struct pose rock, struct point corner, int age,
                       struct rng *rng)
{
	int spread = age * (2 * DEBRIS_TICKS - age); /* it slows to a stop */
	int push = rng_range(rng, 40, 220) * spread / (DEBRIS_TICKS * DEBRIS_TICKS);
	int size = SHARD_SIZE - age * rng_range(rng, SHARD_SIZE, 2 * SHARD_SIZE) / DEBRIS_TICKS;
	int notch = size / 4;
	struct point move = point_subtract(corner, rock.at);

	move.x = (move.x + rng_range(rng, 0, 2 * SHARD_SIZE)) * push / 100;
	move.y = (move.y + rng_range(rng, 0, 2 * SHARD_SIZE)) * push / 100;
	rock.at = point_add(rock.at, move);
	corner = point_add(corner, move);

	/* Two bars that cross make a rounder shard than a square. */
	draw_clipped(stage, rock,
	             (struct rect){corner.x, corner.y + notch, size, size - 2 * notch});
	draw_clipped(stage, rock,
	             (struct rect){corner.x + notch, corner.y, size - 2 * notch, size});
}

void drift_draw_debris(const struct stage *stage, struct pose rock, int age)
{
	struct rect box = pose_box(rock);
	struct rng rng = rng_seeded((uint64_t)rock.frame, 0);

	if (age < FLASH_TICKS) {
		canvas_silhouette(stage->canvas, &stage->art->sprites[rock.sprite], rock.frame,
		                  stage->origin.x + box.x, stage->origin.y + box.y, COLOR_YELLOW_3);
		return;
	}
	for (int y = box.y; y < box.y + box.height; y += SHARD_SIZE)
		for (int x = box.x; x < box.x + box.width; x += SHARD_SIZE)
			draw_shard(stage, rock, (struct point){x, y}, age, &rng);
}
