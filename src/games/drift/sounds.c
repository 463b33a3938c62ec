/* Drift's sounds: one for every event. */
#include "view.h"

static const struct sound level_bass = {
	TONES({WAVE_TRIANGLE, 270, 294, 294, 55, 45}, {WAVE_TRIANGLE, 400, 220, 220, 55, 0}),
};
static const struct sound shatter_rumble = {TONES({WAVE_TRIANGLE, 600, 330, 70, 80, 0})};
static const struct sound touch_crack = {TONES({WAVE_NOISE, 110, 9000, 2500, 70, 0})};
static const struct sound fanfare_bass = {
	TONES({WAVE_TRIANGLE, 240, 196, 196, 60, 50}, {WAVE_TRIANGLE, 160, 220, 220, 60, 50},
              {WAVE_TRIANGLE, 380, 294, 294, 60, 0}),
};

/* The jingles are in D major, like the music. */
const struct sound drift_sounds[DRIFT_EVENT_COUNT] = {
	[DRIFT_EVENT_LEVEL] = {.name = "drift/level",
                               TONES({WAVE_PULSE, 90, 294, 294, 40, 25},
                                     {WAVE_PULSE, 90, 440, 440, 40, 25},
                                     {WAVE_PULSE, 90, 659, 659, 40, 25},
                                     {WAVE_PULSE, 400, 740, 740, 40, 0}),
                               .with = &level_bass},
	[DRIFT_EVENT_BEAT] = {.name = "drift/beat", TONES({WAVE_SQUARE, 110, 440, 440, 40, 10})},
	[DRIFT_EVENT_GO] = {.name = "drift/go", TONES({WAVE_SQUARE, 300, 880, 880, 45, 0})},
	[DRIFT_EVENT_BRAKE] = {.name = "drift/brake", TONES({WAVE_NOISE, 200, 5000, 900, 28, 0})},
	[DRIFT_EVENT_BRAKE_SPENT] = {.name = "drift/brake-spent",
                                     TONES({WAVE_SAW, 60, 330, 277, 40, 10},
                                           {WAVE_SAW, 110, 247, 185, 40, 0})},
	[DRIFT_EVENT_STAR] = {.name = "drift/star",
                              TONES({WAVE_PULSE, 45, 880, 880, 45, 40},
                                    {WAVE_PULSE, 45, 1175, 1175, 45, 40},
                                    {WAVE_PULSE, 160, 1480, 1480, 45, 0})},
	[DRIFT_EVENT_SHELTERED_STAR] = {.name = "drift/sheltered-star",
                                        TONES({WAVE_PULSE, 45, 880, 880, 50, 40},
                                              {WAVE_PULSE, 45, 1175, 1175, 50, 40},
                                              {WAVE_PULSE, 45, 1480, 1480, 50, 40},
                                              {WAVE_PULSE, 45, 1760, 1760, 50, 40},
                                              {WAVE_PULSE, 280, 2349, 2349, 45, 0})},
	[DRIFT_EVENT_GRAZE] = {.name = "drift/graze",
                               TONES({WAVE_NOISE, 20, 12000, 12000, 35, 20},
                                     {WAVE_SAW, 50, 2200, 3200, 25, 0})},
	[DRIFT_EVENT_MULTIPLIER_UP] = {.name = "drift/multiplier-up",
                                       TONES({WAVE_SQUARE, 80, 587, 880, 35, 35},
                                             {WAVE_SQUARE, 130, 880, 1760, 35, 0})},
	[DRIFT_EVENT_MULTIPLIER_DOWN] = {.name = "drift/multiplier-down",
                                         TONES({WAVE_TRIANGLE, 180, 587, 294, 40, 0})},
	[DRIFT_EVENT_HURRY] = {.name = "drift/hurry",
                               TONES({WAVE_SQUARE, 70, 988, 988, 40, 35},
                                     {WAVE_SQUARE, 40, 988, 988, 0, 0},
                                     {WAVE_SQUARE, 70, 988, 988, 40, 10})},
	[DRIFT_EVENT_TOUCH] = {.name = "drift/touch",
                               TONES({WAVE_TRIANGLE, 700, 1865, 1760, 60, 0}),
                               .with = &touch_crack},
	[DRIFT_EVENT_TIME_UP] = {.name = "drift/time-up",
                                 TONES({WAVE_SAW, 200, 370, 370, 50, 40},
                                       {WAVE_SAW, 200, 311, 311, 50, 40},
                                       {WAVE_SAW, 500, 262, 196, 50, 0})},
	[DRIFT_EVENT_SHATTER] = {.name = "drift/shatter",
                                 TONES({WAVE_NOISE, 700, 7000, 300, 75, 0}),
                                 .with = &shatter_rumble},
	[DRIFT_EVENT_ALL_STARS] = {.name = "drift/all-stars",
                                   TONES({WAVE_SQUARE, 80, 784, 784, 40, 25},
                                         {WAVE_SQUARE, 80, 988, 988, 40, 25},
                                         {WAVE_SQUARE, 80, 1175, 1175, 40, 25},
                                         {WAVE_SQUARE, 80, 880, 880, 40, 25},
                                         {WAVE_SQUARE, 80, 1109, 1109, 40, 25},
                                         {WAVE_SQUARE, 380, 1175, 1175, 45, 0}),
                                   .with = &fanfare_bass},
	[DRIFT_EVENT_TALLY] = {.name = "drift/tally", TONES({WAVE_PULSE, 25, 1760, 1760, 28, 5})},
};
