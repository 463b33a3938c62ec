/*
 * A game that uses only release 1's interface, so never update it. It sets members by position,
 * writes to the canvas itself, and keeps an old rule behind the setup's version. Release 1 made
 * walk-rules-1.rec from it, while its rules_version was 1.
 */
#include "coinop/art/sprite.h"
#include "coinop/base/hash.h"
#include "coinop/base/rng.h"
#include "coinop/game/game.h"
#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "coinop/gfx/particles.h"
#include "coinop/mask/mask.h"

/* The structs have gained members since. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define LIFE_TICKS 200

struct walk {
	struct rng rng;
	struct game_status status;
	int ticks, x, prize_x, worth;
};

static const struct sprite_spec sprites[] = {
	{"invaders/logo.png", 150, 48, 1, false},
	{"invaders/life.png", 12, 8, 1, false},
	{"invaders/ship.png", 20, 10, 1, true},
};
static const struct game_option options[] = {{"worth", "The points for a prize", 5, 100}};
static const struct sound ping = {TONES({WAVE_SQUARE, 50, 880, 880, 50, 0})};

static void start(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	struct walk *game = state;

	(void)masks;
	game->rng = rng_seeded(setup->seed, 0);
	game->status = (struct game_status){0, 1, setup->lives, false, false};
	game->worth = setup->options[0] * (setup->rules_version >= 2 ? 2 : 1);
}

static void tick(void *state, const struct game_masks *masks, uint8_t controls,
                 struct game_events *events)
{
	struct walk *game = state;
	const struct mask *ship = masks->of[GAME_SPRITE_OWN];

	game->x += !!(controls & CONTROL_RIGHT) - !!(controls & CONTROL_LEFT);
	if (mask_overlaps(ship, ship, game->prize_x - game->x, 0)) {
		game_emit(events, 0, game->x, 100, game->worth);
		game->status.score += game->worth;
		game->prize_x = rng_range(&game->rng, 0, GAME_AREA.width);
	}
	game->status.turn_ended = ++game->ticks % LIFE_TICKS == 0;
	game->status.lives -= game->status.turn_ended;
	game->status.over = game->status.lives == 0;
}

static struct game_status status(const void *state)
{
	return ((const struct walk *)state)->status;
}

static uint64_t hash(const void *state)
{
	const struct walk *game = state;
	uint64_t sum = HASH_START;

	hash_int(&sum, game->x);
	hash_int(&sum, game->prize_x);
	hash_int(&sum, game->status.score);
	return sum;
}

static int list_things(const void *state, struct game_thing *things)
{
	things[0] = (struct game_thing){"ship", ((const struct walk *)state)->x * 1000, 0, -1};
	return 1;
}

static uint8_t autopilot(void *pilot, const void *state, const struct game_masks *masks)
{
	const struct walk *game = state;

	(void)pilot, (void)masks;
	return game->prize_x < game->x ? CONTROL_LEFT : CONTROL_RIGHT;
}

static void animate(void *view, const void *state, const struct game_events *events,
                    struct sound_list *sounds)
{
	static const struct burst sparks = {9, 40, {0, 0}, 0, 30, {COLOR_WHITE}};

	(void)state;
	particles_tick(view);
	for (int i = 0; i < events->count; i++) {
		particles_burst(view, &sparks, events->all[i].x, events->all[i].y);
		sound_list_add(sounds, &ping);
	}
}

static void draw(struct canvas *canvas, const struct game_art *art, const void *state,
                 const void *view)
{
	particles_draw(view, canvas);
	canvas_sprite(canvas, &art->sprites[GAME_SPRITE_OWN], 0, ((const struct walk *)state)->x,
	              100);
	canvas->pixels[CANVAS_HEIGHT - 40][CANVAS_WIDTH - 1] = 0x123456;
}

static void draw_help(struct canvas *canvas, const struct game_art *art,
                      const struct game_setup *setup, int age)
{
	struct pen pen = {art->fonts->small, COLOR_WHITE, ALIGN_LEFT, 1, 0, false};

	canvas_print(canvas, pen, age, GAME_HELP_AREA.y, "%d POINTS", setup->options[0]);
}

const struct game game_walk = {
	"walk",
	"WALK",
	"FETCH THE PRIZE",
	"LEVEL",
	2,
	sprites,
	ARRAY_LEN(sprites),
	options,
	ARRAY_LEN(options),
	sizeof(struct walk),
	start,
	tick,
	status,
	hash,
	list_things,
	0,
	autopilot,
	sizeof(struct particles),
	animate,
	draw,
	draw_help,
};
