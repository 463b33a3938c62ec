#include "music.h"

/* A marching theme and its answer, a broad middle, and a sparse stretch to rest the ear. */
static const char melody[] =
	"d5 - - a4 d5 e5 f5 - | e5 d5 - a4 - - . . | d5 - - bb4 d5 e5 f5 - | g5 - f5 e5 - c5 - . | "
	"d5 - - a4 d5 e5 f5 - | a5 - - g5 f5 - d5 - | g5 - - f5 d5 - bb4 - | c#5 - e5 - a4 - - . | "

	"d5 - - a4 d5 e5 f5 - | e5 d5 - a4 - - . . | d5 - - bb4 d5 e5 f5 - | g5 - f5 e5 - g5 - . | "
	"bb5 - - a5 g5 - d5 - | f5 - - e5 d5 - bb4 - | a4 c#5 e5 g5 | f5 e5 d5 - - - . . | "

	"a5 - - - - - g5 f5 | g5 - - - c5 - e5 g5 | bb5 - - - - - a5 g5 | a5 - - - d5 - f5 a5 | "
	"d6 - c6 bb5 | a5 - - c6 - - f5 - | g5 a5 bb5 g5 | e5 - - . | "

	". f4 bb4 d5 f5 - . . | . g4 c5 e5 g5 - . . | a5 - . a5 . g5 f5 e5 | d5 . | "
	". bb4 d5 f5 bb5 - . . | . c5 e5 g5 c6 - . . | a5 - - e5 - - d5 - | c#5 - e5 a4 | ";

static const struct track tracks[] = {
	{INSTRUMENT_LEAD, 52, .notes = melody},
	{INSTRUMENT_BRASS, 36, .pan = -25, .from = 80, .semitones = -12, .notes = melody},
	{INSTRUMENT_PAD, 26, .pan = -35, .below = 55, .lowest = "a3", .notes = "xyz | "},
	{INSTRUMENT_BRASS, 24, .pan = -45, .from = 55, .lowest = "a3",
         .notes = "xyz . . xyz . . xyz . | . xyz . xyz . . xyz . | "},
	{INSTRUMENT_PLUCK, 34, .pan = 55, .from = 20, .lowest = "d4",
         .notes = "x y z X z y x y z X Y X z y z y | "},
	{INSTRUMENT_BASS, 62, .below = 40, .lowest = "f2",
         .notes = "1 - . 1 5 - . . | 1 - . 1 8 . 5 . | "},
	{INSTRUMENT_BASS, 62, .from = 40, .lowest = "f2",
         .notes = "1 1 8 1 1 8 1 5 | 1 1 8 1 1 8 5 8 | "},
	{INSTRUMENT_DRUMS, 62, .below = 40,
         .notes = "K . s . | K . . k s . . . | K . s . | K . . k s . s s | "},
	{INSTRUMENT_DRUMS, 64, .from = 40,
         .notes = "K . S . K k S . | K . S k . k S . | K . S . K k S . | "
                  "K . . . S . k . K . S s T t T t | "},
	{INSTRUMENT_DRUMS, 40, .pan = 30, .below = 65, .notes = "h H h H h H h H | "},
	{INSTRUMENT_DRUMS, 44, .pan = 30, .from = 65,
         .notes = "H h o - H h o - H h o - H h H h | "},
};

const struct tune invaders_tune = {
	.name = "invaders/music",
	.calm_bpm = 116,
	.frantic_bpm = 152,
	.chords = "Dm Dm Bb C  Dm Dm Gm A "
		  "Dm Dm Bb C  Gm Bb A  Dm "
		  "F  C  Gm Dm Bb F  Gm A "
		  "Bb C  Dm Dm Bb C  Asus A",
	.tracks = tracks,
	.track_count = ARRAY_LEN(tracks),
};

/* The menace is the Phrygian step from D up to E flat. */
static const char boss_melody[] =
	"d5 . d5 . a5 - g#5 a5 | bb5 - - g5 - - eb5 - | d5 . d5 . a5 - g#5 a5 | g5 eb5 bb4 . | "
	"f5 . f5 . d6 - c#6 d6 | eb6 - - bb5 - - g5 - | c6 g5 eb5 c5 | c#5 - e5 - a5 - - . | "

	"d5 . d5 . a5 - g#5 a5 | bb5 - - g5 - - eb5 - | d5 . d5 . a5 - g#5 a5 | g5 eb5 bb4 . | "
	"f5 . f5 . d6 - c#6 d6 | eb6 - - bb5 - - g5 - | f5 bb5 d6 bb5 | a5 e5 c#5 a4 | "

	"g4 - - bb4 - - d5 - | f5 - e5 d5 | eb5 - - g5 - - bb5 - | d6 - c6 bb5 | "
	"c6 - - g5 - - eb5 - | d5 - - g5 - - bb5 - | a5 g#5 a5 bb5 a5 g5 f5 e5 | "
	"a5 . a5 . a4 - - . | ";

static const struct track boss_tracks[] = {
	{INSTRUMENT_BRASS, 60, .pan = -10, .semitones = -12, .notes = boss_melody},
	{INSTRUMENT_LEAD, 36, .pan = 20, .from = 35, .notes = boss_melody},
	{INSTRUMENT_BRASS, 24, .pan = -50, .lowest = "g3",
         .notes = "xyz . . xyz . . xyz . | xyz - . . . xyz xyz . | "},
	{INSTRUMENT_PLUCK, 32, .pan = 60, .from = 60, .lowest = "a4",
         .notes = "X z x X z x X z x X z x Y X z y | "},
	{INSTRUMENT_BASS, 56, .lowest = "g2", .notes = "1 . 1 1 1 . 1 1 8 . 1 1 5 . 1 1 | "},
	{INSTRUMENT_DRUMS, 62,
         .notes = "K . k k S . . k K . k . S . . . | K . k k S . . k K . k . S . s s | "
                  "K . k k S . . k K . k . S . . . | K . S s T . T t T . t t S s S S | "},
	{INSTRUMENT_DRUMS, 42, .pan = 30, .below = 75, .notes = "H h H h H h H o | "},
	{INSTRUMENT_DRUMS, 46, .pan = 30, .from = 75,
         .notes = "H h h h O - h h H h h h O - h h | "},
};

const struct tune invaders_boss_tune = {
	.name = "invaders/boss-music",
	.calm_bpm = 144,
	.frantic_bpm = 172,
	.chords = "Dm Eb Dm Eb Dm Eb Cm A "
		  "Dm Eb Dm Eb Dm Eb Bb A "
		  "Gm Dm Eb Bb Cm Gm A  A",
	.tracks = boss_tracks,
	.track_count = ARRAY_LEN(boss_tracks),
};
