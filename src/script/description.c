/* Reads the table that a script returns: its title, its help page and so on. */
#include <string.h>

#include "base/utf8.h"
#include "gfx/drawable.h"
#include "script/api/api.h"

#define GAME 1 /* on the stack */

#define LONGEST_TITLE 18
#define LONGEST_TAGLINE 24
#define LONGEST_LEVEL_NAME 8
#define LONGEST_HELP_LINE 32
#define LARGEST_HELP_SPRITE 32

static int count_characters(const char *text)
{
	int count = 0;

	for (; *text; count++) {
		if (text_utf8_length(text) == 0)
			return INT_MAX;
		text += text_utf8_length(text);
	}
	return count;
}

/* Takes it from the top of the stack. */
static void take_text(lua_State *L, const char *what, char out[TEXT_SIZE], int longest)
{
	const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
	struct error error;

	if (!text || count_characters(text) > longest)
		api_note_fault(L,
		               TEXT_OF("%s must be text of at most %d characters, saved as UTF-8",
		                       what, longest));
	else if (instance_of(L)->script->origin != ORIGIN_BUNDLE &&
	         !text_check_drawable(what, text, &error))
		api_note_fault(L, error.text);
	else
		text_copy(out, TEXT_SIZE, text);
	lua_pop(L, 1);
}

static void read_text(lua_State *L, const char *key, const char *fallback, char out[TEXT_SIZE],
                      int longest)
{
	if (lua_getfield(L, GAME, key) == LUA_TNIL && fallback) {
		lua_pop(L, 1);
		lua_pushstring(L, fallback);
	}
	take_text(L, TEXT_OF("game.%s", key), out, longest);
}

static int read_number(lua_State *L, const char *key, int most, const char *advice)
{
	lua_Integer number = lua_getfield(L, GAME, key) == LUA_TNIL ? 1 : lua_tointeger(L, -1);

	lua_pop(L, 1);
	if (number < 1 || number > most)
		api_note_fault(L, TEXT_OF("game.%s %s", key, advice));
	return number < 1 || number > most ? 1 : (int)number;
}

static bool has_function(lua_State *L, const char *key, bool is_required)
{
	int type = lua_getfield(L, GAME, key);
	const char *parameter = type == LUA_TFUNCTION ? lua_getlocal(L, NULL, 1) : NULL;

	lua_pop(L, 1);
	if (parameter && strcmp(parameter, "self") == 0)
		api_note_fault(L, TEXT_OF("write game.%s with a dot, and not a colon", key));
	if (type != LUA_TFUNCTION && (is_required || type != LUA_TNIL))
		api_note_fault(L, TEXT_OF("game.%s is %s; write `function game.%s() ... end`", key,
		                          type == LUA_TNIL ? "missing" : "no function", key));
	return type == LUA_TFUNCTION;
}

/* The line on top of the stack is "TEXT" or {sprite, "TEXT"}. */
static void read_help_line(lua_State *L, struct help_line *line, int number)
{
	if (lua_istable(L, -1)) {
		lua_rawgeti(L, -1, 1);
		line->sprite = api_test(L, -1, &sprite_type);
		lua_rawgeti(L, -2, 2);
		if (!line->sprite ||
		    max_int(line->sprite->width, line->sprite->height) > LARGEST_HELP_SPRITE)
			api_note_fault(L,
			               TEXT_OF("line %d of game.help must be \"TEXT\" or {sprite, "
			                       "\"TEXT\"}, with a sprite of at most %dx%d",
			                       number, LARGEST_HELP_SPRITE, LARGEST_HELP_SPRITE));
	}
	take_text(L, TEXT_OF("line %d of game.help", number), line->text, LONGEST_HELP_LINE);
}

static void read_help(lua_State *L, struct script *script)
{
	int type = lua_getfield(L, GAME, "help"), help = lua_gettop(L);

	if (type == LUA_TTABLE && lua_rawlen(L, help) <= MAX_HELP_LINES)
		script->help_count = (int)lua_rawlen(L, help);
	else if (type != LUA_TNIL)
		api_note_fault(
			L, TEXT_OF("game.help must be a list of at most %d lines", MAX_HELP_LINES));
	for (int i = 0; i < script->help_count; i++, lua_settop(L, help)) {
		lua_rawgeti(L, help, i + 1);
		read_help_line(L, &script->help[i], i + 1);
	}
}

int script_read_description(lua_State *L)
{
	struct script *script = instance_of(L)->script;

	instance_push_game(L);
	read_number(L, "interface", SCRIPT_INTERFACE,
	            "is one that this coinop lacks; upgrade coinop");
	read_text(L, "title", NULL, script->title, LONGEST_TITLE);
	read_text(L, "tagline", "", script->tagline, LONGEST_TAGLINE);
	read_text(L, "level_name", "LEVEL", script->level_name, LONGEST_LEVEL_NAME);
	script->game.seats = read_number(L, "seats", SEAT_COUNT, "must be 1 or 2");
	lua_getfield(L, GAME, "portrait");
	script->game.portrait = lua_toboolean(L, -1);
	has_function(L, "start", true);
	has_function(L, "tick", true);
	has_function(L, "draw", true);
	script->has_autopilot = has_function(L, "autopilot", false);
	read_help(L, script);
	instance_bind(script, has_function(L, "resume", false));
	return 0;
}
