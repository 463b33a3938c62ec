/* Scripts that run away, break or reach out, each on a cabinet that has been paid to play it. */
#include <sys/resource.h>
#include <time.h>

#include "cabinet/rig.h"
#include "folder.h"
#include "script/library.h"

#define DEEP "(((((((((((((((((((((((((((((((((((((((((((((((((("
#define MOST_GROWTH_KIB (128 << 10)

static const struct runaway {
	struct game_text text;
	const char *cause;
} runaways[] = {
	{{.tick = "while true do end"}, "300000 steps"},
	{{.tick = "repeat until false"}, "is over its budget of"},
	{{.tick = "::again:: goto again"}, "is over its budget of"},
	{{.tick = "for _ = 1, math.huge do end"}, "is over its budget of"},
	{{.start = "while true do end"}, "3000000 steps"},
	{{.draw = "while true do end"}, "game.draw is over its budget of"},
	{{.top = "while true do end"}, "loading is over its budget of"},
	{{.tick = "while true do pcall(function() while true do end end) end"},
         "games do not have pcall"},
	{{.tick = "xpcall(error, print)"}, "do not have xpcall"},
	{{.tick = "coroutine.wrap(print)()"}, "do not have coroutine"},
	{{.tick = "setmetatable({}, {__gc = function() while true do end end})"},
         "do not have __gc"},
	{{.tick = "setmetatable({}, {__mode = 'k'})"}, "do not have __mode"},
	{{.tick = "local x <close> = setmetatable({}, {__close = print})"}, "do not have __close"},
	{{.tick = "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)"},
         "do not have __len"},
	{{.tick = "local t = {} t.__call = t setmetatable(t, t)()"}, "__call must be a function"},
	{{.tick = "getmetatable('').__call = ''"}, "attempt to index a boolean"},
	{{.tick = "getmetatable(coinop.group(dot)).__gc = print"}, "attempt to index a string"},
	{{.tick = "local t = {} t.__index = t return setmetatable(t, t).x"}, "chain too long"},
	{{.tick = "('a'):rep(30):find(('a*'):rep(30) .. 'b')"}, "do not have find"},
	{{.tick = "string.match('a', 'a')"}, "do not have match"},
	{{.tick = "string.gsub('a', 'a', 'b')"}, "do not have gsub"},
	{{.tick = "string.gmatch('a', 'a')"}, "do not have gmatch"},
	{{.tick = "string.rep('', 1e18)"}, "is over its budget of"},
	{{.tick = "string.rep('x', 1 << 30)"}, "is over its budget of"},
	{{.tick = "string.rep(('x'):rep(30000), 30000)"}, "8 MiB of memory"},
	{{.tick = "local s = 'x' while true do s = s .. s end"}, "32 KiB"},
	{{.tick = "table.move({}, 1, 1 << 60, 2)"}, "is over its budget of"},
	{{.tick = "table.move({}, math.mininteger, math.maxinteger, 2)"}, "is over its budget of"},
	{{.tick = "local t = {1} for i = 60, 1, -1 do t[1 << i] = 1 end while true do "
                  "table.insert(t, 1, 0) end"},
         "is over its budget of"},
	{{.tick = "table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)"},
         "is over its budget of"},
	{{.tick = "table.unpack({}, 1, 1 << 40)"}, "too many results"},
	{{.tick = "while true do table.unpack({}, 1, 100000) end"}, "is over its budget of"},
	{{.tick = "table.sort({3, 2, 1}, function() while true do end end)"},
         "is over its budget of"},
	{{.tick = "local function f() table.sort({1, 2}, f) end f()"}, "overflow"},
	{{.tick = "local function f() return 1 + f() end f()"}, "budget"},
	{{.tick = "local function f() return f() end f()"}, "is over its budget of"},
	{{.start = "local function f() return 1 + f() end f()"}, "8 MiB of memory"},
	{{.tick = "local m = {} m.__tostring = function(t) return tostring(t) end "
                  "tostring(setmetatable({}, m))"},
         "overflow"},
	{{.start = "local function f(...) return f(1, ...) end f()"}, "budget"},
	{{.start = "local t = {} for i = 1, 1e9 do t[i] = {} end"}, "8 MiB of memory"},
	{{.tick = "all = all or {} for i = 1, 20 do all[#all + 1] = ('x'):rep(20000) .. #all end"},
         "8 MiB of memory"},
	{{.draw = "local t = {} for i = 1, 1e9 do t[i] = i end"}, "budget"},
	{{.start = "local t = {} for i = 1, 1e9 do t[i] = coinop.terrain(0, 0, 2048, 2048) end"},
         "terrain are over"},
	{{.start = "local t = {} for i = 1, 1e9 do t[i] = coinop.group(dot, 'keep', 4096) end"},
         "terrain are over"},
	{{.start = "local t = {} for i = 1, 1e9 do t[1 + i * 2 ^ -50] = 1 end"}, "budget"},
	{{.start = "local a = ('\\0'):rep(32000) local b = a .. 'b' while a < b do end"},
         "budget of time"},
	{{.start = "local t = {} for i = 1, 99999 do t[-i] = 1 end for k in next, t do end"},
         "is over its budget of"},
	{{.start = "local t = {} for i = 1, 99999 do t[-i] = 1 end for i = 1, 99999 do t[-i] = nil "
                   "end while true do next(t) end"},
         "is over its budget of"},
	{{.start = "while true do local _ = 1e308 % 3e-308 end"}, "is over its budget of"},
	{{.start = "while true do print(('x'):rep(9999)) end"}, "is over its budget of"},
	{{.tick = "local t = coinop.terrain(0, 0, 2048, 2048) while true do t:scroll(1, 1) end"},
         "is over its budget of"},
	{{.tick = "local g = coinop.group(dot, 'keep', 4096) for _ = 1, 4096 do g:add(0, 0) end "
                  "g:hits(g)"},
         "is over its budget of"},
	{{.start = "local g = coinop.group(pair, 'keep', 4096) for _ = 1, 4096 do g:add(0, 0) end "
                   "while true do g:hits(pair, 1, 1) end"},
         "is over its budget of"},
	{{.draw = "while true do coinop.rect(0, 0, 999, 999, 1, 0.5) end"},
         "is over its budget of"},
	{{.draw = "while true do coinop.circle(0, 0, 1e9, 1) end"}, "is over its budget of"},
	{{.draw = "while true do coinop.line(-1e9, 0, 1e9, 0, 1) end"}, "is over its budget of"},
	{{.draw = "while true do coinop.text(('W'):rep(999), 0, 0, 1, 'left', 5) end"},
         "is over its budget of"},
	{{.tick = "io.open('/etc/passwd')"}, "do not have io"},
	{{.tick = "os.execute('true')"}, "do not have os"},
	{{.tick = "debug.sethook()"}, "do not have debug"},
	{{.tick = "package.loadlib('libc.so.6', 'abort')"}, "do not have package"},
	{{.tick = "load('\\27Lua')"}, "do not have load"},
	{{.tick = "dofile('game.lua')"}, "do not have dofile"},
	{{.tick = "string.dump(print)"}, "do not have dump"},
	{{.tick = "collectgarbage('count')"}, "do not have collectgarbage"},
	{{.tick = "string.format('%20p', {})"}, "do not have %p"},
	{{.top = "require('socket')"}, "there is no socket.lua"},
	{{.top = "require('../other/game')"}, "not the name of a file beside"},
	{{.top = "require('game')"}, "requires itself"},
	{{.top = "coinop.sprite('/etc/passwd')"}, "not the name of a file beside"},
	{{.top = "coinop.sprite('dott')"},
         "there is no dott.png in the game's folder, but there is dot.png"},
	{{.top = "coinop.sprite('dot', 3)"}, "does not divide into 3 frames"},
	{{.top = "coinop.sound('zap')"}, "there is no zap.wav"},
	{{.top = "for i = 1, 99 do coinop.sound(i, {{'saw', 1, 1, 1, 1, 1}}) end"},
         "at most 64 sounds"},
	{{.top = "coinop.tune('t', {chords = 'C', {'lead', 50, 'c4 h9 |'}})"}, "\"h9\" is no note"},
	{{.top = "if then"}, "unexpected symbol"},
	{{.top = "x = " DEEP DEEP DEEP DEEP DEEP}, "overflow"},
	{{.tick = "coinop.sprite('late')"}, "ask for it at the top of the file"},
	{{.tick = "error('my own', 0)"}, "my own"},
	{{.tick = "error({})"}, "something other than text"},
	{{.tick = "error('\\27[2J%s%n')"}, "?[2J%s%n"},
	{{.tick = "return 1 // 0"}, "attempt to"},
	{{.tick = "return {} ^ 2"}, "arithmetic on a table"},
	{{.tick = "coinop.add_score(0 / 0)"}, "nan"},
	{{.tick = "dot.hits(1, 2)"}, "write a colon before hits"},
	{{.tick = "dot:draw(0, 0)"}, "works only in game.draw"},
	{{.draw = "coinop.add_score(1)"}, "works only in game.start and game.tick"},
	{{.tick = "for _ in pairs({[print] = 1}) do end"}, "keys that are functions"},
	{{.start = "coinop.sprite('life')"}, "life.png is not loaded"},
	{{.tick = "if input.Left then end"}, "there is no input.Left"},
	{{.top = "if 1 != 2 then end"}, "Lua writes ~="},
};

