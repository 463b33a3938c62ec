/* The tunes of the later acts. The first act and the bosses have the classic game's. */
#include "view.h"

/* Far from home: a swung Dorian tune that asks and answers, a chorus in F, and a bare stretch. */
static const char voyage_melody[] =
	"a4 - d5 f5 - a5 - - g5 f5 - d5 | b4 - d5 g5 - - - - . . . . | "
	"a4 - d5 f5 - a5 - - c6 a5 - f5 | g5 - - - - d5 b4 - - . . . | "
	"f5 - - - - d5 f5 - g5 bb5 - - | a5 - - - - e5 c5 - e5 a5 - - | "
	"g5 - f5 d5 - bb4 d5 - f5 g5 - - | e5 - - - - c#5 a4 - - . . . | "

	"a4 - d5 f5 - a5 - - g5 f5 - d5 | b4 - d5 g5 - - b5 - - . . . | "
	"d6 - - a5 - f5 - - g5 a5 - c6 | b5 - - - - g5 d5 - - . . . | "
	"bb5 - a5 f5 - d5 f5 - a5 bb5 - - | c6 - bb5 g5 - e5 g5 - bb5 c6 - - | d6 - - a5 | f5 d5 - "
	". | "

	"c6 - a5 f5 | g5 - - - - e5 g5 - a5 g5 - - | f5 - d5 a4 | c5 - - - - a4 c5 - d5 e5 - - | "
	"f5 - bb5 d6 | c6 - - - - a5 f5 - g5 a5 - - | bb5 g5 d5 g5 | a5 - - . | "

	"d5 . . | . . . . . a4 b4 - d5 g5 - . | f5 . . | . . . . . d5 b4 - g4 d5 - . | "
	"bb4 d5 f5 bb5 | c5 e5 g5 c6 | d6 - e6 - | c#6 a5 e5 c#5 | ";

static const struct track voyage_tracks[] = {
	{INSTRUMENT_FLUTE, 62, .notes = voyage_melody},
	{INSTRUMENT_LEAD, 34, .pan = -25, .from = 60, .semitones = -12, .notes = voyage_melody},
	{INSTRUMENT_PAD, 24, .pan = -40, .below = 45, .lowest = "a3", .notes = "xyz | "},
	{INSTRUMENT_BRASS, 26, .pan = -45, .from = 45, .lowest = "a3",
         .notes = ". . . xyz . . . . xyz . . . | "},
	{INSTRUMENT_PLUCK, 34, .pan = 55, .from = 15, .lowest = "d4",
         .notes = "x . z X . z y . z Y . X | "},
	{INSTRUMENT_BASS, 62, .lowest = "f2", .notes = "1 3 5 8 | 8 - 5 3 - 5 1 - - 5 - - | "},
	{INSTRUMENT_DRUMS, 60, .below = 50, .notes = "K . . s . . K . k s . . | "},
	{INSTRUMENT_DRUMS, 66, .from = 50,
         .notes = "K . k S . . K . k S . s | K . k S . k . . k S t t | "},
	{INSTRUMENT_DRUMS, 40, .pan = 30, .notes = "H . h H . h H . h O - h | "},
};

const struct tune invaders_voyage_tune = {
	.name = "invaders-arcade/voyage-music",
	.calm_bpm = 124,
	.frantic_bpm = 156,
	.chords = "Dm G Dm G  Bb Am Gm   A "
		  "Dm G Dm G  Bb C  Dm   Dm "
		  "F  C Dm Am Bb F  Gm   A "
		  "Dm G Dm G  Bb C  Asus A",
	.tracks = voyage_tracks,
	.track_count = ARRAY_LEN(voyage_tracks),
};

/* The last act: a gallop over a falling bass, which turns to the major for its third part. */
static const char siege_melody[] =
	"d5 - - - a5 - - - | g5 - e5 - c5 - e5 g5 | f5 - - - d6 - - - | c#6 - a5 - e5 - . . | "
	"d6 - - c6 a5 - f5 - | g5 - - a5 g5 - e5 - | f5 g5 a5 bb5 d6 - bb5 - | a5 - - . | "

	"g5 . g5 a5 bb5 . g5 . | a5 . f5 . d5 - . . | g5 . g5 a5 bb5 . d6 . | e6 - c#6 a5 | "
	"d6 . d6 c6 bb5 . f5 . | c6 . c6 bb5 g5 . e5 . | e5 a5 d6 e6 | c#6 - - . | "

	"f6 - - - c6 - a5 - | e6 - - - c6 - g5 - | d6 - - e6 f6 - d6 - | c6 - a5 e5 | "
	"f5 bb5 d6 f6 | e6 - g6 e6 | d6 - - - a5 - d6 - | c#6 . c#6 . a5 . e5 . | ";

static const struct track siege_tracks[] = {
	{INSTRUMENT_BRASS, 58, .pan = -10, .semitones = -12, .notes = siege_melody},
	{INSTRUMENT_LEAD, 36, .pan = 20, .from = 40, .notes = siege_melody},
	{INSTRUMENT_PAD, 24, .pan = -50, .lowest = "a3", .notes = "xyz | "},
	{INSTRUMENT_PLUCK, 32, .pan = 60, .lowest = "f4",
         .notes = "x . x y z . z y X . X z y . y z | "},
	{INSTRUMENT_BASS, 58, .lowest = "g2", .notes = "1 . 1 1 1 . 1 1 1 . 1 1 8 . 5 5 | "},
	{INSTRUMENT_DRUMS, 62,
         .notes = "K . k k S . k k K . k k S . . . | K . k k S . k k K . k k S s T t | "},
	{INSTRUMENT_DRUMS, 42, .pan = 30, .from = 65, .notes = "H h O - H h O - | "},
};

const struct tune invaders_siege_tune = {
	.name = "invaders-arcade/siege-music",
	.calm_bpm = 138,
	.frantic_bpm = 168,
	.chords = "Dm C  Bb A  Dm C Bb   A "
		  "Gm Dm Gm A  Bb C Asus A "
		  "F  C  Dm Am Bb C Dm   A",
	.tracks = siege_tracks,
	.track_count = ARRAY_LEN(siege_tracks),
};
