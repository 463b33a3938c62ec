/* Draws the field, from the back to the front. Bombs come last, so that nothing hides one. */
#include "draw.h"

#include "aliens.h"
#include "bombs.h"
#include "rules.h"
#include "saucer.h"
#include "shields.h"
#include "ships.h"
#include "shots.h"

enum {
	BLINK_TICKS = 4,
	TETHER_DOTS = 6,
	BEAM_TICKS = 16,
	PHANTOM_WARNING_TICKS = 24,
	TOW_HEIGHT = 15 * PIXEL,
	TAG_TICKS = 3 * SECOND,
	TAGS_WITHIN = 2 * SHIP_WIDTH * PIXEL,
};

static const struct story story = {
	.sprite = SPRITE_WAY,
	.ways = {{"THE IRON DESERT", "WINGMAN", {"A DRONE FIRES", "BESIDE YOU"}},
                 {"THE COLD SEA", "PIERCING", {"A SHOT KILLS ONE", "AND FLIES ON"}},
                 {"THE PALACE", "FLAK", {"YOUR SHOTS", "BURST BOMBS"}},
                 {"THE HAUNTED ROAD", "THRUSTERS", {"YOUR SHIP", "MOVES FASTER"}},
                 {"THROUGH THE FLEET", "BARRIER", {"STOPS ONE HIT.", "FEVER RENEWS IT"}},
                 {"THROUGH THE NEST", "ARSENAL", {"WEAPONS LAST", "TWICE AS LONG"}}},
	.title = "VICTORY!",
	.epilogue = {"THE QUEEN IS DEAD. HER SWARM SCATTERS.", "YOU TURN YOUR SHIP FOR HOME."},
	.life_points = LIFE_POINTS,
};

void invaders_arcade_draw_spark(const struct stage *stage, struct point centre, int size,
                                uint32_t color)
{
	struct point at = on_canvas(stage, centre);

	canvas_fill(stage->canvas, (struct rect){at.x - size, at.y, 2 * size + 1, 1}, color);
	canvas_fill(stage->canvas, (struct rect){at.x, at.y - size, 1, 2 * size + 1}, color);
	canvas_fill(stage->canvas, (struct rect){at.x - 1, at.y - 1, 3, 3}, COLOR_WHITE);
}

static void draw_outline(const struct stage *stage, enum invaders_sprite sprite, int frame,
                         struct point at, uint32_t color)
{
	static const struct point sides[] = {{-PIXEL, 0}, {PIXEL, 0}, {0, -PIXEL}, {0, PIXEL}};

	for (int i = 0; i < ARRAY_LEN(sides); i++)
		stage_silhouette(stage, sprite, frame, point_add(at, sides[i]), color);
}

static void draw_bubble(const struct stage *stage, const struct alien *alien,
                        const struct alien *guard)
{
	struct point from = on_canvas(stage, guard->at);
	struct point gap = point_subtract(on_canvas(stage, alien->at), from);

	for (int step = stage->view->tick / 3 % 3; step < 3 * TETHER_DOTS; step += 3)
		canvas_fill(stage->canvas,
		            (struct rect){from.x + gap.x * step / (3 * TETHER_DOTS),
		                          from.y + gap.y * step / (3 * TETHER_DOTS), 2, 2},
		            COLOR_RED_3);
	stage_sprite(stage, SPRITE_BUBBLE, bubble_frame(stage->game), alien->at);
}