static struct text_value name_of(int index)
{
	return text_value("case-%02d", index);
}

static long peak_kib(void)
{
	struct rusage usage;

	assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
	return usage.ru_maxrss;
}

static void assert_named(int index, const char *failure)
{
	struct game_text text = runaways[index].text;
	int line = text.top ? 2 : text.start ? 3 : text.tick ? 4 : 5;

	failure = failure ? failure : "it did not fail";
	assert_contains(failure, TEXT_OF("/%s/game.lua:%d: ", name_of(index).text, line));
	assert_contains(failure, runaways[index].cause);
}

static void play_until_it_fails(int index)
{
	rig_set(TEXT_OF("cabinet.games=%s", name_of(index).text));
	rig_start(1);
	assert_screen(TEXT_OF("playing %s", name_of(index).text));
	for (int ticks = 0; !rig.requests->failed_play; ticks++) {
		assert_true(ticks < SECONDS(1));
		cabinet_draw(rig.cabinet, &rig.canvas);
		rig_tick(1);
	}
	assert_named(index, rig.requests->failed_play->failure);
}

TEST(each_is_stopped_within_a_second_and_named_and_the_cabinet_refunds_and_plays_on)
{
	long before_kib = peak_kib();

	rig_set("coins.free_play=no");
	rig_coin(1);
	for (int i = 0; i < ARRAY_LEN(runaways); i++) {
		clock_t start = clock();

		if (runaways[i].text.top) {
			assert_named(i, library_fault(name_of(i).text));
			assert_null(games_find(name_of(i).text));
			continue;
		}
		play_until_it_fails(i);
		assert_in_range(clock() - start, 0, CLOCKS_PER_SEC);
		rig_tick(30);
		assert_true(rig_shows("YOUR CREDIT IS GIVEN BACK"));
		rig_wait_for("attract");
		assert_int_equal(rig.ledger.totals.credit.balance, 100);
	}
	assert_in_range(peak_kib() - before_kib, 0, MOST_GROWTH_KIB);
	assert_int_equal(rig.counts[LEDGER_PLAY], 0);

	rig_set("cabinet.games=invaders-classic");
	rig_start(1);
	rig_play_on(0);
	assert_int_equal(rig.counts[LEDGER_PLAY], 1);
}

static int write_games(void **fixture)
{
	assert_int_equal(scratch_setup(fixture), 0);
	for (int i = 0; i < ARRAY_LEN(runaways); i++)
		folder_write(name_of(i).text, runaways[i].text);

	clock_t start = clock();

	library_load(scratch_path("games"), false);
	assert_in_range(clock() - start, 0, CLOCKS_PER_SEC);
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(
			each_is_stopped_within_a_second_and_named_and_the_cabinet_refunds_and_plays_on),
	};

	return cmocka_run_group_tests(tests, write_games, scratch_teardown);
}
