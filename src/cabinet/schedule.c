#include "page.h"

#define AWAKE_TICKS SECONDS(120)

/* A coin, or a button pressed by someone who has paid for a game and not had it. */
static bool has_customer(const struct context *context)
{
	const struct cabinet_senses *senses = &context->senses;
	bool pressed = context->keys || senses->panel.start[0] || senses->panel.start[1];
	int coins = senses->panel.service_credits;

	for (int slot = 0; slot < COIN_SLOT_COUNT; slot++)
		coins += senses->panel.coins[slot];
	return coins > 0 || (pressed && !senses->rules->free_play &&
	                     credits_can_pay(&context->credits, senses->rules, 1));
}

void schedule_tick(struct context *context)
{
	struct schedule *schedule = &context->schedule;
	const struct house_rules *rules = context->senses.rules;
	const struct tournament *tournament = &context->senses.ledger->tournament;
	struct wall_clock clock = context->senses.clock;
	bool after_hours = clock.trusted && rules->open_hours.count > 0 &&
	                   hours_minutes_left(&rules->open_hours, clock.week_minute) == 0;

	schedule->free_minutes = 0;
	if (clock.trusted && !rules->free_play && !after_hours)
		schedule->free_minutes = hours_minutes_left(&rules->free_hours, clock.week_minute);
	schedule->rules = *rules;
	schedule->rules.free_play |= schedule->free_minutes > 0;
	schedule->tournament_game = tournament_is_running(tournament, clock.seconds)
	                                    ? games_find(tournament->game)
	                                    : NULL;
	schedule->tournament_obstacle = NULL;
	if (schedule->tournament_game) {
		game_list_add(&schedule->rules.games, schedule->tournament_game);
		schedule->tournament_obstacle = house_rules_obstacle(
			rules, schedule->tournament_game, context->senses.two_sticks);
	}
	context->senses.rules = &schedule->rules;

	schedule->awake_ticks =
		has_customer(context) ? AWAKE_TICKS : max_int(schedule->awake_ticks - 1, 0);
	schedule->closed = after_hours && schedule->awake_ticks == 0;
}

void schedule_append_end(const struct context *context, char *out, size_t size)
{
	int left = context->schedule.free_minutes;
	int end = (context->senses.clock.week_minute + left) % MINUTES_PER_DAY;

	if (left > 0 && left < MINUTES_PER_DAY)
		text_append(out, size, " UNTIL %02d:%02d", end / 60, end % 60);
}
