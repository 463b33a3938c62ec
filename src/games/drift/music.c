#include "music.h"

/* A floating theme in threes against the beat, a climb in B minor, and a long glide home. */
static const char melody[] =
	"f#5 - - a5 - - e5 - | e5 - - - - - c#5 d5 | f#5 - - b5 - - a5 - | d5 - - . | "
	"f#5 - - a5 - - d6 - | c#6 - a5 e5 | g5 - - f#5 - - d5 - | b4 - - . | "

	"f#5 - - a5 - - e5 - | e5 - - - - - c#5 d5 | f#5 - - b5 - - a5 - | g5 - - - - - f#5 g5 | "
	"b5 - - g5 - - e5 - | d5 - - g5 - - b5 - | a5 - - e5 | c#5 - - . | "

	". b4 d5 f#5 b5 - a5 f#5 | g5 - - f#5 d5 - - - | . a4 d5 f#5 a5 - g5 f#5 | "
	"e5 - - d5 c#5 - - - | "
	". b4 d5 f#5 b5 - a5 f#5 | b5 - - c#6 d6 - - - | e6 d6 b5 g5 | a5 f#5 - . | "

	"b5 - - - - - a5 g5 | a5 e5 | a5 - - - - - g5 f#5 | f#5 d5 | "
	"g5 - - - - - f#5 e5 | d5 - b4 d5 | e5 | - - - - . . c#5 e5 | ";

static const struct track tracks[] = {
	{INSTRUMENT_FLUTE, 66, .notes = melody},
	{INSTRUMENT_LEAD, 30, .pan = -25, .from = 75, .semitones = -12, .notes = melody},
	{INSTRUMENT_PAD, 26, .pan = -40, .lowest = "a3", .notes = "xyz | "},
	{INSTRUMENT_BELL, 38, .pan = 50, .below = 50, .lowest = "d4",
         .notes = "x z X y z Y X z | x z X y Z Y X z | "},
	{INSTRUMENT_PLUCK, 36, .pan = 55, .from = 50, .lowest = "d4",
         .notes = "x z X x z Y x z X x z Z Y X z y | "},
	{INSTRUMENT_BASS, 58, .below = 30, .lowest = "g2", .notes = "1 - - 1 - - 5 - | "},
	{INSTRUMENT_BASS, 60, .from = 30, .lowest = "g2",
         .notes = "1 - . 1 - . 8 . 1 - . 1 - . 5 . | 1 - . 1 - . 8 . 1 - . 5 - . 8 5 | "},
	{INSTRUMENT_DRUMS, 52, .from = 10, .below = 55,
         .notes = "K . . k . . s . | K . . k . . s . | K . . k . . s . | K . . k . t s t | "},
	{INSTRUMENT_DRUMS, 66, .from = 55,
         .notes = "K . S k K . S . | K . S k K . S k | K . S k K . S . | "
                  "K . . . S . k . K . s . S s T t | "},
	{INSTRUMENT_DRUMS, 34, .pan = -30, .below = 70, .notes = ". h . H . h h H | "},
	{INSTRUMENT_DRUMS, 42, .pan = -30, .from = 70,
         .notes = "h h O - h h O - h h O - h h O h | "},
};

const struct tune drift_tune = {
	.name = "drift/music",
	.calm_bpm = 104,
	.frantic_bpm = 136,
	.chords = "D  A Bm  G  D  A G    G "
		  "D  A Bm  G  Em G Asus A "
		  "Bm G D   A  Bm G Em   F#m "
		  "G  A F#m Bm Em G Asus A",
	.tracks = tracks,
	.track_count = ARRAY_LEN(tracks),
};
