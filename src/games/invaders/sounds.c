/* The sounds of Invaders. */
#include "view.h"

static const struct sound shot_hiss = {TONES({WAVE_NOISE, 70, 9000, 4000, 16, 0})};
static const struct sound kill_crunch = {TONES({WAVE_NOISE, 170, 5200, 900, 42, 0})};
static const struct sound saucer_crunch = {TONES({WAVE_NOISE, 420, 4200, 400, 50, 0})};
static const struct sound ship_groan = {TONES({WAVE_SAW, 900, 440, 70, 45, 0})};
static const struct sound landing_rumble = {TONES({WAVE_NOISE, 1600, 3600, 500, 70, 0})};

static const struct sound jingle_bass = {TONES({WAVE_TRIANGLE, 270, 233, 233, 55, 40},
                                               {WAVE_TRIANGLE, 180, 262, 262, 55, 40},
                                               {WAVE_TRIANGLE, 450, 349, 349, 55, 0})};

/* The jingles are in F major, to go with the D minor of the music. */
const struct sound invaders_sounds[SOUND_COUNT] = {
	[EVENT_SHOT_FIRED] = {.name = "invaders/shot-fired",
                              TONES({WAVE_PULSE, 140, 1700, 320, 34, 0}),
                              .with = &shot_hiss},
	[EVENT_SHOT_MISSED] = {.name = "invaders/shot-missed",
                               TONES({WAVE_NOISE, 40, 7000, 5000, 9, 0})},
	[EVENT_BOMB_DROPPED] = {.name = "invaders/bomb-dropped",
                                TONES({WAVE_TRIANGLE, 130, 880, 440, 24, 0})},
	[EVENT_BOMB_LANDED] = {.name = "invaders/bomb-landed",
                               TONES({WAVE_NOISE, 90, 2200, 900, 22, 0})},
	[EVENT_BOMB_DEFLECTED] = {.name = "invaders/bomb-deflected",
                                  TONES({WAVE_TRIANGLE, 150, 2100, 2600, 45, 0})},
	[EVENT_SHIELD_HIT] = {.name = "invaders/shield-hit",
                              TONES({WAVE_NOISE, 80, 2600, 900, 34, 0})},
	[EVENT_SHIELD_CRUSHED] = {.name = "invaders/shield-crushed",
                                  TONES({WAVE_NOISE, 60, 2400, 1600, 18, 0})},
	[EVENT_INVADER_KILLED] = {.name = "invaders/invader-killed",
                                  TONES({WAVE_SQUARE, 30, 500, 900, 30, 30},
                                        {WAVE_SQUARE, 110, 900, 140, 30, 0}),
                                  .with = &kill_crunch},
	[EVENT_SAUCER_KILLED] = {.name = "invaders/saucer-killed",
                                 TONES({WAVE_PULSE, 90, 1568, 784, 42, 36},
                                       {WAVE_PULSE, 90, 1760, 880, 42, 36},
                                       {WAVE_PULSE, 90, 2093, 1047, 42, 36},
                                       {WAVE_PULSE, 280, 2349, 2349, 40, 0}),
                                 .with = &saucer_crunch},
	[EVENT_SHIP_KILLED] = {.name = "invaders/ship-killed",
                               TONES({WAVE_NOISE, 160, 6000, 2200, 80, 55},
                                     {WAVE_NOISE, 1100, 3600, 400, 70, 0}),
                               .with = &ship_groan},
	[EVENT_SHIP_RETURNED] = {.name = "invaders/ship-returned",
                                 TONES({WAVE_TRIANGLE, 220, 220, 880, 25, 50},
                                       {WAVE_TRIANGLE, 140, 1175, 1175, 50, 0})},
	[EVENT_EXTRA_LIFE] =
		{.name = "invaders/extra-life",
                 TONES({WAVE_PULSE, 80, 1047, 1047, 45, 30}, {WAVE_PULSE, 80, 1397, 1397, 45, 30},
                       {WAVE_PULSE, 80, 1760, 1760, 45, 30}, {WAVE_PULSE, 80, 1397, 1397, 45, 30},
                       {WAVE_PULSE, 80, 1760, 1760, 45, 30}, {WAVE_PULSE, 360, 2093, 2093, 45, 0})},
	[EVENT_WAVE_CLEARED] = {.name = "invaders/wave-cleared",
                                TONES({WAVE_SQUARE, 90, 466, 466, 34, 24},
                                      {WAVE_SQUARE, 90, 587, 587, 34, 24},
                                      {WAVE_SQUARE, 90, 698, 698, 34, 24},
                                      {WAVE_SQUARE, 90, 784, 784, 34, 24},
                                      {WAVE_SQUARE, 90, 1047, 1047, 34, 24},
                                      {WAVE_SQUARE, 450, 1397, 1397, 36, 0}),
                                .with = &jingle_bass},
	[EVENT_SWARM_LANDED] = {.name = "invaders/swarm-landed",
                                TONES({WAVE_SAW, 300, 440, 415, 55, 45},
                                      {WAVE_SAW, 300, 349, 330, 55, 45},
                                      {WAVE_SAW, 1000, 294, 98, 55, 0}),
                                .with = &landing_rumble},

	/* Down the scale from D, high enough for a small speaker, and each dropping like a step. */
	[SOUND_MARCH] = {.name = "invaders/march-1", TONES({WAVE_PULSE, 90, 311, 277, 42, 4})},
	{.name = "invaders/march-2", TONES({WAVE_PULSE, 90, 277, 247, 42, 4})},
	{.name = "invaders/march-3", TONES({WAVE_PULSE, 90, 247, 220, 42, 4})},
	{.name = "invaders/march-4", TONES({WAVE_PULSE, 90, 233, 208, 42, 4})},

	[SOUND_SAUCER] = {.name = "invaders/saucer",
                          TONES({WAVE_TRIANGLE, 100, 620, 1040, 30, 30},
                                {WAVE_TRIANGLE, 100, 1040, 620, 30, 30})},
};
