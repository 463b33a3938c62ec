/* The walls, the aim and ripples, and the order in which everything is drawn. */
#include "draw.h"

#define AIM_TICKS 24 /* into the flight, for which the heading is still marked */
#define GREAT_RIPPLE 30

static const uint32_t wall_colors[SCENE_COUNT][DRIFT_WALL] = {
	{COLOR_BLUE_2, COLOR_BLUE_1, COLOR_BLUE_0},
	{COLOR_PINK_2, COLOR_PINK_1, COLOR_PINK_0},
	{COLOR_GREEN_2, COLOR_GREEN_1, COLOR_GREEN_0},
	{COLOR_CYAN_3, COLOR_CYAN_1, COLOR_CYAN_0},
	{COLOR_VIOLET_2, COLOR_VIOLET_1, COLOR_VIOLET_0},
	{COLOR_STEEL_2, COLOR_STEEL_0, COLOR_NIGHT_3},
	{COLOR_ORANGE_2, COLOR_ORANGE_1, COLOR_ORANGE_0},
	{COLOR_YELLOW_1, COLOR_YELLOW_0, COLOR_ORANGE_0},
	{COLOR_PINK_3, COLOR_VIOLET_1, COLOR_VIOLET_0},
	{COLOR_ORANGE_3, COLOR_ORANGE_1, COLOR_RED_0},
	{COLOR_CYAN_2, COLOR_BLUE_1, COLOR_BLUE_0},
	{COLOR_VIOLET_3, COLOR_PINK_1, COLOR_PINK_0},
};

static void draw_walls(struct canvas *canvas, const struct drift_arcade *game, struct rect area)
{
	static const uint32_t alarm[DRIFT_WALL] = {COLOR_RED_3, COLOR_RED_2, COLOR_RED_1};
	const uint32_t *colors = wall_colors[scene_index(game->level.number)];

	if (game->phase == PHASE_TIMED_OUT ||
	    (game->phase == PHASE_FLYING && drift_alarm_is_lit(game->ticks_left)))
		colors = alarm;
	for (int i = 0; i < DRIFT_WALL; i++)
		canvas_outline(canvas, rect_grow(area, i + 1), colors[i]);
}

/* Arrowheads that run out along the heading, and before a launch a ring that closes in. */
static void draw_aim(const struct stage *stage, const struct drift_arcade *game)
{
	int heading = game->orb.heading;

	for (int i = 0; i < 3; i++)
		drift_arcade_draw_chevron(
			stage,
			drift_on_circle(game->orb.at, ZONE_RADIUS + 8 + 7 * i,
		                        heading * TURN / DRIFT_HEADINGS),
			heading, stage->tick / 6 % 3 == (unsigned)i ? COLOR_WHITE : COLOR_CYAN_1);
	if (game->phase == PHASE_READY)
		drift_draw_ring(stage, game->orb.at,
		                ZONE_RADIUS + (READY_TICKS - game->phase_ticks) / 2, 2,
		                COLOR_CYAN_3);
}

/* A great one starts as a flash. */
static void draw_ripple(const struct stage *stage, const struct ripple *ripple)
{
	int left = ripple->ticks_left;
	int radius =
		ripple->radius - ripple->radius * left * left / (RIPPLE_TICKS * RIPPLE_TICKS + 100);
	bool fresh = left > RIPPLE_TICKS / 2;

	if (fresh && ripple->radius >= GREAT_RIPPLE) {
		drift_draw_glow(stage, ripple->at, radius, ripple->color,
		                14 * (left - RIPPLE_TICKS / 2));
		drift_draw_ring(stage, ripple->at, radius - 1, 1, COLOR_WHITE);
	}
	drift_draw_ring(stage, ripple->at, radius, fresh ? 1 : 4, ripple->color);
}

static void draw_effects(const struct stage *stage, const struct level *level,
                         const struct view *view)
{
	for (int i = 0; i < level->rock_count; i++)
		if (level->rocks[i].burst && view->burst_ages[i] <= DEBRIS_TICKS)
			drift_draw_debris(stage, level->rocks[i].pose, view->burst_ages[i]);
	for (int i = 0; i < RIPPLES; i++)
		if (view->ripples[i].ticks_left > 0)
			draw_ripple(stage, &view->ripples[i]);
	particles_draw(&view->particles, stage->canvas);
}

static bool is_fading(const struct drift_arcade *game)
{
	int left = game->powers[game->powers[POWER_DRILL] > 0 ? POWER_DRILL : POWER_SHRINK];

	return left > 0 && left <= POWER_WARNING_TICKS;
}

/* The orb is drawn last: nothing may hide it. */
static void draw_level(const struct stage *stage, const struct drift_arcade *game,
                       const struct view *view)
{
	struct orb_look look = {
		.pose = orb_pose(game),
		.heading = game->orb.heading,
		.multiplier = multiplier_of(game),
		.braking = game->orb.braking,
		.fading = is_fading(game),
		.graze_glow = view->graze_glow,
		.close_glow = view->close_glow,
	};

	drift_draw_low_hazards(stage, &game->level);
	drift_arcade_draw_trail(stage, view->trail.at, view->trail.length, &look);
	drift_draw_terrain(stage, &game->level);
	drift_draw_prizes(stage, &game->level);
	drift_draw_high_hazards(stage, &game->level);
	if (game->phase == PHASE_CRASHED && orb_is_whole(game)) {
		drift_draw_pose(stage, look.pose);
		return;
	}
	draw_effects(stage, &game->level, view);
	drift_draw_popups(stage, game, view);
	for (int i = 0; i < ARCS && game->phase == PHASE_FLYING; i++)
		if (view->arcs[i].ticks_left > 0)
			drift_draw_arc(stage, game->orb.at, &view->arcs[i]);
	if (orb_is_whole(game))
		drift_arcade_draw_orb(stage, &look);
	if (game->phase == PHASE_READY ||
	    (game->phase == PHASE_FLYING && game->phase_ticks < AIM_TICKS))
		draw_aim(stage, game);
}

void drift_arcade_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                       const void *memory)
{
	const struct drift_arcade *game = state;
	const struct view *view = memory;
	struct rect field = field_area(game);
	struct rect area = open_area(game);
	struct stage stage = {canvas, art, {field.x, field.y}, view->tick};

	if (game->phase != PHASE_INTRO) {
		struct rect clip = canvas_clip(canvas, area);
		struct stage shaken = stage;

		shaken.origin.x += (view->shake % 4 < 2 ? view->shake : -view->shake) / 3;
		draw_level(&shaken, game, view);
		canvas->clip = clip;
	}
	draw_walls(canvas, game, area);
	drift_arcade_draw_gauges(&stage, game, view);
	drift_arcade_draw_notices(&stage, game, view);
}
