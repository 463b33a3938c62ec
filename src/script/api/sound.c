/* Sounds and tunes, from files or written out for the synthesiser. */
#include <ctype.h>
#include <string.h>

#include "api.h"
#include "base/words.h"
#include "mixer/notation.h"
#include "script/files.h"
#include "theme/catalogue.h"

#define DESCRIPTION 2 /* the argument */
#define MOST_WORDS_IN_BAR 48

/* The path of the file, for as long as the script lasts. NULL if it is missing. */
static const char *find_file(lua_State *L, const char *name)
{
	struct script *script = instance_of(L)->script;
	const char *extension = strrchr(name, '.');
	bool has_extension = extension && text_find(extension, sound_extensions) >= 0;
	struct path path = files_find(
		script, name, has_extension ? (const char *[]){"", NULL} : sound_extensions);
	struct error error;

	if (*path.text)
		return script_keep_text(script, path.text);
	if (script->origin != ORIGIN_BUNDLE) {
		files_blame_missing(script, TEXT_OF("%s%s", name, has_extension ? "" : ".wav"),
		                    &error);
		api_note_fault(L, error.text);
	}
	return NULL;
}

/* These two read an element of the table on top of the stack. */

static int choice_at(lua_State *L, int position, const char *const *choices)
{
	struct error error;
	int choice;

	if (!text_choose(lua_rawgeti(L, -1, position) == LUA_TSTRING ? lua_tostring(L, -1) : "",
	                 choices, &choice, &error))
		sandbox_raise(L, "%s", error.text);
	lua_pop(L, 1);
	return choice;
}

static int number_at(lua_State *L, int position, const char *what, int low, int high)
{
	lua_rawgeti(L, -1, position);

	double number = lua_isnumber(L, -1) ? lua_tonumber(L, -1) : low - 1;

	if (!(number >= low && number <= high))
		sandbox_raise(L, "%s must be a number from %d to %d", what, low, high);
	lua_pop(L, 1);
	return (int)number;
}

/* How many tables the description lists. */
static int count_parts(lua_State *L, int most, const char *example)
{
	luaL_checktype(L, DESCRIPTION, LUA_TTABLE);

	lua_Unsigned count = lua_rawlen(L, DESCRIPTION);
	bool is_valid = count >= 1 && count <= (lua_Unsigned)most;

	for (int i = 1; is_valid && i <= (int)count; i++, lua_pop(L, 1))
		is_valid = lua_rawgeti(L, DESCRIPTION, i) == LUA_TTABLE;
	if (!is_valid)
		sandbox_raise(L, "expected a list of 1 to %d such as {%s}", most, example);
	return (int)count;
}

static void read_tones(lua_State *L, struct script_sound *own)
{
	static const char *const waves[] = {"square", "pulse", "triangle", "saw", "noise", NULL};
	int count = count_parts(L, MAX_TONES, "{\"saw\", 90, 1400, 300, 60, 0}");

	for (int i = 0; i < count; i++, lua_pop(L, 1)) {
		struct tone *tone = &own->tones[i];

		lua_rawgeti(L, DESCRIPTION, i + 1);
		tone->wave = (enum waveform)choice_at(L, 1, waves);
		tone->ms = (uint16_t)number_at(L, 2, "a tone's length in ms", 1, 5000);
		tone->from_hz = (uint16_t)number_at(L, 3, "a tone's first pitch", 0, 20000);
		tone->to_hz = (uint16_t)number_at(L, 4, "a tone's last pitch", 0, 20000);
		tone->from_loudness = (uint8_t)number_at(L, 5, "a tone's first loudness", 0, 100);
		tone->to_loudness = (uint8_t)number_at(L, 6, "a tone's last loudness", 0, 100);
	}
	own->sound = (struct sound){own->tones, .tone_count = count};
}

static int load_sound(lua_State *L)
{
	struct script *script = instance_of(L)->script;
	struct api_name name = api_file_name(L, 1, "");
	struct script_sound *own = script->sounds;

	while (own < script->sounds + script->sound_count && strcmp(own->name, name.text) != 0)
		own++;
	if (own == script->sounds + script->sound_count) {
		api_check_loading(L, name.text);
		if (script->sound_count == MAX_SOUNDS)
			sandbox_raise(L, "a game may have at most %d sounds", MAX_SOUNDS);
		script->sound_count++;
		text_copy(own->name, sizeof(own->name), name.text);
		if (lua_isnoneornil(L, DESCRIPTION))
			own->sound.name = find_file(L, name.text);
		else
			read_tones(L, own);
	}
	api_push(L, &own->sound, &sound_type);
	return 1;
}

/* Pops the text, and keeps it as the sequencer wants it: with plain spaces, and none in front. */
static const char *take_notation(lua_State *L, const char *what)
{
	char *text = lua_type(L, -1) == LUA_TSTRING
	                     ? script_keep_text(instance_of(L)->script, lua_tostring(L, -1))
	                     : NULL;

	for (char *at = text; at && *at; at++)
		*at = isspace((unsigned char)*at) ? ' ' : *at;
	if (!text || !text[strspn(text, " |")])
		sandbox_raise(L, "a tune needs %s, as text", what);
	lua_pop(L, 1);
	return text + strspn(text, " |");
}