static void draw_alien(const struct stage *stage, const struct alien *alien)
{
	enum invaders_sprite sprite = invaders_arcade_species[alien->species].sprite;
	struct shades shades = invaders_arcade_species_shades[alien->species];
	int frame = alien_frame(stage->game, alien);
	bool frantic = alien->flight == FLIGHT_FRANTIC;
	bool about_to_fade =
		alien->species == SPECIES_PHANTOM && alien->flight == FLIGHT_FORMATION &&
		phantom_phase(stage->game, alien) >= PHANTOM_CYCLE_TICKS - PHANTOM_WARNING_TICKS;

	for (int ticks = 8; ticks > 0 && (frantic || alien->flight == FLIGHT_DIVING); ticks -= 4)
		stage_silhouette(stage, sprite, frame,
		                 (struct point){alien->at.x - alien->velocity.x * ticks,
		                                alien->at.y - alien->velocity.y * ticks},
		                 ticks > 4 ? COLOR_VIOLET_0
		                 : frantic ? COLOR_RED_1
		                           : COLOR_VIOLET_1);
	if (frantic)
		draw_outline(stage, sprite, frame, alien->at,
		             stage->view->tick / BLINK_TICKS % 2 ? COLOR_WHITE : COLOR_ORANGE_2);
	else if (alien->flight == FLIGHT_DIVING || alien->flight == FLIGHT_SINKING)
		draw_outline(stage, sprite, frame, alien->at, COLOR_YELLOW_2); /* like a bomb */
	else if (alien->charge_ticks > 0)
		draw_outline(stage, sprite, frame, alien->at, COLOR_WHITE);
	if (about_to_fade && stage->view->tick / BLINK_TICKS % 2)
		stage_silhouette(stage, sprite, frame, alien->at, COLOR_STEEL_0);
	else
		stage_sprite(stage, sprite, frame, alien->at);
	if (alien->charge_ticks > 0)
		invaders_arcade_draw_spark(
			stage, (struct point){alien->at.x, alien->at.y + BOMB_BAY},
			1 + 4 * (CHARGE_TICKS - alien->charge_ticks) / CHARGE_TICKS, shades.light);
}

/* Above the saucer, where no shot seems to be stopped by it. */
static void draw_captive(const struct stage *stage, int seat)
{
	struct point saucer = stage->game->saucer.at;
	struct point ship = {saucer.x, saucer.y - TOW_HEIGHT};
	struct point at = on_canvas(stage, ship);
	bool lit = stage->view->tick / (2 * BLINK_TICKS) % 2;
	struct pen pen = {stage->art->fonts->small, lit ? COLOR_WHITE : COLOR_GREEN_2, ALIGN_CENTER,
	                  .shadow = true};

	for (int row = 0; row < TOW_HEIGHT / PIXEL; row++)
		canvas_blend(stage->canvas,
		             (struct rect){at.x - 12 + row / 2, at.y + row, 24 - row / 2 * 2, 1},
		             COLOR_GREEN_2, (row + stage->view->tick / 3) % 3 ? 60 : 150);
	stage_sprite(stage, SPRITE_SHIP + seat, 0, ship);
	canvas_print(stage->canvas, pen, at.x, at.y - 14, "SAVE ME");
}

static void draw_swarm(const struct stage *stage)
{
	const struct invaders_arcade *game = stage->game;

	for (int i = 0; i < MAX_ALIENS; i++) {
		const struct alien *guard = invaders_arcade_guard_of(game, &game->aliens[i]);

		if (guard)
			draw_bubble(stage, &game->aliens[i], guard);
	}
	for (int i = 0; i < MAX_ALIENS; i++)
		if (alien_is_present(&game->aliens[i]))
			draw_alien(stage, &game->aliens[i]);
	if (game->saucer.heading == 0)
		return;
	if (captive_seat(game) >= 0)
		draw_captive(stage, captive_seat(game));
	stage_sprite(stage, SPRITE_SAUCER, saucer_frame(game), game->saucer.at);
}

/* Plays a strip once, `age` ticks after its start. */
static void draw_once(const struct stage *stage, enum invaders_sprite sprite, int age,
                      int frame_ticks, struct point at)
{
	if (age >= 0 && age / frame_ticks < stage->art->sprites[sprite].frames)
		stage_sprite(stage, sprite, age / frame_ticks, at);
}

