/* The tunes of the title and of the tables. */
#include "sounds.h"

/* A fanfare in A minor that opens out into C major. */
static const char title_melody[] =
	"e4 a4 e5 - - - d5 c5 | f4 c5 f5 - - - e5 c5 | d5 b4 g5 - - - f5 g5 | a5 - - - e5 - - . | "
	"e4 a4 e5 - - - d5 c5 | f4 c5 f5 - - - e5 c5 | d5 - g5 - b5 - a5 g5 | g#5 - - - e5 - - . | "

	"a5 - - g5 a5 - c6 - | b5 - - a5 g5 - d5 - | e5 - - f5 g5 - c6 - | c6 b5 a5 e5 | "
	"f5 - - e5 d5 - a5 - | a5 - - g5 f5 - c5 - | b4 - e5 a5 | g#5 - - - b5 - - . | "

	"c6 - . c6 - . a5 c6 | d6 - . b5 - . g5 a5 | b5 - . b5 - . g5 b5 | c6 - . a5 - . e5 g5 | "
	"a5 - - f5 - - c5 - | d5 - - g5 - - b5 - | c6 - g5 e5 | b4 - e5 - g#5 - - . | ";

static const struct track title_tracks[] = {
	{INSTRUMENT_LEAD, 52, .pan = 10, .notes = title_melody},
	{INSTRUMENT_BRASS, 34, .pan = -25, .semitones = -12, .notes = title_melody},
	{INSTRUMENT_PAD, 24, .pan = -45, .lowest = "g3", .notes = "xyz | "},
	{INSTRUMENT_PLUCK, 32, .pan = 55, .lowest = "e4",
         .notes = "x y z X Y X z y x y z X Y Z Y X | "},
	{INSTRUMENT_BASS, 62, .lowest = "f2", .notes = "1 . 1 1 8 . 1 1 1 . 1 1 8 . 5 . | "},
	{INSTRUMENT_DRUMS, 68,
         .notes = "K . S . K k S . | K . S . K k S k | K . S . K k S . | "
                  "K . . . S . . k K . S s T T t t | "},
	{INSTRUMENT_DRUMS, 40, .pan = 30, .notes = "h H h H h H h o | "},
};

const struct tune title_tune = {
	.name = "cabinet/title-music",
	.calm_bpm = 132,
	.frantic_bpm = 132,
	.chords = "Am F G  Am Am F G    E "
		  "F  G C  Am Dm F Esus E "
		  "F  G Em Am F  G C    E",
	.tracks = title_tracks,
	.track_count = ARRAY_LEN(title_tracks),
};

/* A lap of honour in C major, with a swing. */
static const char table_melody[] = "e5 - g5 c6 - - g5 - e5 - - . | e5 - a5 c6 - - a5 - e5 - - . | "
				   "f5 - a5 c6 - d6 c6 - - a5 - - | b5 - a5 g5 - - - - - . . . | "
				   "e5 - g5 c6 - - g5 - e5 - - . | e5 - a5 c6 - - a5 - e5 - - . | "
				   "f5 - e5 d5 - f5 a5 - - f5 - - | g5 - - d5 - - - - - . . g5 | "

				   "a5 - - a5 - g5 a5 - c6 - - . | b5 - - b5 - a5 b5 - d6 - - . | "
				   "e6 - - b5 - - g5 - b5 - - . | c6 - b5 a5 - - e5 - - - - . | "
				   "f5 - a5 d6 - - a5 - f5 - - . | g5 - b5 d6 - - b5 - g5 - - . | "
				   "c6 - - g5 - e5 c5 - - - - - | . . . d5 - e5 g5 - - d5 - - | ";

static const struct track table_tracks[] = {
	{INSTRUMENT_BELL, 80, .pan = 15, .notes = table_melody},
	{INSTRUMENT_FLUTE, 40, .pan = -20, .semitones = -12, .notes = table_melody},
	{INSTRUMENT_PLUCK, 46, .pan = -50, .lowest = "g3",
         .notes = ". . . xyz - . . . . xyz - . | . . . xyz - . . . xyz - - . | "},
	{INSTRUMENT_BASS, 58, .lowest = "f2", .notes = "1 3 5 3 | 1 - - 5 - - 8 - - 5 - 3 | "},
	{INSTRUMENT_DRUMS, 50, .notes = "K s K s | K . . s . k K . . s . s | "},
	{INSTRUMENT_DRUMS, 38, .pan = 35, .notes = "H . . H . h H . . H . h | "},
};

const struct tune table_tune = {
	.name = "cabinet/table-music",
	.calm_bpm = 112,
	.frantic_bpm = 112,
	.chords = "C Am F  G  C  Am Dm G "
		  "F G  Em Am Dm G  C  G",
	.tracks = table_tracks,
	.track_count = ARRAY_LEN(table_tracks),
};
