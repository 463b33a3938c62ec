/* Toys in place of the arcade modes, and a third game that has no modes. */
#include "coinop/gfx/canvas.h"
#include "coinop/gfx/palette.h"
#include "toy.h"

#define EACH_GAME(X) X(invaders) X(drift) X(toy_arcade) X(toy_duo) X(toy_drift) X(toy_third)
#include "games/table.c" /* NOLINT(bugprone-suspicious-include) */

struct toy {
	int lives, ticks, score;
	enum layout layout;
	bool went_up;
};

static void start(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	(void)masks;
	*(struct toy *)state = (struct toy){setup->lives, .layout = setup->layout};
}

static void tick_seats(void *state, const struct game_masks *masks,
                       const uint8_t controls[SEAT_COUNT], struct game_events *events)
{
	struct toy *toy = state;

	(void)masks, (void)events;
	toy->score += 10 * !!(controls[0] & CONTROL_FIRE) + !!(controls[1] & CONTROL_FIRE);
	toy->went_up |= controls[0] & CONTROL_UP;
	toy->lives -= ++toy->ticks % TOY_LIFE_TICKS == 0;
}

static void tick(void *state, const struct game_masks *masks, uint8_t controls,
                 struct game_events *events)
{
	tick_seats(state, masks, (uint8_t[SEAT_COUNT]){controls}, events);
}

static struct game_status status(const void *state)
{
	const struct toy *toy = state;

	return (struct game_status){toy->score, 12, toy->lives, toy->lives == 0,
	                            .turn_ended = toy->ticks % TOY_LIFE_TICKS == 0};
}

static struct game_status daily_status(const void *state)
{
	struct game_status now = status(state);

	now.completed = now.over && ((const struct toy *)state)->went_up;
	return now;
}

/* The tens of the score are the first seat's, and the rest the second's. */
static struct game_status duel_status(const void *state)
{
	struct game_status now = status(state);

	now.seat_scores[0] = now.score / 10 * 100;
	now.seat_scores[1] = now.score % 10 * 100;
	now.winner = now.seat_scores[1] > now.seat_scores[0];
	now.score = now.seat_scores[now.winner];
	return now;
}

static void resume(void *state, const struct game_masks *masks, int lives)
{
	(void)masks;
	((struct toy *)state)->lives = lives;
}

static bool find_ghost(const void *state, const void *ghost_state, struct game_ghost *ghost)
{
	(void)state;
	*ghost = (struct game_ghost){GAME_SPRITE_LIFE,
	                             {40 + ((const struct toy *)ghost_state)->score / 10, 150}};
	return true;
}

static uint64_t hash(const void *state)
{
	return (uint64_t)status(state).score;
}

static uint8_t autopilot(void *pilot, const void *state, const struct game_masks *masks)
{
	(void)pilot, (void)state, (void)masks;
	return CONTROL_FIRE;
}

static void animate(void *view, const void *state, const struct game_events *events,
                    struct sound_list *sounds)
{
	(void)view, (void)state, (void)events, (void)sounds;
}

static void draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                     const void *view)
{
	(void)art, (void)state, (void)view;
	canvas_clear(canvas, COLOR_NIGHT_2);
}

static void draw(struct canvas *canvas, const struct game_art *art, const void *state,
                 const void *view)
{
	(void)art, (void)view;
	canvas_fill(canvas, game_area(((const struct toy *)state)->layout), COLOR_VIOLET_0);
}

/* It leaves the sky, and so a ghost, to be seen. */
static void draw_frame(struct canvas *canvas, const struct game_art *art, const void *state,
                       const void *view)
{
	(void)art, (void)view;
	canvas_outline(canvas, game_area(((const struct toy *)state)->layout), COLOR_VIOLET_0);
}

static void draw_help(struct canvas *canvas, const struct game_art *art,
                      const struct game_setup *setup, int age)
{
	(void)art, (void)age;
	canvas_outline(canvas, game_help_area(setup->layout), COLOR_VIOLET_1);
}

static int list_stats(const void *state, struct game_stat *stats)
{
	(void)state;
	stats[0] = (struct game_stat){"ACCURACY", 62, "%"};
	stats[1] = (struct game_stat){"BEST CHAIN", 17, NULL};
	stats[2] = (struct game_stat){"BOSSES", 2, NULL};
	stats[3] = (struct game_stat){"LONGEST FLIGHT", 1234, " S"};
	return GAME_MAX_STATS;
}

static const struct sprite_spec logos[][GAME_SPRITE_OWN] = {
	[INVADERS] = {{"invaders/logo.png", 150, 48, 1, false},
                      {"cabinet/trophy.png", 9, 8, 1, false}},
	[DRIFT] = {{"drift/logo.png", 150, 48, 1, false}, {"cabinet/trophy.png", 9, 8, 1, false}},
};

#define ANY_TOY(logo)                                                                              \
	.title = "TOY", .tagline = "ONLY FOR THE TESTS", .level_name = "WAVE", .rules_version = 1, \
	.sprites = logos[logo], .sprite_count = GAME_SPRITE_OWN, .state_size = sizeof(struct toy), \
	.start = start, .tick = tick, .hash = hash, .autopilot = autopilot, .animate = animate,    \
	.draw_help = draw_help, .portrait = true, .draw_sky = draw_sky, .list_stats = list_stats
#define TOY(logo) ANY_TOY(logo), .status = status, .draw = draw

const struct game game_toy_arcade = {"invaders-arcade", TOY(INVADERS), .family = "invaders",
                                     .mode = "ARCADE"};
const struct game game_toy_duo = {"invaders-duo", TOY(INVADERS), .family = "invaders",
                                  .mode = "DUO",  .seats = 2,    .tick_seats = tick_seats};
const struct game game_toy_drift = {"drift-arcade", TOY(DRIFT), .family = "drift",
                                    .mode = "ARCADE"};
const struct game game_toy_third = {"third", TOY(DRIFT)};

static const struct game_twist twists[] = {{"ON AN EVEN DAY", "A HINT THAT IS AS LONG AS IT"},
                                           {"ODD", "A SHORT HINT"}};

const struct game game_toy_daily = {
	"invaders-daily",        ANY_TOY(INVADERS),      .family = "invaders",
	.mode = "DAILY",         .status = daily_status, .draw = draw_frame,
	.resume = resume,        .twists = twists,       .twist_count = ARRAY_LEN(twists),
	.find_ghost = find_ghost};
const struct game game_toy_duel = {"drift-duel",   ANY_TOY(DRIFT),           .family = "drift",
                                   .mode = "DUEL", .status = duel_status,    .draw = draw,
                                   .seats = 2,     .tick_seats = tick_seats, .versus = true};
