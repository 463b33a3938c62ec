/* The effects of the arcade modes, and what each tick sounds like. */
#pragma once

#include "state.h"

enum arcade_sound {
	SOUND_CANNON,
	SOUND_WEAPON,
	SOUND_DEFLECTED,
	SOUND_BOMB,
	SOUND_BOMB_BURST,
	SOUND_FIRE,
	SOUND_LANCE_WARNING,
	SOUND_LANCE,
	SOUND_SHIELD,
	SOUND_DIVE,
	SOUND_SHELL,
	SOUND_KILL,
	SOUND_SHOCKWAVE,
	SOUND_FRENZY,
	SOUND_SAUCER,
	SOUND_SAUCER_KILLED,
	SOUND_WEAPON_TAKEN,
	SOUND_WEAPON_SPENT,
	SOUND_MULTIPLIER_RAISED,
	SOUND_MULTIPLIER_CUT,
	SOUND_ALARM,
	SOUND_BITE,
	SOUND_EXPLOSION,
	SOUND_CORE,
	SOUND_BOSS_KILLED,
	SOUND_SHIP_KILLED,
	SOUND_SHIP_RETURNED,
	SOUND_LANDED,
	SOUND_EXTRA_LIFE,
	SOUND_WAVE_CLEARED,
	SOUND_COUNT,
};

extern const struct sound invaders_arcade_sounds[SOUND_COUNT];

void invaders_arcade_play_sounds(const struct invaders_arcade *game,
                                 const struct game_events *events, struct sound_list *sounds);
