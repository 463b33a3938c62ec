/* The tunes that both games share. */
#include "view.h"

/* Only its start is usually heard, so it has no lead-in. */
static const char fever_melody[] =
	"d6 a5 d6 f#6 . d6 f#6 a6 | e6 c6 e6 g6 . e6 c6 g5 | d6 b5 d6 g6 . d6 b5 g5 | "
	"a5 c#6 e6 a6 - g6 e6 c#6 | f#6 . f#6 e6 d6 . a5 d6 | e6 . e6 d6 c6 . g5 c6 | "
	"d6 . d6 c6 b5 . g5 b5 | c#6 e6 a6 - . a5 b5 c#6 | ";

static const struct track fever_tracks[] = {
	{INSTRUMENT_LEAD, 44, .semitones = -12, .notes = fever_melody},
	{INSTRUMENT_BELL, 30, .pan = 45, .notes = fever_melody},
	{INSTRUMENT_BRASS, 26, .pan = -50, .lowest = "a3", .notes = ". xyz . xyz . xyz . xyz | "},
	{INSTRUMENT_BASS, 58, .lowest = "g2", .notes = "1 8 1 8 1 8 5 8 | "},
	{INSTRUMENT_DRUMS, 60, .notes = "K . S . K . S k | K . S . K k S S | "},
	{INSTRUMENT_DRUMS, 42, .pan = -30, .notes = "h h O - h h O - h h O - h h O - | "},
};

const struct tune campaign_fever_tune = {
	.name = "arcade/fever-music",
	.calm_bpm = 184,
	.frantic_bpm = 184,
	.chords = "D C G A D C G A "
		  "D C G A D C G A "
		  "D C G A D C G A",
	.tracks = fever_tracks,
	.track_count = ARRAY_LEN(fever_tracks),
};

/* A fanfare that climbs by whole tones to the home key, and a song after it. */
static const char ending_melody[] =
	"d5 . d5 f5 - . bb5 - - - . . | e5 . e5 g5 - . c6 - - - . . | d6 - - - - - a5 d6 | "
	"f#6 - e6 d6 | b5 - - d6 - - b5 - | a5 - - f#5 - - d5 - | g5 b5 e6 d6 | c#6 - - . | "

	"d6 - - c#6 b5 - f#5 - | g5 - - a5 b5 - d6 - | a5 - - g5 f#5 - d5 - | e5 - a5 - | "
	"bb5 - f5 bb5 | c6 - g5 e6 | d6 | - - - . | ";

static const struct track ending_tracks[] = {
	{INSTRUMENT_BRASS, 58, .pan = -10, .semitones = -12, .notes = ending_melody},
	{INSTRUMENT_FLUTE, 46, .pan = 20, .notes = ending_melody},
	{INSTRUMENT_PAD, 28, .pan = -45, .lowest = "a3", .notes = "xyz | "},
	{INSTRUMENT_BELL, 30, .pan = 55, .lowest = "d4", .notes = "x y z X Y Z X z y z X Y | "},
	{INSTRUMENT_BASS, 58, .lowest = "g2", .notes = "1 - 5 8 | "},
	{INSTRUMENT_DRUMS, 54, .notes = "K . . S . . K . k S s s | K . . S . . K . . T t t | "},
};

const struct tune campaign_ending_tune = {
	.name = "arcade/ending-music",
	.calm_bpm = 120,
	.frantic_bpm = 120,
	.chords = "Bb C D D G  D Em A "
		  "Bm G D A Bb C D  D",
	.tracks = ending_tracks,
	.track_count = ARRAY_LEN(ending_tracks),
};
