/* Turns the changes in a campaign into effects, music and fireworks. */
#include "view.h"

#include "coinop/gfx/palette.h"

#define LIVES_COUNT_TICKS 150
#define FIREWORK_GAP_TICKS 26

static bool sets_off_firework(const struct campaign *campaign)
{
	return campaign->ending_ticks % FIREWORK_GAP_TICKS == 1 && !campaign_is_complete(campaign);
}

void campaign_animate(struct campaign_view *view, const struct campaign *campaign, int lives,
                      const struct sound effects[CAMPAIGN_SOUND_COUNT], struct sound_list *sounds)
{
	const struct campaign *seen = &view->seen;
	const bool happened[CAMPAIGN_SOUND_COUNT] = {
		[CAMPAIGN_FEVER] = campaign->fever_ticks > seen->fever_ticks,
		[CAMPAIGN_FEVER_OVER] = seen->fever_ticks == 1 && campaign->fever_ticks == 0,
		[CAMPAIGN_WARM_UP_OVER] = seen->warm_up_ticks == 1,
		[CAMPAIGN_WAY_PICKED] = campaign->way != seen->way && campaign->way != NO_WAY,
		[CAMPAIGN_UPGRADE] = campaign->upgrades != seen->upgrades,
		[CAMPAIGN_LIFE_PAID] =
			campaign_lives_paid(campaign, lives) > campaign_lives_paid(seen, lives),
		[CAMPAIGN_FIREWORK] = sets_off_firework(campaign),
	};

	for (int i = 0; i < CAMPAIGN_SOUND_COUNT; i++)
		if (happened[i])
			sound_list_add(sounds, &effects[i]);
	if (campaign->ending_ticks > 0)
		sound_list_music(sounds, &campaign_ending_tune, 50);
	else if (campaign->fever_ticks > 0 && campaign->fork_ticks == 0)
		sound_list_music(sounds, &campaign_fever_tune, 50);

	tick_down(&view->lives_count_ticks);
	if (happened[CAMPAIGN_WARM_UP_OVER])
		view->lives_count_ticks = LIVES_COUNT_TICKS;
	view->seen = *campaign;
	view->tick++;
}

void campaign_celebrate(const struct campaign *campaign, struct particles *particles,
                        struct rect field)
{
	static const struct burst fireworks[] = {
		{90, 75, {0, -12}, 40, 70, {COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_1}},
		{90, 60, {0, -12}, 40, 70, {COLOR_WHITE, COLOR_CYAN_2, COLOR_BLUE_1}},
		{90, 85, {0, -12}, 40, 70, {COLOR_WHITE, COLOR_PINK_3, COLOR_PINK_1}},
	};
	int count = campaign->ending_ticks / FIREWORK_GAP_TICKS;

	if (sets_off_firework(campaign))
		particles_burst(particles, &fireworks[count % ARRAY_LEN(fireworks)],
		                field.x + field.width * (12 + count * 47 % 77) / 100,
		                field.y + field.height * (14 + count * 29 % 61) / 100);
}
