#include "sounds.h"

#include "artwork.h"

enum pitch_hz {
	A2 = 110,
	C3 = 131,
	E3 = 165,
	F3 = 175,
	G3 = 196,
	A3 = 220,
	C4 = 262,
	G4 = 392,
	A4 = 440,
	B4 = 494,
	C5 = 523,
	D5 = 587,
	E5 = 659,
	F5 = 698,
	G5 = 784,
	A5 = 880,
	C6 = 1047,
	D6 = 1175,
	E6 = 1319,
	G6 = 1568,
};

/* A note that is struck and half dies away, and one that rings out to nothing. */
#define NOTE(wave, ms, hz)                                                                         \
	{                                                                                          \
		wave, ms, hz, hz, 55, 30                                                           \
	}
#define LAST(wave, ms, hz)                                                                         \
	{                                                                                          \
		wave, ms, hz, hz, 55, 0                                                            \
	}
#define LEAD(ms, hz) NOTE(WAVE_PULSE, ms, hz)
#define BASS(ms, hz) NOTE(WAVE_TRIANGLE, ms, hz)

const struct sound sound_coin = {.name = "cabinet/coin",
                                 TONES(LEAD(40, G5), LEAD(40, D6), LAST(WAVE_PULSE, 260, G6))};
const struct sound sound_refuse = {.name = "cabinet/refuse",
                                   TONES(NOTE(WAVE_SAW, 70, C4), LAST(WAVE_SAW, 130, A3))};
const struct sound sound_move = {.name = "cabinet/move", TONES({WAVE_SQUARE, 30, A5, A5, 30, 5})};
const struct sound sound_accept = {.name = "cabinet/accept",
                                   TONES(LEAD(45, E5), LAST(WAVE_PULSE, 110, C6))};
const struct sound sound_back = {.name = "cabinet/back",
                                 TONES(LEAD(45, E5), LAST(WAVE_PULSE, 90, A4))};
const struct sound sound_hurry = {.name = "cabinet/hurry", TONES(LAST(WAVE_TRIANGLE, 70, E6))};
const struct sound sound_ready = {.name = "cabinet/ready",
                                  TONES(LEAD(110, G4), LEAD(110, G4), LAST(WAVE_PULSE, 300, D5))};

static const struct sound start_bass = {TONES(BASS(140, C3), BASS(140, G3), BASS(320, C4))};
const struct sound sound_start = {
	.name = "cabinet/start",
	TONES(LEAD(70, G4), LEAD(70, C5), LEAD(70, D5), LEAD(70, G5), LAST(WAVE_PULSE, 340, C6)),
	.with = &start_bass,
};

static const struct sound game_over_bass = {
	TONES(BASS(440, F3), BASS(440, E3), LAST(WAVE_TRIANGLE, 900, A2))};
const struct sound sound_game_over = {
	.name = "cabinet/game-over",
	TONES(LEAD(220, D5), LEAD(220, A4), LEAD(220, C5), LEAD(220, B4),
              LAST(WAVE_PULSE, 900, A4)),
	.with = &game_over_bass,
};

static const struct sound top_ten_bass = {
	TONES(BASS(300, C3), BASS(300, F3), BASS(300, G3), LAST(WAVE_TRIANGLE, 600, C4))};
const struct sound sound_top_ten = {
	.name = "cabinet/top-ten",
	TONES(LEAD(100, E5), LEAD(100, G5), LEAD(100, C5), LEAD(100, F5), LEAD(100, A5),
              LEAD(100, D5), LEAD(200, G5), LEAD(100, D6), LAST(WAVE_PULSE, 600, E6)),
	.with = &top_ten_bass,
};

const struct sound sound_test_tone = {.name = "cabinet/test-tone",
                                      TONES({WAVE_TRIANGLE, 1000, A4, A4, 70, 70})};
const struct sound sound_test_sweep = {
	.name = "cabinet/test-sweep",
	TONES({WAVE_TRIANGLE, 700, 60, 600, 70, 70}, {WAVE_TRIANGLE, 900, 600, 8000, 70, 40})};

const struct sound *const cabinet_sounds[] = {
	&sound_coin,      &sound_refuse,     &sound_move,  &sound_accept,    &sound_back,
	&sound_hurry,     &sound_ready,      &sound_start, &sound_game_over, &sound_top_ten,
	&sound_test_tone, &sound_test_sweep, NULL,
};

const struct tune *const cabinet_tunes[] = {&title_tune, &table_tune, NULL};
