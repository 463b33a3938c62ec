#include "survey.h"

#include <string.h>

#include "arena.h"

#define PIXELS (DRIFT_WIDTH * DRIFT_HEIGHT)
#define MAX_ORB 36

/* The solid pixels of one row of the orb, from its centre. */
struct span {
	int first, last;
};

static void block_box(struct survey *survey, int left, int top, int right, int bottom)
{
	left = max_int(left, 0);
	right = min_int(right, DRIFT_WIDTH - 1);
	for (int y = max_int(top, 0); left <= right && y <= min_int(bottom, DRIFT_HEIGHT - 1); y++)
		memset(&survey->blocked[y][left], true, (size_t)(right - left) + 1);
}

/* A box of rock blocks, for each row of the orb, a wider box of centres. */
static void block_solid(struct survey *survey, const struct span *orb, int orb_size,
                        struct rect solid)
{
	for (int row = 0; row < orb_size; row++) {
		int top = solid.y - (row - orb_size / 2);

		block_box(survey, solid.x - orb[row].last - SURVEY_MARGIN, top - SURVEY_MARGIN,
		          solid.x + solid.width - 1 - orb[row].first + SURVEY_MARGIN,
		          top + solid.height - 1 + SURVEY_MARGIN);
	}
}

static void block_rock(struct survey *survey, const struct span *orb, int orb_size,
                       const struct drift_rock *rock)
{
	int size = drift_size_of(rock->sprite);

	for (int y = 0; y < size; y++) {
		for (int x = 0; x < size; x++) {
			int first = x;

			while (art_is_solid(rock->sprite, rock->frame, x, y))
				x++;
			if (x > first)
				block_solid(survey, orb, orb_size,
				            (struct rect){rock->home.x - size / 2 + first,
				                          rock->home.y - size / 2 + y,
				                          x - first + rock->track.x,
				                          1 + rock->track.y});
		}
	}
}

void survey_level(struct survey *survey, const struct drift_level *level)
{
	int size = drift_size_of(level->pace.orb);
	int reach = size / 2 + SURVEY_MARGIN;
	struct span orb[MAX_ORB];

	for (int y = 0; y < size; y++) {
		orb[y] = (struct span){size, -size};
		for (int x = 0; x < size; x++)
			if (art_is_solid(level->pace.orb, 0, x, y))
				orb[y] = (struct span){min_int(orb[y].first, x - size / 2),
				                       x - size / 2};
	}
	memset(survey->blocked, false, sizeof(survey->blocked));
	block_box(survey, 0, 0, reach - 1, DRIFT_HEIGHT);
	block_box(survey, 0, 0, DRIFT_WIDTH, reach - 1);
	block_box(survey, DRIFT_WIDTH - reach + 1, 0, DRIFT_WIDTH, DRIFT_HEIGHT);
	block_box(survey, 0, DRIFT_HEIGHT - reach + 1, DRIFT_WIDTH, DRIFT_HEIGHT);
	for (int i = 0; i < level->rock_count; i++)
		block_rock(survey, orb, size, &level->rocks[i]);
}

/* Bellman-Ford with a queue: a centre is queued again whenever a shorter way to it turns up. */
void survey_search(struct survey *survey, struct point from)
{
	static struct point queue[PIXELS];
	static bool queued[DRIFT_HEIGHT][DRIFT_WIDTH];
	int end = 0;

	for (int y = 0; y < DRIFT_HEIGHT; y++)
		for (int x = 0; x < DRIFT_WIDTH; x++)
			survey->milli_pixels[y][x] = SURVEY_UNREACHED;
	if (survey->blocked[from.y][from.x])
		return;
	survey->milli_pixels[from.y][from.x] = 0;
	queue[end++] = from;
	for (int next = 0; next < end; next++) {
		struct point at = queue[next % PIXELS];
		int32_t so_far = survey->milli_pixels[at.y][at.x];

		queued[at.y][at.x] = false;
		for (int y = at.y - 1; y <= at.y + 1; y++) {
			for (int x = at.x - 1; x <= at.x + 1; x++) {
				int32_t length = so_far + (x != at.x && y != at.y ? 1415 : 1000);

				if (survey->blocked[y][x] || length >= survey->milli_pixels[y][x])
					continue;
				survey->milli_pixels[y][x] = length;
				if (!queued[y][x])
					queue[end++ % PIXELS] = (struct point){x, y};
				queued[y][x] = true;
			}
		}
	}
}
