#include "notation.h"

#include <ctype.h>
#include <string.h>

static const char *skip_gap(const char *text)
{
	return text + strspn(text, " |");
}

/* The position of a character in a set, or -1. */
static int index_in(const char *set, int character)
{
	const char *found = character ? strchr(set, character) : NULL;

	return found ? (int)(found - set) : -1;
}

/* A letter of the scale and its accidental, as semitones above C. */
static bool read_pitch_class(const char **text, const char *scale, int *semitones)
{
	static const int above_c[] = {0, 2, 4, 5, 7, 9, 11};
	int degree = index_in(scale, **text);

	if (degree < 0)
		return false;
	*semitones = above_c[degree];
	if (*++*text == '#' || **text == 'b')
		*semitones += *(*text)++ == '#' ? 1 : -1;
	return true;
}

static bool read_note(const char **text, int *pitch)
{
	if (!read_pitch_class(text, "cdefgab", pitch) || !isdigit((unsigned char)**text))
		return false;
	*pitch += 12 * (*(*text)++ - '0' + 1);
	return true;
}

bool notation_read_chord(const char **text, struct chord *chord)
{
	static const struct {
		const char *suffix;
		int third;
	} qualities[] = {{"", 4}, {"m", 3}, {"sus", 5}};
	bool has_root = read_pitch_class(text, "CDEFGAB", &chord->root);
	const char *suffix = *text;
	size_t length = strcspn(suffix, " ");

	*text = skip_gap(suffix + length);
	for (int i = 0; has_root && i < ARRAY_LEN(qualities); i++) {
		if (strlen(qualities[i].suffix) == length &&
		    strncmp(suffix, qualities[i].suffix, length) == 0) {
			*chord = (struct chord){wrap_int(chord->root, 12),
			                        {0, qualities[i].third, 7}};
			return true;
		}
	}
	return false;
}

static bool chord_has(struct chord chord, int pitch)
{
	int interval = wrap_int(pitch - chord.root, 12);

	return interval == 0 || interval == chord.intervals[1] || interval == chord.intervals[2];
}

static bool read_chord_note(const char **text, const char *lowest, struct chord chord, int *pitch)
{
	int degree = index_in("1358", **text);
	int upward = index_in("xyzXYZ", **text);

	if ((degree < 0 && upward < 0) || !lowest || !read_note(&lowest, pitch))
		return false;
	if (degree >= 0)
		*pitch += wrap_int(chord.root - *pitch, 12) + chord.intervals[degree % 3] +
		          12 * (degree / 3);
	while (upward >= 0 && !(chord_has(chord, *pitch) && upward-- == 0))
		++*pitch;
	++*text;
	return true;
}

static struct word read_notes(const char *text, const char *end, const struct track *track,
                              struct chord chord)
{
	struct word word = {.kind = WORD_NOTES};

	while (text < end) {
		int pitch;
		bool known = read_chord_note(&text, track->lowest, chord, &pitch) ||
		             read_note(&text, &pitch);

		if (!known || word.note_count == WORD_MAX_NOTES)
			return (struct word){.kind = WORD_INVALID};
		word.pitches[word.note_count++] = pitch + track->semitones;
	}
	return word;
}

struct word notation_read_word(const char **text, const struct track *track, struct chord chord)
{
	const char *start = *text;
	const char *end = start + strcspn(start, " |");
	int letter = end - start == 1 ? *start : 0;
	int drum = index_in("ksthoKSTHO", letter);

	*text = skip_gap(end);
	if (letter == '-' || letter == '.')
		return (struct word){.kind = letter == '-' ? WORD_HOLD : WORD_REST};
	if (track->instrument != INSTRUMENT_DRUMS)
		return read_notes(start, end, track, chord);
	if (drum < 0)
		return (struct word){.kind = WORD_INVALID};
	return (struct word){
		.kind = WORD_DRUM,
		.drum = (enum drum)(drum % DRUM_COUNT),
		.accented = drum >= DRUM_COUNT,
	};
}

int notation_count_words(const char *text)
{
	int count = 0;

	for (; *text && *text != '|'; count++) {
		text += strcspn(text, " |");
		text += strspn(text, " ");
	}
	return count;
}
