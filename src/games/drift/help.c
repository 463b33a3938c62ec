/* The instructions: an orb flies a short lesson, beside the list of what scores what. */
#include "collision.h"
#include "view.h"

#define STAGE ((struct rect){6, GAME_HELP_AREA.y + 4, 164, 112})
#define LIST_X 200
#define LIST_ROW_HEIGHT 28
#define LESSON_TICKS 480
#define SPARK_TICKS 18

/* In pixels of the stage. */
#define START ((struct point){16, 92})
#define BAY ((struct point){120, 62})
#define BAY_FRAME 2 /* opens to the left */
#define MOON ((struct point){56, 20})

static const char steer[] = "THE ORB NEVER STOPS. THE STICK STEERS IT";
static const char skim[] = "SKIM A ROCK TO RAISE THE MULTIPLIER";
static const char collect[] = "TAKE EVERY STAR BEFORE TIME RUNS OUT";
static const char brake[] = "HOLD FIRE TO BRAKE IN TIGHT SPOTS";

/* The orb takes a step every `ticks_per_step`; a leg with no steps waits that long. */
static const struct leg {
	int heading, steps, ticks_per_step;
	bool braking;
	const char *caption;
} legs[] = {
	{0, 0, 30, false, steer}, {0, 24, 2, false, steer},   {5, 20, 2, false, steer},
	{7, 22, 2, false, skim},  {0, 28, 2, false, skim},    {1, 12, 2, false, skim},
	{0, 34, 3, true, brake},  {4, 44, 2, false, collect}, {2, 24, 2, false, collect},
};

static const struct {
	struct drift_star star;
	int taken_tick;
} stars[] = {
	{{.at = {52, 92}}, 74},
	{{.at = {124, 62}, .sheltered = true}, 326},
	{{.at = {72, 92}}, 464},
};

#define GRAZE_FROM_TICK 176
#define GRAZE_TO_TICK 208

static struct point on_stage(struct point at)
{
	return (struct point){STAGE.x + at.x, STAGE.y + at.y};
}

/* Where the orb is at a tick, and on which leg. */
static const struct leg *follow_lesson(int tick, struct point *at)
{
	const struct leg *leg = legs;

	*at = on_stage(START);
	for (;; leg++) {
		int ticks = max_int(leg->steps, 1) * leg->ticks_per_step;

		*at = drift_step_along(*at, leg->heading,
		                       clamp_int(tick / leg->ticks_per_step, 0, leg->steps));
		tick -= ticks;
		if (tick < 0 || leg == &legs[ARRAY_LEN(legs) - 1])
			return leg;
	}
}

static void draw_sparks(struct canvas *canvas, struct point at, int age)
{
	for (int heading = 0; age >= 0 && age < SPARK_TICKS && heading < DRIFT_HEADINGS;
	     heading++) {
		struct point spark = drift_step_along(at, heading, 2 + age / (heading % 2 ? 2 : 1));

		canvas_plot(canvas, spark.x, spark.y, age < 8 ? COLOR_WHITE : COLOR_YELLOW_2);
	}
}

static void draw_lesson_stars(struct canvas *canvas, const struct game_art *art, int tick)
{
	struct pen pen = {art->fonts->small, COLOR_YELLOW_2, ALIGN_CENTER, .shadow = true};

	for (int i = 0; i < ARRAY_LEN(stars); i++) {
		const struct drift_star *star = &stars[i].star;
		struct point at = on_stage(star->at);
		int since = tick - stars[i].taken_tick;

		draw_sparks(canvas, at, since);
		if (since < 0)
			drift_draw_star(canvas, art, at, drift_star_frame(i, tick), star->sheltered,
			                (unsigned)tick);
		else if (since < DRIFT_POPUP_TICKS)
			canvas_print(canvas, pen, at.x, at.y - 12 - since / 3, "%d",
			             star->sheltered ? DRIFT_SHELTERED_STAR_POINTS
			                             : DRIFT_STAR_POINTS);
	}
}