/* A ring, and blasts that spread out from the middle. */
static void draw_great_explosion(const struct stage *stage, int age, struct point at, int blasts)
{
	static const struct point spots[] = {{0, 0},   {-13, -6}, {14, -9},   {0, -20}, {-30, 8},
	                                     {32, 10}, {0, 22},   {-44, -10}, {46, -8}};

	draw_once(stage, SPRITE_SHOCKWAVE, age, BLAST_FRAME_TICKS, at);
	for (int i = 0; i < min_int(blasts, ARRAY_LEN(spots)); i++)
		draw_once(stage, SPRITE_BLAST, age - 2 * i, BLAST_FRAME_TICKS,
		          point_add(at, units_of(spots[i])));
}

static void draw_explosion(const struct stage *stage, const struct mark *mark)
{
	struct point at = units_of((struct point){mark->event.x, mark->event.y});
	int age = MARK_TICKS - mark->ticks_left;

	switch (mark->event.kind) {
	case EVENT_ALIEN_KILLED:
	case EVENT_HULL_SEVERED:
		draw_once(stage, SPRITE_POP, age, POP_FRAME_TICKS, at);
		break;
	case EVENT_HULL_BITTEN:
		draw_once(stage, SPRITE_POP, age, POP_FRAME_TICKS / 2, at);
		break;
	case EVENT_CORE_HIT:
		draw_once(stage, SPRITE_SHOCKWAVE, age, POP_FRAME_TICKS - 1, at);
		break;
	case EVENT_SAUCER_KILLED:
	case EVENT_GUN_DESTROYED:
	case EVENT_BOSS_BREAKING:
		draw_once(stage, SPRITE_BLAST, age, BLAST_FRAME_TICKS, at);
		break;
	case EVENT_SHIP_KILLED:
	case EVENT_LANDED:
		draw_great_explosion(stage, age, at, 4);
		break;
	case EVENT_BOSS_KILLED:
		draw_great_explosion(stage, age, at, 9);
		break;
	default:
		break;
	}
}

static void draw_explosions(const struct stage *stage)
{
	for (int i = 0; i < MAX_SHOCKWAVES; i++) {
		const struct shockwave *shockwave = &stage->game->shockwaves[i];

		if (shockwave->ticks_left > 0)
			stage_sprite(stage, SPRITE_SHOCKWAVE, shockwave_frame(shockwave),
			             shockwave->at);
	}
	for (int i = 0; i < MAX_MARKS; i++)
		if (stage->view->marks[i].ticks_left > 0)
			draw_explosion(stage, &stage->view->marks[i]);
}

/* Its edge above the ground: dotted, or whole while it is a barrier or has just been grazed. */
static void draw_halo(const struct stage *stage, struct point centre)
{
	const struct sprite *halo = &stage->art->sprites[SPRITE_HALO];
	struct point at = stage_corner(stage, halo, centre);
	bool grazed = happened_within(stage->view, EVENT_GRAZE, 3 * BLINK_TICKS);
	bool whole = grazed || stage->game->barrier;
	uint32_t color = grazed ? COLOR_YELLOW_3 : whole ? COLOR_CYAN_3 : COLOR_CYAN_1;

	for (int y = 0; y < stage->origin.y + stage->ground - at.y; y++) {
		uint64_t dots = whole ? UINT64_MAX : UINT64_MAX / 3 << y % 2;
		uint64_t edge = mask_row_edge(halo->masks, y) & dots;

		canvas_stencil(stage->canvas, &edge, 1, at.x, at.y + y, color);
	}
}

