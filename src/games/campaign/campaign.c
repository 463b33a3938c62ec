#include "campaign.h"

#include "coinop/base/hash.h"

#define FIRST_RULES 2
#define DEAF_TICKS 30 /* into a fork, while the player's hands are still on the level */
#define SEED_STREAM 0xf04c

struct campaign campaign_start(const struct game_setup *setup)
{
	struct rng rng = rng_seeded(setup->seed, SEED_STREAM);
	struct campaign campaign = {setup->rules_version >= FIRST_RULES,
	                            .default_ways = (unsigned)rng_next(&rng)};

	campaign_resume(&campaign);
	return campaign;
}

void campaign_resume(struct campaign *campaign)
{
	campaign->warm_up_ticks = campaign->on ? WARM_UP_TICKS : 0;
}

void campaign_tick(struct campaign *campaign, bool in_action)
{
	tick_down(&campaign->warm_up_ticks);
	if (in_action)
		tick_down(&campaign->fever_ticks);
}

bool campaign_charge(struct campaign *campaign, int charge)
{
	if (!campaign->on || campaign->fever_ticks > 0)
		return false;
	campaign->fever_charge += charge;
	if (campaign->fever_charge < FEVER_FULL)
		return false;
	campaign->fever_charge = 0;
	campaign->fever_ticks = FEVER_TICKS;
	return true;
}

void campaign_die(struct campaign *campaign)
{
	campaign->fever_charge = campaign->fever_ticks = 0;
	campaign->forgiven = campaign->warm_up_ticks > 0;
}

bool campaign_finish_level(struct campaign *campaign, int level)
{
	if (!campaign->on || level % ACT_LEVELS != 0)
		return false;
	if (level == LAST_LEVEL) {
		campaign->ending_ticks = 1;
		campaign->warm_up_ticks = campaign->fever_ticks = 0;
	} else {
		campaign->fork_ticks = FORK_TICKS;
		campaign->way = NO_WAY;
	}
	return true;
}

/* Fire counts only from the seat that has picked a way, so that a busy thumb chooses nothing. */
static bool is_chosen(struct campaign *campaign, const uint8_t controls[SEAT_COUNT])
{
	unsigned held = campaign->triggers;

	campaign->triggers =
		(controls[0] & CONTROL_FIRE ? 1 : 0) | (controls[1] & CONTROL_FIRE ? 2 : 0);
	if (campaign->fork_ticks > FORK_TICKS - DEAF_TICKS)
		return false;
	if (campaign->way != NO_WAY && (campaign->triggers & ~held) >> campaign->chooser & 1)
		return true;
	for (int seat = SEAT_COUNT - 1; seat >= 0; seat--) {
		if (controls[seat] & (CONTROL_LEFT | CONTROL_RIGHT)) {
			campaign->way = !(controls[seat] & CONTROL_LEFT);
			campaign->chooser = seat;
		}
	}
	return campaign->fork_ticks == CHOSEN_TICKS;
}

bool campaign_tick_fork(struct campaign *campaign, int level, const uint8_t controls[SEAT_COUNT])
{
	if (--campaign->fork_ticks >= CHOSEN_TICKS && is_chosen(campaign, controls)) {
		if (campaign->way == NO_WAY)
			campaign->way = (int)(campaign->default_ways >> act_of(level) & 1);
		campaign->upgrades |= 1u << (2 * act_of(level) + campaign->way);
		campaign->fork_ticks = CHOSEN_TICKS;
	}
	return campaign->fork_ticks == 0;
}

int campaign_tick_ending(struct campaign *campaign, int lives)
{
	int paid = campaign_lives_paid(campaign, lives);

	campaign->ending_ticks++;
	return campaign_lives_paid(campaign, lives) - paid;
}

void campaign_hash(uint64_t *hash, const struct campaign *campaign)
{
	HASH_INTS(hash, campaign->default_ways, campaign->warm_up_ticks, campaign->forgiven,
	          campaign->fever_charge, campaign->fever_ticks, campaign->upgrades,
	          campaign->fork_ticks, campaign->way, campaign->chooser, campaign->triggers,
	          campaign->ending_ticks);
}

uint8_t campaign_choose_way(const struct player_senses *senses, int level, int seen_way)
{
	int way = (int)(senses->routes >> act_of(level) & 1);

	if (seen_way != way)
		return way ? CONTROL_RIGHT : CONTROL_LEFT;
	return senses->tick / senses->skill->aim_interval_ticks % 2 ? CONTROL_FIRE : 0;
}