static void draw_lesson(struct canvas *canvas, const struct game_art *art, int tick)
{
	struct drift_orb_look look = {.sprite = DRIFT_SPRITE_ORB, .tick = (unsigned)tick};
	const struct leg *leg = follow_lesson(tick, &look.at);
	struct drift_rock moon = {.sprite = DRIFT_SPRITE_MOON, .frame = 2};
	struct point trail[DRIFT_TRAIL_LENGTH];

	look.heading = leg->heading;
	look.braking = leg->braking;
	look.grazing = tick >= GRAZE_FROM_TICK && tick < GRAZE_TO_TICK;
	for (int age = 0; age < DRIFT_TRAIL_LENGTH; age++)
		follow_lesson(tick - age, &trail[age]);
	for (int i = 0; i < 3; i++)
		if (tick >= GRAZE_FROM_TICK + 10 * i)
			moon.grazed |=
				drift_stretch_bit((struct point){i * DRIFT_STRETCH_SIZE, 35});

	canvas_blend(canvas, STAGE, COLOR_NIGHT_1, 160);
	canvas_outline(canvas, STAGE, COLOR_BLUE_1);
	drift_draw_trail(canvas, trail, DRIFT_TRAIL_LENGTH, look.sprite);
	drift_draw_rock(canvas, art, &moon, on_stage(MOON));
	drift_draw_centered(canvas, art, DRIFT_SPRITE_BAY, BAY_FRAME, on_stage(BAY));
	drift_draw_orb(canvas, art, &look);
	draw_lesson_stars(canvas, art, tick);
	if (look.grazing)
		draw_sparks(canvas, (struct point){look.at.x, look.at.y - 11}, tick % 10);
	canvas_print(
		canvas,
		(struct pen){art->fonts->small, COLOR_WHITE, ALIGN_CENTER, .shade = COLOR_CYAN_3},
		CANVAS_WIDTH / 2, STAGE.y + STAGE.height + 7, "%s", leg->caption);
}

static void draw_scoring(struct canvas *canvas, const struct game_art *art, int tick)
{
	static const struct {
		const char *name;
		int points;
		uint32_t color;
	} rows[] = {
		{"A STAR", DRIFT_STAR_POINTS, COLOR_YELLOW_2},
		{"A STAR IN A HOLLOW", DRIFT_SHELTERED_STAR_POINTS, COLOR_PINK_3},
		{"A GRAZE", DRIFT_GRAZE_POINTS, COLOR_ORANGE_3},
		{"EACH SECOND LEFT", DRIFT_SECOND_POINTS, COLOR_GREEN_2},
	};
	struct point icons[ARRAY_LEN(rows)];

	for (int i = 0; i < ARRAY_LEN(rows); i++) {
		int y = STAGE.y + 5 + i * LIST_ROW_HEIGHT;

		icons[i] = (struct point){LIST_X - 12, y + 9};
		canvas_print(canvas, (struct pen){art->fonts->bold, .color = rows[i].color},
		             LIST_X + 5, y, "%d", rows[i].points);
		canvas_print(canvas, (struct pen){art->fonts->small, .color = COLOR_STEEL_2},
		             LIST_X + 5, y + 10, "%s", rows[i].name);
	}
	for (int i = 0; i < 2; i++)
		drift_draw_star(canvas, art, icons[i], drift_star_frame(i, tick), i == 1,
		                (unsigned)tick);
	drift_draw_rock(canvas, art,
	                &(struct drift_rock){.sprite = DRIFT_SPRITE_PEBBLE, .grazed = 0x3},
	                icons[2]);
	draw_sparks(canvas, (struct point){icons[2].x, icons[2].y - 11}, tick % 40 / 2);

	struct rect timer = {icons[3].x - 11, icons[3].y - 4, 22, 7};

	canvas_outline(canvas, timer, COLOR_STEEL_0);
	canvas_fill(canvas,
	            (struct rect){timer.x + 1, timer.y + 1, 20 - tick * 20 / LESSON_TICKS, 5},
	            COLOR_GREEN_2);
}

void drift_draw_help(struct canvas *canvas, const struct game_art *art,
                     const struct game_setup *setup, int tick)
{
	(void)setup;
	draw_lesson(canvas, art, wrap_int(tick, LESSON_TICKS));
	draw_scoring(canvas, art, wrap_int(tick, LESSON_TICKS));
	canvas_print(canvas, (struct pen){art->fonts->small, COLOR_RED_3, .align = ALIGN_CENTER},
	             CANVAS_WIDTH / 2, STAGE.y + STAGE.height + 20,
	             "ONE PIXEL OF ROCK OR WALL COSTS A LIFE");
}