static void draw_upgrades(const struct stage *stage, int seat)
{
	const struct invaders_arcade *game = stage->game;
	struct point centre = ship_centre(game, seat);
	struct point at = on_canvas(stage, centre);
	int flicker = stage->view->tick / BLINK_TICKS % 2;

	if (game->campaign.on)
		draw_halo(stage, centre);
	if (has_upgrade(game, UPGRADE_WINGMAN))
		stage_sprite(stage, SPRITE_WINGMAN, flicker,
		             (struct point){wingman_x(game, seat), centre.y - 2 * PIXEL});
	for (int side = -1; side <= 1 && has_upgrade(game, UPGRADE_THRUSTERS); side += 2)
		canvas_fill(stage->canvas,
		            (struct rect){at.x - 2 + side * (SHIP_WIDTH / 2 + 2 + flicker),
		                          at.y + 2, 4, 2},
		            flicker ? COLOR_CYAN_2 : COLOR_WHITE);
}

static void draw_ship(const struct stage *stage, int seat)
{
	const struct ship *ship = &stage->game->ships[seat];
	struct shades shades = invaders_arcade_weapon_looks[ship->weapon].shades;
	struct point centre = ship_centre(stage->game, seat);
	struct point at = on_canvas(stage, centre);
	bool blink = stage->view->tick / BLINK_TICKS % 2;

	draw_upgrades(stage, seat);
	/* The beam that brings it back: ever narrower and taller bars, one over another. */
	for (int half = (ship->protected_ticks - PROTECTED_TICKS + BEAM_TICKS) / 2; half > 0;
	     half--)
		canvas_blend(
			stage->canvas,
			(struct rect){at.x - half, at.y - 55 + 6 * half, 2 * half, 60 - 6 * half},
			COLOR_CYAN_2, 36);
	if (ship->protected_ticks > 0 && blink)
		draw_outline(stage, SPRITE_SHIP + seat, 0, centre, COLOR_CYAN_2);
	else if (stage->game->campaign.fever_ticks > 0)
		draw_outline(stage, SPRITE_SHIP + seat, 0, centre, COLOR_YELLOW_2);
	else if (ship->weapon != WEAPON_CANNON && (ship->weapon_ticks > 3 * SECOND / 2 || blink))
		draw_outline(stage, SPRITE_SHIP + seat, 0, centre, shades.dark);
	else
		draw_outline(stage, SPRITE_SHIP + seat, 0, centre, COLOR_NIGHT_0);
	stage_sprite(stage, SPRITE_SHIP + seat, 0, centre);
}

/* Says whose ship is whose, whenever the players could lose track. */
static void draw_tag(const struct stage *stage, int seat)
{
	const struct invaders_arcade *game = stage->game;
	const struct ship *ship = &game->ships[seat], *other = &game->ships[1 - seat];
	struct pen pen = {stage->art->fonts->small, invaders_arcade_seat_shades[seat].middle,
	                  ALIGN_CENTER, .shadow = true};
	struct point at = on_canvas(stage, ship_centre(game, seat));
	bool close = other->alive && abs(other->x - ship->x) < TAGS_WITHIN;
	bool rightmost = ship->x == other->x ? seat == 1 : ship->x > other->x;

	if (close || ship->protected_ticks > 0 || game->wave_ticks < TAG_TICKS)
		canvas_print(stage->canvas, pen, at.x + (rightmost ? 7 : -6), at.y - 12, "%d",
		             seat + 1);
}

static void draw_lance_warning(const struct stage *stage, const struct bomb *bomb)
{
	struct point at = on_canvas(stage, bomb->at);
	int bottom = stage->origin.y + stage->ground;
	bool soon = bomb->age_ticks > LANCE_WARNING_TICKS / 2;

	canvas_blend(stage->canvas, (struct rect){at.x - 2, at.y, 5, bottom - at.y}, COLOR_PINK_2,
	             60 + bomb->age_ticks);
	for (int y = at.y + bomb->age_ticks % 8; y < bottom - 3; y += 8)
		canvas_fill(stage->canvas, (struct rect){at.x, y, 1, 4},
		            soon ? COLOR_WHITE : COLOR_PINK_3);
	invaders_arcade_draw_spark(stage, bomb->at, 2 + bomb->age_ticks / 10, COLOR_PINK_3);
}