static void check_notes(lua_State *L, const struct track *track)
{
	for (const char *next = track->notes; *next;) {
		const char *word = next;

		sandbox_charge(L, 4);
		if (notation_count_words(word) > MOST_WORDS_IN_BAR)
			sandbox_raise(L, "a bar has over %d notes; end each with |",
			              MOST_WORDS_IN_BAR);
		if (notation_read_word(&next, track, (struct chord){0, {0, 4, 7}}).kind ==
		    WORD_INVALID)
			sandbox_raise(L, "\"%.*s\" is no note for this track",
			              (int)strcspn(word, " |"), word);
	}
}

static void read_track(lua_State *L, struct track *track)
{
	static const char *const instruments[] = {"lead", "flute", "brass", "bell", "pluck",
	                                          "pad",  "bass",  "drums", NULL};

	track->instrument = (enum instrument)choice_at(L, 1, instruments);
	track->loudness = number_at(L, 2, "a track's loudness", 0, 100);
	lua_rawgeti(L, -1, 3);
	track->notes = take_notation(L, "each track's notes");
	track->pan = api_field_int(L, -1, "pan", -100, 100, 0);
	track->from = api_field_int(L, -1, "from", 0, 100, 0);
	track->below = api_field_int(L, -1, "below", 0, 101, 0);
	track->semitones = api_field_int(L, -1, "semitones", -48, 48, 0);
	track->lowest = "c3";
	if (lua_getfield(L, -1, "lowest") != LUA_TNIL)
		track->lowest = take_notation(L, "a note for lowest");
	else
		lua_pop(L, 1);
	check_notes(L, track);
}

static void read_score(lua_State *L, struct script_tune *own)
{
	struct tune *tune = &own->tune;
	int count = count_parts(L, TUNE_MAX_TRACKS, "{\"lead\", 60, \"c4 e4 g4 - |\"}");

	tune->calm_bpm = api_field_int(L, DESCRIPTION, "bpm", 30, 300, tune->calm_bpm);
	tune->frantic_bpm = api_field_int(L, DESCRIPTION, "frantic_bpm", 30, 300, tune->calm_bpm);
	lua_getfield(L, DESCRIPTION, "chords");
	tune->chords = take_notation(L, "chords, one for each bar");
	for (const char *next = tune->chords, *word; *(word = next);) {
		if (!notation_read_chord(&next, &(struct chord){0}))
			sandbox_raise(L, "\"%.*s\" is no chord; write such as C, F#m or Asus",
			              (int)strcspn(word, " "), word);
	}
	for (int i = 0; i < count; i++, lua_pop(L, 1)) {
		lua_rawgeti(L, DESCRIPTION, i + 1);
		read_track(L, &own->tracks[i]);
	}
	tune->track_count = count;
}

static int load_tune(lua_State *L)
{
	struct script *script = instance_of(L)->script;
	struct api_name name = api_file_name(L, 1, "");
	struct script_tune *own = script->tunes;

	while (own < script->tunes + script->tune_count && strcmp(own->name, name.text) != 0)
		own++;
	if (own == script->tunes + script->tune_count) {
		api_check_loading(L, name.text);
		if (script->tune_count == MAX_TUNES)
			sandbox_raise(L, "a game may have at most %d tunes", MAX_TUNES);
		script->tune_count++;
		text_copy(own->name, sizeof(own->name), name.text);
		/* It is this silence that plays if its file cannot be decoded. */
		own->tune = (struct tune){NULL, 120, 120, "C", own->tracks, 0};
		if (lua_isnoneornil(L, DESCRIPTION))
			own->tune.name = find_file(L, name.text);
		else
			read_score(L, own);
	}
	api_push(L, &own->tune, &tune_type);
	return 1;
}

static int play(lua_State *L)
{
	const struct sound *sound = api_check(L, 1, &sound_type);
	int width = instance_of(L)->field.width;
	struct sound_style style = {
		sound_pan_at(api_optional_int(L, 2, 0, width, width / 2), width), .loop = false};

	style.semitones = api_optional_int(L, 3, -24, 24, 0);
	sound_list_play(&instance_of(L)->sounds, sound, style);
	return 0;
}

static int set_music(lua_State *L)
{
	const struct tune *tune = lua_isnoneornil(L, 1) ? NULL : api_check(L, 1, &tune_type);

	sound_list_music(&instance_of(L)->sounds, tune, api_optional_int(L, 2, 0, 100, 0));
	return 0;
}

const struct api_function sound_functions[] = {
	{"sound", load_sound, PHASE_ANY},
	{"tune", load_tune, PHASE_ANY},
	{"music", set_music, PHASE_LASTING},
	{0},
};

const struct api_type sound_type = {
	"sound", (const struct api_function[]){{"play", play, PHASE_RULES}, {0}}, false};
const struct api_type tune_type = {"tune", (const struct api_function[]){{0}}, false};
