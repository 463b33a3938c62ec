/* The walls, the aim and ripples, and the order in which everything is drawn. */
#include "draw.h"

#define AIM_TICKS 24 /* into the flight, for which the heading is still marked */
#define GREAT_RIPPLE 30

static const uint32_t wall_colors[SKY_COUNT][DRIFT_WALL] = {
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

static const struct story story = {
	.sprite = SPRITE_WAY,
	.ways = {{"ALONG THE REEF", "MAGNET", {"YOUR WHOLE RING", "TAKES STARS"}},
                 {"AMONG THE MOONS", "HOT RING", {"GRAZES CHARGE", "FEVER FASTER"}},
                 {"ICE AND FIRE", "AIR BRAKE", {"THE BRAKE NEVER", "RUNS OUT"}},
                 {"THE MACHINE", "LONG FUSE", {"A CHAIN COOLS", "MORE SLOWLY"}},
                 {"THE GRINDER", "SMALL ORB", {"HALF THE SIZE,", "ALL THE WAY"}},
                 {"THE STORM", "SLOW MOTION", {"SLOWER HAZARDS,", "FEWER COMETS"}}},
	.title = "SUNRISE!",
	.epilogue = {"THE LAST STAR FALLS IN. IT CATCHES.", "THE LONG NIGHT IS OVER."},
	.life_points = LIFE_POINTS,
};

void drift_draw_walls(struct canvas *canvas, const struct level *level, struct rect open,
                      bool alarm)
{
	static const uint32_t alarm_colors[DRIFT_WALL] = {COLOR_WHITE, COLOR_RED_3, COLOR_RED_2};
	const uint32_t *colors = alarm ? alarm_colors : wall_colors[scene_of(level)->sky];

	for (int i = 0; i < DRIFT_WALL; i++)
		canvas_outline(canvas, rect_grow(open, i + 1), colors[i]);
}

void drift_draw_aim(const struct stage *stage, const struct drift_orb *orb, int launch_ticks)
{
	int heading = orb->heading;

	for (int i = 0; i < 3; i++)
		drift_arcade_draw_chevron(
			stage,
			drift_on_circle(orb->at, ZONE_RADIUS + 8 + 7 * i,
		                        heading * TURN / DRIFT_HEADINGS),
			heading, stage->tick / 6 % 3 == (unsigned)i ? COLOR_WHITE : COLOR_CYAN_1);
	if (launch_ticks > 0)
		drift_draw_ring(stage, orb->at, ZONE_RADIUS + launch_ticks / 2, 2, COLOR_CYAN_3);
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

void drift_draw_effects(const struct stage *stage, const struct effects *effects)
{
	for (int i = 0; i < RIPPLES; i++)
		if (effects->ripples[i].ticks_left > 0)
			draw_ripple(stage, &effects->ripples[i]);
	particles_draw(&effects->particles, stage->canvas);
}

/* It wakes as it is fed. */
static void draw_corona(const struct stage *stage, const struct level *level)
{
	const struct rock *sun = sun_of(level);
	int reach = 3 + 22 * level->stars_taken / level->pace.stars;

	for (int ring = 1; sun && ring <= 3; ring++)
		drift_draw_glow(stage, sun->pose.at, sprite_radius(SPRITE_SUN) + reach * ring / 3,
		                COLOR_ORANGE_2, 16 + reach);
}

/* The sun comes up behind the ending's words. */
static void draw_sunrise(const struct stage *stage, const struct drift_arcade *game)
{
	static const uint32_t colors[] = {COLOR_RED_1, COLOR_ORANGE_1, COLOR_ORANGE_2,
	                                  COLOR_YELLOW_2, COLOR_YELLOW_3};
	int risen = min_int(game->campaign.ending_ticks / 4, 60);
	struct point at = {game->level.width / 2, game->level.height + 160 - risen};

	for (int i = 0; i < ARRAY_LEN(colors); i++)
		drift_draw_glow(stage, at, 170 - 14 * i, colors[i], i < 3 ? 50 : 230);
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
		.trail = drift_multiplier_color(multiplier_of(game)),
		.ring = is_stalling(game) ? COLOR_STEEL_0 : COLOR_CYAN_1,
		.braking = game->orb.braking,
		.fading = is_fading(game),
		.fever = game->campaign.fever_ticks > 0,
		.graze_glow = view->graze_glow,
		.close_glow = view->close_glow,
	};

	draw_corona(stage, &game->level);
	drift_draw_low_hazards(stage, &game->level);
	drift_arcade_draw_trail(stage, view->trail.at, view->trail.length, &look);
	drift_draw_terrain(stage, &game->level);
	drift_draw_prizes(stage, &game->level);
	drift_draw_high_hazards(stage, &game->level);
	if (game->phase == PHASE_CRASHED && orb_is_whole(game)) {
		drift_draw_pose(stage, look.pose);
		return;
	}
	for (int i = 0; i < game->level.rock_count; i++)
		if (game->level.rocks[i].burst && view->burst_ages[i] <= DEBRIS_TICKS)
			drift_draw_debris(stage, game->level.rocks[i].pose, view->burst_ages[i]);
	drift_draw_effects(stage, &view->effects);
	drift_draw_popups(stage, game, view);
	for (int i = 0; i < ARCS && game->phase == PHASE_FLYING; i++)
		if (view->arcs[i].ticks_left > 0)
			drift_draw_arc(stage, game->orb.at, &view->arcs[i]);
	if (orb_is_whole(game))
		drift_arcade_draw_orb(stage, &look);
	if (game->phase == PHASE_READY ||
	    (game->phase == PHASE_FLYING && game->phase_ticks < AIM_TICKS))
		drift_draw_aim(stage, &game->orb,
		               game->phase == PHASE_READY ? READY_TICKS - game->phase_ticks : 0);
}

void drift_arcade_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                       const void *memory)
{
	const struct drift_arcade *game = state;
	const struct view *view = memory;
	struct rect field = field_area(&game->level);
	struct rect area = open_area(game);
	struct stage stage = {canvas, art, {field.x, field.y}, view->tick}, shaken = stage;
	struct campaign_stage campaign = {canvas,          art,
	                                  &story,          &game->campaign,
	                                  &view->campaign, rect_grow(field, DRIFT_WALL)};
	struct rect clip = canvas_clip(canvas, area);

	shaken.origin.x += (view->shake % 4 < 2 ? view->shake : -view->shake) / 3;
	if (game->campaign.ending_ticks > 0) {
		draw_sunrise(&stage, game);
		drift_draw_effects(&stage, &view->effects);
	} else if (game->phase != PHASE_INTRO && game->phase != PHASE_BETWEEN) {
		draw_level(&shaken, game, view);
	}
	canvas->clip = clip;
	if (game->campaign.fork_ticks == 0)
		drift_draw_walls(canvas, &game->level, area,
		                 game->phase == PHASE_TIMED_OUT ||
		                         (game->phase == PHASE_FLYING &&
		                          drift_alarm_is_lit(game->ticks_left)));
	if (game->phase == PHASE_BETWEEN) {
		campaign_draw_between(&campaign, game->level.number, game->lives);
		return;
	}
	if (game->phase == PHASE_FLYING)
		campaign_draw_border(&campaign);
	drift_arcade_draw_gauges(&stage, game, view, &campaign);
	drift_arcade_draw_notices(&stage, game, view, &campaign);
}