/* It is labelled, because everything else that falls is to be dodged. */
static void draw_capsule(const struct stage *stage, const struct capsule *capsule)
{
	const struct weapon_look *look = &invaders_arcade_weapon_looks[capsule->weapon];
	bool lit = stage->view->tick / (2 * BLINK_TICKS) % 2;
	struct pen pen = {stage->art->fonts->small, lit ? COLOR_WHITE : look->shades.middle,
	                  ALIGN_CENTER, .shadow = true};
	struct point at = on_canvas(stage, capsule->at);
	int half = text_width(pen, look->name) / 2;

	canvas_print(stage->canvas, pen, clamp_int(at.x, half, stage->width - half), at.y - 15,
	             "%s", look->name);
	stage_sprite(stage, SPRITE_CAPSULE, capsule_frame(capsule->weapon), capsule->at);
}

static void draw_missiles(const struct stage *stage)
{
	const struct invaders_arcade *game = stage->game;

	for (int i = 0; i < MAX_CAPSULES; i++)
		if (game->capsules[i].weapon != WEAPON_CANNON)
			draw_capsule(stage, &game->capsules[i]);
	for (const struct shot *shot = game->shots; shot < game->shots + MAX_SHOTS; shot++)
		if (shot->flying)
			stage_sprite(stage, SPRITE_SHOT, (int)shot->weapon, shot->at);
	for (int seat = 0; seat < game->seats; seat++)
		if (game->ships[seat].alive)
			draw_ship(stage, seat);
	for (int seat = 0; seat < game->seats && game->seats > 1; seat++)
		if (game->ships[seat].alive)
			draw_tag(stage, seat);
	for (const struct bomb *bomb = game->bombs; bomb < game->bombs + MAX_BOMBS; bomb++) {
		if (bomb_is_warning(bomb))
			draw_lance_warning(stage, bomb);
		else if (bomb->kind != BOMB_NONE)
			stage_sprite(stage, bomb_sprite(bomb->kind), bomb_frame(bomb), bomb->at);
	}
}

static struct point shake_of(const struct view *view)
{
	static const struct point jolts[] = {{1, 0}, {-1, 1}, {0, -1}, {-1, 0}, {1, 1}};
	struct point jolt = jolts[view->tick / 2 % ARRAY_LEN(jolts)];
	int size = min_int((view->shake_ticks + 7) / 8, 2);

	return (struct point){jolt.x * size, jolt.y * size};
}

void invaders_arcade_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                          const void *memory)
{
	const struct invaders_arcade *game = state;
	const struct view *view = memory;
	struct rect field = game_area(game->layout);
	struct stage stage = {canvas,
	                      art,
	                      game,
	                      view,
	                      {field.x, field.y},
	                      field.width,
	                      game->ground / PIXEL,
	                      {canvas, art, &story, &game->campaign, &view->campaign, field}};

	if (campaign_is_between(&game->campaign)) {
		particles_draw(&view->particles, canvas);
		campaign_draw_between(&stage.campaign, game->wave, game->lives);
		return;
	}
	stage.campaign.field.height = stage.ground + 3;
	campaign_draw_border(&stage.campaign);
	invaders_arcade_draw_gauges(&stage);
	if (game->lives > 0)
		invaders_arcade_draw_notices(&stage);

	stage.origin = point_add(stage.origin, shake_of(stage.view));
	for (int i = 0; i < shield_count(game); i++)
		invaders_draw_shield(canvas, &art->sprites[SPRITE_SHIELD],
		                     invaders_arcade_shield_body(game, i), stage.origin);
	invaders_arcade_draw_boss(&stage);
	draw_swarm(&stage);
	particles_draw(&stage.view->particles, canvas);
	draw_explosions(&stage);
	if (game->lives > 0)
		draw_missiles(&stage);
}
