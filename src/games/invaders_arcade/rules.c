#include "rules.h"

#include "aliens.h"
#include "bombs.h"
#include "boss.h"
#include "saucer.h"
#include "score.h"
#include "shields.h"
#include "ships.h"
#include "shots.h"

enum {
	POINTS_PER_PERCENT = 5, /* of accuracy, under rules 1 */
	CHANCE_PERCENT = 70,    /* the accuracy that a campaign expects without aiming */
	POINTS_PER_AIMED_PERCENT = 60,
	BONUS_WEAPON_TICKS = 17 * SECOND,
};

void invaders_arcade_begin_wave(struct invaders_arcade *game, const struct game_masks *masks,
                                int wave)
{
	game->wave = wave;
	game->wave_ticks = game->wave_kills = game->saucer.visits = 0;
	game->in_wave = (struct marksmanship){0};
	game->wave_hits[0] = game->wave_hits[1] = 0;
	invaders_arcade_reset_formation(game);
	invaders_arcade_spawn_aliens(game);

	enum wave_kind kind = invaders_arcade_wave(game)->kind;

	/* A boss leaves only the outer shields, for a clear shot at it. */
	for (int i = 0; i < shield_count(game); i++) {
		bool outer = i == 0 || i == shield_count(game) - 1;
		bool stands = game->twist != TWIST_NO_SHIELDS &&
		              (kind == WAVE_SWARM || (kind == WAVE_BOSS && outer));

		game->shields[i] = stands ? *masks->of[SPRITE_SHIELD] : (struct mask){0};
	}
	if (kind == WAVE_BOSS)
		invaders_arcade_spawn_boss(game, masks);
	for (int seat = 0; kind == WAVE_BONUS && seat < game->seats; seat++) {
		game->ships[seat].weapon = WEAPON_RAPID;
		game->ships[seat].weapon_ticks = BONUS_WEAPON_TICKS;
	}
}

void invaders_arcade_start(struct invaders_arcade *game, const struct game_masks *masks,
                           const struct game_setup *setup, int seats, enum twist twist)
{
	struct rect area = game_area(setup->layout);

	*game = (struct invaders_arcade){
		.difficulty = setup->difficulty,
		.layout = setup->layout,
		.twist = twist,
		.seats = seats,
		.width = area.width * PIXEL,
		.ground = (area.height - GROUND_DEPTH) * PIXEL,
		.campaign = campaign_start(setup),
		.rng = rng_seeded(setup->seed, 0),
		.lives = min_int(setup->lives * seats, GAME_MAX_LIVES),
		.multiplier = 1,
		.saucer.due_ticks = FIRST_SAUCER_TICKS,
	};
	/* Midway between two shields, so that the first shot is not wasted. */
	for (int seat = 0; seat < seats; seat++) {
		int gaps = shield_count(game) - 1;
		int gap = seats > 1 ? 1 + seat * (gaps - 1) : (gaps + 1) / 2;

		game->ships[seat] = (struct ship){true, .x = game->width * gap / (gaps + 1)};
	}
	invaders_arcade_begin_wave(game, masks, 1);
}

/* A second ship comes back by itself, if there is a life for it. */
void invaders_arcade_resume(void *state, const struct game_masks *masks, int lives)
{
	struct invaders_arcade *game = state;

	(void)masks;
	campaign_resume(&game->campaign);
	game->lives = min_int(lives * game->seats, GAME_MAX_LIVES);
	game->ships[0] = (struct ship){true, game->ships[0].x, .protected_ticks = PROTECTED_TICKS};
}

static int accuracy_bonus(const struct invaders_arcade *game)
{
	int percent = wave_accuracy_percent(game);

	if (!game->campaign.on)
		return POINTS_PER_PERCENT * percent;
	return POINTS_PER_AIMED_PERCENT * max_int(percent - CHANCE_PERCENT, 0) *
	       (1 + act_of(game->wave));
}

static void end_wave(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	if (invaders_arcade_wave(game)->kind != WAVE_BONUS)
		game->tally_bonus = accuracy_bonus(game);
	else
		game->tally_bonus = game->wave_kills == game->wave_size ? PERFECT_BONUS : 0;
	game->score += game->tally_bonus;
	game->tally_ticks = TALLY_TICKS;
	invaders_arcade_clear_bombs(arena);
	arena_emit(arena, EVENT_WAVE_CLEARED, (struct point){game->width / 2, 0}, 0);
}

static void judge(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	if (game->lives == 0)
		return;
	if (game->tally_ticks > 0) {
		if (--game->tally_ticks == 0 && !campaign_finish_level(&game->campaign, game->wave))
			invaders_arcade_begin_wave(game, arena->masks, game->wave + 1);
	} else if (invaders_arcade_count_aliens(game) == 0 && game->boss.phase == BOSS_ABSENT) {
		end_wave(arena);
	}
}

static void pass_between_waves(struct invaders_arcade *game, const struct game_masks *masks,
                               const uint8_t controls[SEAT_COUNT])
{
	if (game->campaign.ending_ticks > 0) {
		game->score += LIFE_POINTS * campaign_tick_ending(&game->campaign, game->lives);
	} else if (campaign_tick_fork(&game->campaign, game->wave, controls)) {
		game->barrier = has_upgrade(game, UPGRADE_BARRIER);
		invaders_arcade_begin_wave(game, masks, game->wave + 1);
	}
}

void invaders_arcade_tick(void *state, const struct game_masks *masks,
                          const uint8_t controls[SEAT_COUNT], struct game_events *events)
{
	struct arena arena = {state, masks, events};
	struct invaders_arcade *game = state;
	bool has_swarm = invaders_arcade_wave(game)->kind == WAVE_SWARM;

	game->turn_ended = false;
	campaign_tick(&game->campaign, game->tally_ticks == 0 && game->campaign.fork_ticks == 0);
	if (campaign_is_between(&game->campaign)) {
		pass_between_waves(game, masks, controls);
		return;
	}
	game->wave_ticks++;
	tick_down(&game->ceasefire_ticks);

	for (int seat = 0; seat < game->seats; seat++)
		invaders_arcade_tick_ship(&arena, seat, controls[seat]);
	if (has_swarm)
		invaders_arcade_move_formation(game);
	invaders_arcade_move_aliens(&arena);
	invaders_arcade_move_saucer(&arena);
	invaders_arcade_move_shots(&arena);
	invaders_arcade_spread_shockwaves(&arena);
	invaders_arcade_move_capsules(&arena);
	invaders_arcade_move_bombs(&arena);
	invaders_arcade_tick_boss(&arena);
	if (has_swarm) {
		invaders_arcade_call_reserves(&arena);
		invaders_arcade_swarm_attack(&arena);
	}
	judge(&arena);
}
