#include "rig.h"

#include "games/invaders_arcade/shots.h"
#include "gfx/fonts.h"
#include "theme/folder.h"

#define MOST_FRAMES 12

struct rig rig;
static int rules_version = 2;

int rig_use_rules_1(void **fixture)
{
	(void)fixture;
	rules_version = 1;
	return 0;
}

int rig_use_rules_2(void **fixture)
{
	(void)fixture;
	rules_version = 2;
	return 0;
}

const struct game_kit *rig_kit(int seats)
{
	static struct fonts fonts;
	static struct game_kit kits[SEAT_COUNT];
	struct error error;

	if (!fonts.small) {
		assert_true(fonts_load(&fonts, theme_art(NULL), &error));
		assert_true(game_kit_load(&kits[0], &game_invaders_arcade, &fonts, theme_art(NULL),
		                          &error));
		assert_true(game_kit_load(&kits[1], &game_invaders_duo, &fonts, theme_art(NULL),
		                          &error));
	}
	return &kits[seats - 1];
}

void rig_start(struct game_setup setup, int seats, int wave)
{
	memset(&rig, 0, sizeof(rig));
	rig.masks = rig_kit(seats)->art.masks;
	rig.arena = (struct arena){&rig.game, &rig.masks, &rig.events};
	setup.rules_version = rules_version;
	invaders_arcade_start(&rig.game, &rig.masks, &setup, seats, TWIST_NONE);
	rig.game.campaign.warm_up_ticks = 0;
	invaders_arcade_begin_wave(&rig.game, &rig.masks, wave);
}

void rig_start_quiet(int seats, int wave)
{
	rig_start(game_default_setup(&game_invaders_arcade, 1), seats, wave);
	rig.ceasefire = true;
	memset(rig.game.shields, 0, sizeof(rig.game.shields));
	rig_run(0, (4 + rig.game.campaign.on) * SECOND);
}

void rig_run_seats(uint8_t first, uint8_t second, int ticks)
{
	for (; ticks > 0; ticks--, rig.ticks++) {
		struct invaders_arcade *game = &rig.game;

		assert_true(game->lives > 0);
		if (rig.ceasefire) {
			game->formation.bomb_ticks = game->formation.dive_ticks = MINUTE;
			game->boss.attack_ticks = game->saucer.due_ticks = MINUTE;
		}
		rig.events.count = 0;
		invaders_arcade_tick(game, &rig.masks, (const uint8_t[]){first, second},
		                     &rig.events);
		for (int i = 0; i < rig.events.count; i++)
			rig.seen[rig.events.all[i].kind]++;
	}
}

void rig_run(uint8_t controls, int ticks)
{
	rig_run_seats(controls, 0, ticks);
}

void rig_run_until(uint8_t controls, enum arcade_event event)
{
	int before = rig.seen[event];

	for (int ticks = 0; rig.seen[event] == before; ticks++) {
		assert_true(ticks < 5 * MINUTE);
		rig_run(controls, 1);
	}
}

struct alien *rig_find(enum species species)
{
	int i = 0;

	while (i < MAX_ALIENS - 1 &&
	       !(alien_is_present(&rig.game.aliens[i]) && rig.game.aliens[i].species == species))
		i++;
	assert_true(i < MAX_ALIENS - 1);
	return &rig.game.aliens[i];
}

struct shot *rig_place_shot(struct point at)
{
	rig.game.shots[0] = (struct shot){true, .at = at, .velocity = {0, -SHOT_SPEED}};
	return &rig.game.shots[0];
}

void rig_shoot(const struct alien *alien)
{
	rig_place_shot(alien->at);
	rig_run(0, 1);
}

void rig_kill_all_but(const struct alien *spared)
{
	for (int i = 0; i < MAX_ALIENS; i++)
		if (&rig.game.aliens[i] != spared)
			rig.game.aliens[i].flight = FLIGHT_NONE;
}

int rig_count_bombs(enum bomb_kind kind)
{
	int count = 0;

	for (int i = 0; i < MAX_BOMBS; i++)
		count += rig.game.bombs[i].kind == kind;
	return count;
}

void rig_reshape(enum invaders_sprite sprite, struct rect solid)
{
	static struct mask masks[SPRITE_COUNT][MOST_FRAMES];
	const struct sprite_spec *spec = &invaders_arcade_sprites[sprite];

	for (int frame = 0; frame < spec->frames; frame++) {
		struct mask *mask = &masks[sprite][frame];

		mask_finish(mask);
		assert_true(mask_init(mask, spec->width, spec->height));
		for (int y = solid.y; y < min_int(solid.y + solid.height, spec->height); y++)
			for (int x = solid.x; x < min_int(solid.x + solid.width, spec->width); x++)
				mask_set(mask, x, y, true);
	}
	rig.masks.of[sprite] = masks[sprite];
}
