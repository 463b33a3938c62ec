/* The tunes of the later acts. The first has the classic game's. */
#include "view.h"

/* Deep space, in B minor: bells that fall and are echoed, a long rise, and a way back down. */
static const char deep_melody[] =
	"f#5 - - d5 - - b4 - | . . f#5 e5 d5 - e5 - | g5 - - d5 - - b4 - | . . g5 f#5 e5 - d5 - | "
	"e5 - - g5 - - b5 - | a5 g5 e5 - | f#5 - - a5 - - c#6 - | a5 - - . | "

	"b5 - - f#5 - - d5 - | . . b5 a5 f#5 - a5 - | b5 - - g5 - - d5 - | . . d6 c#6 b5 - a5 - | "
	"g5 - - b5 - - e6 - | c#6 - a5 e5 | d5 - - c#5 - - d5 - | b4 - - . | "

	"d5 - e5 f#5 | e5 - - - - - a4 c#5 | e5 - f#5 g5 | f#5 - - - - - b4 d5 | "
	"g5 - a5 b5 | a5 - d6 f#6 | e6 - b5 g5 | c#6 - - . | "

	"b5 . b5 . g5 . d5 . | a5 . a5 . e5 . c#5 . | f#5 . f#5 . d5 . b4 . | d5 - - . | "
	"b4 d5 g5 b5 | g5 - e5 b4 | c#5 - f#5 - | a#4 - c#5 . | ";

static const struct track deep_tracks[] = {
	{INSTRUMENT_BELL, 60, .pan = 10, .notes = deep_melody},
	{INSTRUMENT_FLUTE, 44, .pan = -20, .semitones = -12, .notes = deep_melody},
	{INSTRUMENT_LEAD, 30, .pan = 25, .from = 70, .notes = deep_melody},
	{INSTRUMENT_PAD, 28, .pan = -45, .lowest = "a3", .notes = "xyz | "},
	{INSTRUMENT_PLUCK, 34, .pan = 60, .from = 30, .lowest = "b3",
         .notes = "x . X x . z . y x . X x . Y z y | "},
	{INSTRUMENT_BASS, 58, .below = 45, .lowest = "f#2", .notes = "1 - - - . 1 5 - | "},
	{INSTRUMENT_BASS, 60, .from = 45, .lowest = "f#2", .notes = "1 . 8 1 . 1 8 5 | "},
	{INSTRUMENT_DRUMS, 54, .below = 55, .notes = "K . . . s . . k | . . k . s . . . | "},
	{INSTRUMENT_DRUMS, 66, .from = 55,
         .notes = "K . . k S . . k . . K . S . . s | K . . k S . . k . k K . S . t t | "},
	{INSTRUMENT_DRUMS, 38, .pan = -30, .from = 20, .notes = "h h O - h h H h | "},
};

const struct tune drift_deep_tune = {
	.name = "drift-arcade/deep-music",
	.calm_bpm = 110,
	.frantic_bpm = 142,
	.chords = "Bm Bm G  G  Em Em F#m   F#m "
		  "Bm Bm G  G  Em A  Bm    Bm "
		  "D  A  Em Bm G  D  Em    F# "
		  "G  A  Bm Bm G  Em F#sus F#",
	.tracks = deep_tracks,
	.track_count = ARRAY_LEN(deep_tracks),
};

/* The run for the sun: long notes over racing ones, each line reaching higher than the last. */
static const char sun_melody[] =
	"a4 - d5 - f#5 - - e5 | e5 - - - - - g5 e5 | d5 - - b4 - - g4 - | a4 - - . | "
	"d5 - f#5 - a5 - - g5 | g5 - - - - - c6 g5 | b5 - - g5 - - d5 - | e5 - - . | "

	"f#5 - b5 - d6 - - c#6 | b5 - - - g5 - b5 - | a5 - d6 - f#6 - - e6 | e6 - - - c#6 - a5 - | "
	"b5 d6 g6 d6 | c#6 e6 a6 e6 | f6 - d6 bb5 | g6 - e6 c6 | "

	"d6 - - - - - a5 d6 | c6 - - - - - g5 c6 | b5 - - a5 g5 - d5 - | f#5 - a5 - | "
	"g5 . g5 a5 b5 . e6 . | d6 . d6 c#6 b5 . g5 . | a5 - d6 e6 | c#6 a5 e5 c#5 | ";

static const struct track sun_tracks[] = {
	{INSTRUMENT_LEAD, 50, .notes = sun_melody},
	{INSTRUMENT_BRASS, 38, .pan = -25, .from = 60, .semitones = -12, .notes = sun_melody},
	{INSTRUMENT_PAD, 26, .pan = -45, .lowest = "a3", .notes = "xyz | "},
	{INSTRUMENT_PLUCK, 36, .pan = 55, .lowest = "d4",
         .notes = "x y z X y z X Y z X Y Z Y X z y | "},
	{INSTRUMENT_BASS, 60, .lowest = "g2", .notes = "1 1 1 8 1 1 5 8 | "},
	{INSTRUMENT_DRUMS, 62,
         .notes = "K . S . K . S . | K . S . K k S . | K . S . K . S . | K k S k S s T t | "},
	{INSTRUMENT_DRUMS, 42, .pan = -30, .from = 50,
         .notes = "h h O - h h O - h h O - h h O - | "},
};

const struct tune drift_sun_tune = {
	.name = "drift-arcade/sun-music",
	.calm_bpm = 132,
	.frantic_bpm = 160,
	.chords = "D  C G D D  C G    A "
		  "Bm G D A G  A Bb   C "
		  "D  C G D Em G Asus A",
	.tracks = sun_tracks,
	.track_count = ARRAY_LEN(sun_tracks),
};
