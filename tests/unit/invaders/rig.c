#include "rig.h"

#include "games/invaders/shields.h"
#include "gfx/fonts.h"
#include "theme/folder.h"

#define BLOCKED_TIMEOUT_TICKS (600 * SECOND)

const struct game_art *rig_art(void)
{
	static struct fonts fonts;
	static struct game_kit kit;
	struct theme theme = {0};
	struct error error;

	if (!kit.game && !(fonts_load(&fonts, theme_art(&theme), &error) &&
	                   game_kit_load(&kit, &game_invaders, &fonts, theme_art(&theme), &error)))
		fail_msg("%s", error.text);
	return &kit.art;
}

struct game_setup rig_setup(uint64_t seed)
{
	return game_default_setup(&game_invaders, seed);
}

void rig_start(struct rig *rig, struct game_setup setup)
{
	*rig = (struct rig){.masks = rig_art()->masks};
	game_invaders.start(&rig->game, &rig->masks, &setup);
}

void rig_start_quiet(struct rig *rig, int wave)
{
	struct game_setup setup = rig_setup(1);

	setup.options[OPTION_SHIELDS] = 0;
	setup.options[OPTION_SAUCER] = 0;
	rig_start(rig, setup);
	rig->ceasefire = true;
	invaders_begin_wave(&rig->game, &rig->masks, wave);
}

void rig_run(struct rig *rig, uint8_t controls, int ticks)
{
	for (int tick = 0; tick < ticks; tick++) {
		assert_false(rig->game.over);
		for (int i = 0; rig->ceasefire && i < SWARM_SIZE; i++)
			rig->game.swarm.all[i / COLUMNS][i % COLUMNS].reload_ticks = SECOND;
		rig->events.count = 0;
		game_invaders.tick(&rig->game, &rig->masks, controls, &rig->events);
		rig->ticks++;
		for (int i = 0; i < rig->events.count; i++)
			rig->seen[rig->events.all[i].kind]++;
	}
}

void rig_run_until(struct rig *rig, uint8_t controls, enum invaders_event event)
{
	int before = rig->seen[event];

	for (int tick = 0; rig->seen[event] == before; tick++) {
		assert_true(tick < BLOCKED_TIMEOUT_TICKS);
		rig_run(rig, controls, 1);
	}
}

void rig_run_until_leg(struct rig *rig, enum leg leg)
{
	for (int tick = 0; rig->game.swarm.course.leg != leg; tick++) {
		assert_true(tick < BLOCKED_TIMEOUT_TICKS);
		rig_run(rig, 0, 1);
	}
}

void rig_add_shields(struct rig *rig)
{
	rig->game.with_shields = true;
	invaders_shields_renew(&rig->game, &rig->masks);
}

void rig_kill(struct rig *rig, int row, int column)
{
	struct swarm *swarm = &rig->game.swarm;

	swarm->alive -= swarm->all[row][column].alive;
	swarm->all[row][column].alive = false;
}

void rig_thin_to(struct rig *rig, int count)
{
	for (int i = 0; i < SWARM_SIZE - count; i++)
		rig_kill(rig, i / COLUMNS, i % COLUMNS);
}

void rig_place_invader(struct rig *rig, int row, int column, int x, int y)
{
	struct course *course = &rig->game.swarm.course;

	course->leg = LEG_MARCHING;
	course->at.x = (x - column * INVADER_SPACING) * PIXEL;
	course->at.y = (y - row * INVADER_SPACING) * PIXEL;
}

void rig_place_shot(struct rig *rig, int x, int y)
{
	rig->game.shot = (struct shot){true, {x * PIXEL, y * PIXEL}};
}

void rig_place_bomb(struct rig *rig, int x, int y)
{
	rig->game.bombs[rig->game.bomb_count++] = (struct point){x * PIXEL, y * PIXEL};
}

void rig_reshape(struct rig *rig, int sprite, struct rect solid)
{
	static struct mask reshaped[SPRITE_COUNT][SAUCER_FRAMES];
	const struct sprite_spec *spec = &game_invaders.sprites[sprite];

	assert_in_range(spec->frames, 1, SAUCER_FRAMES);
	for (int frame = 0; frame < spec->frames; frame++) {
		struct mask *mask = &reshaped[sprite][frame];

		assert_true(mask_init(mask, spec->width, spec->height));
		for (int y = 0; y < solid.height; y++)
			for (int x = 0; x < solid.width; x++)
				mask_set(mask, solid.x + x, solid.y + y, true);
	}
	rig->masks.of[sprite] = reshaped[sprite];
}

/* Moves the things of one kind to the front, and returns how many there are. */
static int list_kind(const struct rig *rig, const char *kind, struct game_thing *things)
{
	int count = game_invaders.list_things(&rig->game, things);
	int kept = 0;

	for (int i = 0; i < count; i++)
		if (strcmp(things[i].kind, kind) == 0)
			things[kept++] = things[i];
	return kept;
}

int rig_count(const struct rig *rig, const char *kind)
{
	struct game_thing things[GAME_MAX_THINGS];

	return list_kind(rig, kind, things);
}

struct game_thing rig_thing(const struct rig *rig, const char *kind, int index)
{
	struct game_thing things[GAME_MAX_THINGS];

	assert_true(index < list_kind(rig, kind, things));
	return things[index];
}

uint8_t rig_mash(struct rng *rng, uint8_t held)
{
	return rng_chance(rng, 10) ? (uint8_t)rng_range(rng, 0, CONTROL_ALL) : held;
}
