/* Chooses each tick's effects, with their pan and pitch, and the music with its danger. */
#include "aliens.h"
#include "boss.h"
#include "games/invaders/music.h"
#include "sounds.h"

/* SOUND_COUNT for none. */
static enum arcade_sound sound_of(const struct game_event *event)
{
	static const enum arcade_sound sounds[EVENT_COUNT] = {
		[EVENT_SHOT_FIRED] = SOUND_CANNON,
		[EVENT_SHOT_DEFLECTED] = SOUND_DEFLECTED,
		[EVENT_BOMB_DROPPED] = SOUND_BOMB,
		[EVENT_BOMB_BURST] = SOUND_BOMB_BURST,
		[EVENT_FIRE_STARTED] = SOUND_FIRE,
		[EVENT_LANCE_THROWN] = SOUND_LANCE,
		[EVENT_SHIELD_HIT] = SOUND_SHIELD,
		[EVENT_DIVE_BEGUN] = SOUND_DIVE,
		[EVENT_SHELL_BROKEN] = SOUND_SHELL,
		[EVENT_ALIEN_KILLED] = SOUND_KILL,
		[EVENT_SHOCKWAVE] = SOUND_SHOCKWAVE,
		[EVENT_SAUCER_KILLED] = SOUND_SAUCER_KILLED,
		[EVENT_WEAPON_TAKEN] = SOUND_WEAPON_TAKEN,
		[EVENT_WEAPON_SPENT] = SOUND_WEAPON_SPENT,
		[EVENT_SCORED] = SOUND_COUNT,
		[EVENT_FRENZY_BEGUN] = SOUND_COUNT,
		[EVENT_MULTIPLIER_RAISED] = SOUND_MULTIPLIER_RAISED,
		[EVENT_MULTIPLIER_CUT] = SOUND_MULTIPLIER_CUT,
		[EVENT_HULL_BITTEN] = SOUND_BITE,
		[EVENT_HULL_SEVERED] = SOUND_EXPLOSION,
		[EVENT_GUN_DESTROYED] = SOUND_EXPLOSION,
		[EVENT_CORE_HIT] = SOUND_CORE,
		[EVENT_BOSS_BREAKING] = SOUND_EXPLOSION,
		[EVENT_BOSS_KILLED] = SOUND_BOSS_KILLED,
		[EVENT_SHIP_KILLED] = SOUND_SHIP_KILLED,
		[EVENT_SHIP_RETURNED] = SOUND_SHIP_RETURNED,
		[EVENT_LANDED] = SOUND_LANDED,
		[EVENT_EXTRA_LIFE] = SOUND_EXTRA_LIFE,
		[EVENT_RESCUED] = SOUND_EXTRA_LIFE,
		[EVENT_REINFORCED] = SOUND_DIVE,
		[EVENT_WAVE_CLEARED] = SOUND_WAVE_CLEARED,
	};

	if (event->kind == EVENT_SHOT_FIRED && event->value != WEAPON_CANNON)
		return SOUND_WEAPON;
	if (event->kind == EVENT_BOMB_DROPPED && event->value == BOMB_LANCE)
		return SOUND_LANCE_WARNING;
	return sounds[event->kind];
}

/* Up the minor pentatonic scale, and then round its top octave, so that a chain never sticks. */
static int scale_step(int step)
{
	static const int semitones[] = {-5, -2, 0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24};
	int top_octave = ARRAY_LEN(semitones) - 5;

	return semitones[step < top_octave ? max_int(step, 0)
	                                   : top_octave + (step - top_octave) % 5];
}

static int pitch_of(const struct invaders_arcade *game, enum arcade_sound sound)
{
	const struct boss *boss = &game->boss;

	switch (sound) {
	case SOUND_KILL:
		return scale_step(game->chain - 1);
	case SOUND_MULTIPLIER_RAISED:
		return scale_step(game->multiplier);
	case SOUND_CORE:
		return scale_step(2 + wounds_percent(boss) / 10);
	default:
		return 0;
	}
}

static void play_loop(const struct invaders_arcade *game, enum arcade_sound sound, int x,
                      struct sound_list *sounds)
{
	int pan = sound_pan_at(clamp_int(x, 0, game->width), game->width);

	sound_list_play(sounds, &invaders_arcade_sounds[sound],
	                (struct sound_style){pan, .loop = true});
}

static void play_loops(const struct invaders_arcade *game, struct sound_list *sounds)
{
	if (game->saucer.heading != 0)
		play_loop(game, SOUND_SAUCER, game->saucer.at.x, sounds);
	if (game->boss.phase == BOSS_ARRIVING)
		play_loop(game, SOUND_ALARM, game->boss.at.x, sounds);
	for (int i = 0; i < MAX_ALIENS; i++)
		if (game->aliens[i].flight == FLIGHT_FRANTIC)
			play_loop(game, SOUND_FRENZY, game->aliens[i].at.x, sounds);
}

static int danger_of(const struct invaders_arcade *game)
{
	const struct boss *boss = &game->boss;
	int danger = 15 + min_int(2 * game->wave, 30) + 10 * (game->lives == 1);

	if (game->tally_ticks > 0 || invaders_arcade_wave(game)->kind == WAVE_BONUS)
		return 25;
	if (boss->phase != BOSS_ABSENT)
		return danger + 20 + wounds_percent(boss) / 2;
	if (invaders_arcade_count_aliens(game) == 1)
		return 100;
	return danger + 60 * game->formation.at.y / game->ground +
	       25 * game->wave_kills / max_int(game->wave_size, 1);
}

void invaders_arcade_play_sounds(const struct invaders_arcade *game,
                                 const struct game_events *events, struct sound_list *sounds)
{
	bool heard[SOUND_COUNT] = {false};

	if (game->lives > 0) {
		bool boss = invaders_arcade_wave(game)->kind == WAVE_BOSS;

		sound_list_music(sounds, boss ? &invaders_boss_tune : &invaders_tune,
		                 min_int(danger_of(game), 100));
		play_loops(game, sounds);
	}
	for (int i = 0; i < events->count; i++) {
		enum arcade_sound sound = sound_of(&events->all[i]);
		int x = clamp_int(events->all[i].x * PIXEL, 0, game->width);

		if (sound == SOUND_COUNT || heard[sound])
			continue;
		heard[sound] = true;
		sound_list_play(sounds, &invaders_arcade_sounds[sound],
		                (struct sound_style){sound_pan_at(x, game->width),
		                                     .semitones = pitch_of(game, sound)});
	}
}
