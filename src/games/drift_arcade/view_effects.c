/* The sparks and ripples of each event, which Drift Duel shares. */
#include "view.h"

#define NEW_STAR_RIPPLE 22

#define GOLD COLOR_WHITE, COLOR_YELLOW_2, COLOR_ORANGE_1
#define FIRE COLOR_YELLOW_3, COLOR_ORANGE_2, COLOR_RED_1
#define AZURE COLOR_WHITE, COLOR_CYAN_2, COLOR_BLUE_1
#define ROSE COLOR_WHITE, COLOR_PINK_3, COLOR_PINK_1
#define LIME COLOR_WHITE, COLOR_GREEN_2, COLOR_GREEN_0

static const struct {
	struct burst burst;
	int ripple; /* its radius */
} looks[EVENT_COUNT] = {
	[EVENT_GO] = {{16, 60, .ticks = 22, .colors = {AZURE}}, 26},
	[EVENT_BOUNCE] = {{8, 50, .ticks = 16, .colors = {AZURE}}, 14},
	[EVENT_GRAZE] = {{8, 100, .ticks = 26, .colors = {GOLD}}, 0},
	[EVENT_CLOSE] = {{14, 150, .ticks = 28, .colors = {ROSE}}, 0},
	[EVENT_BURST] = {{40, 150, .ticks = 40, .colors = {GOLD}}, 48},
	[EVENT_STAR] = {{16, 60, .ticks = 28, .colors = {GOLD}}, 16},
	[EVENT_GEM] = {{40, 85, .ticks = 40, .colors = {ROSE}}, 30},
	[EVENT_SHRINK] = {{24, 70, .ticks = 26, .colors = {LIME}}, 28},
	[EVENT_DRILL] = {{24, 90, .ticks = 26, .colors = {FIRE}}, 34},
	[EVENT_CARVE] = {{6, 120, .ticks = 28, .colors = {FIRE}}, 0},
	[EVENT_SMASH] = {{60, 130, .ticks = 40, .colors = {FIRE}}, 36},
	[EVENT_EXTRA_LIFE] = {{40, 110, .ticks = 45, .colors = {LIME}}, 50},
	[EVENT_SHATTER] = {{130, 110, .ticks = 48, .colors = {AZURE}}, 44},
	[EVENT_CLEARED] = {{70, 140, .ticks = 44, .colors = {LIME}}, 70},
	[EVENT_BUMP] = {{36, 140, .ticks = 26, .colors = {GOLD}}, 32},
};

static void add_ripple(struct effects *effects, struct point at, int radius, uint32_t color)
{
	effects->ripples[effects->next_ripple] = (struct ripple){at, radius, color, RIPPLE_TICKS};
	effects->next_ripple = (effects->next_ripple + 1) % RIPPLES;
}

static void mark_new_stars(struct effects *effects, const struct level *level)
{
	for (int i = 0; i < level->prize_count; i++)
		if (level->prizes[i].turn > effects->stars_taken &&
		    prize_is_shown(level, &level->prizes[i]))
			add_ripple(effects, level->prizes[i].at, NEW_STAR_RIPPLE, COLOR_WHITE);
	effects->stars_taken = level->stars_taken;
}

void drift_animate_effects(struct effects *effects, const struct level *level,
                           const struct game_events *events)
{
	struct rect field = field_area(level);

	for (int i = 0; i < RIPPLES; i++)
		tick_down(&effects->ripples[i].ticks_left);
	particles_tick(&effects->particles);
	mark_new_stars(effects, level);
	for (const struct game_event *event = events->all; event < events->all + events->count;
	     event++) {
		const struct burst *burst = &looks[event->kind].burst;

		particles_burst(&effects->particles, burst, field.x + event->x, field.y + event->y);
		if (looks[event->kind].ripple > 0)
			add_ripple(effects, (struct point){event->x, event->y},
			           looks[event->kind].ripple, burst->colors[1]);
	}
}

/* Braking fires jets ahead of the orb. */
void drift_fire_jets(struct effects *effects, const struct level *level,
                     const struct drift_orb *orb)
{
	struct rect field = field_area(level);
	struct point nose =
		drift_on_circle(orb->at, ORB_RADIUS, orb->heading * TURN / DRIFT_HEADINGS);
	struct burst jet = {
		.count = 1,
		.speed = 30,
		.drift = drift_step_along((struct point){0}, orb->heading, level->pace.speed),
		.ticks = 14,
		.colors = {FIRE},
	};

	if (orb->braking)
		particles_burst(&effects->particles, &jet, field.x + nose.x, field.y + nose.y);
}

void drift_sound_event(const struct level *level, const struct game_event *event, int semitones,
                       struct sound_list *sounds)
{
	const struct sound *sound = &drift_arcade_sounds[event->kind];
	int pan = sound_pan_at(clamp_int(event->x, 0, level->width), level->width);

	for (int i = 0; i < sounds->count; i++)
		if (sounds->sounds[i] == sound)
			return;
	sound_list_play(sounds, sound, (struct sound_style){pan, .semitones = semitones});
}
