#include "view.h"

#include "games/drift/music.h"

#define KNOCKOUT_TICKS 90
#define SECOND_SEAT_SEMITONES (-5) /* so that each player hears whose star it was */

void drift_duel_animate(void *memory, const void *state, const struct game_events *events,
                        struct sound_list *sounds)
{
	static const struct tune *const tunes[ROUND_COUNT] = {&drift_tune, &drift_deep_tune,
	                                                      &drift_sun_tune};
	struct duel_view *view = memory;
	const struct drift_duel *duel = state;

	view->tick++;
	tick_down(&view->knockout_ticks);
	drift_animate_effects(&view->effects, &duel->level, events);
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		const struct racer *racer = &duel->racers[seat];
		bool flying = duel->phase == DUEL_RACING && racer_is_flying(racer);

		view->trails[seat].length *= flying;
		drift_follow_orb(&view->trails[seat], racer->orb.at, flying, TRAIL_LENGTH);
		if (flying)
			drift_fire_jets(&view->effects, &duel->level, &racer->orb);
	}
	for (int i = 0; i < events->count; i++) {
		const struct game_event *event = &events->all[i];

		drift_sound_event(&duel->level, event, event->value * SECOND_SEAT_SEMITONES,
		                  sounds);
		if (event->kind == EVENT_SMASH) {
			view->knockout_ticks = KNOCKOUT_TICKS;
			view->knockout_seat = event->value;
		}
	}
	if (duel->phase != DUEL_OVER)
		sound_list_music(sounds, tunes[duel->level.number - 1],
		                 min_int(110 - 70 * duel->ticks_left / ROUND_TICKS, 100));
}
