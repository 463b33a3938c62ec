#include "folder.h"
#include "os/file.h"

static struct solo solo, twin;

TEST(the_language_and_the_interface_do_as_the_manual_says)
{
	struct text_value folder =
		folder_write("checks", (struct game_text){"local check = require('Language')",
	                                                  .start = "check()"});
	char *text = file_read_text("tests/unit/script/language.lua", 1 << 20, ERROR_IGNORED);

	assert_non_null(text);
	scratch_write("games/checks/language.lua", text);
	free(text);
	solo_start(&solo, folder.text, 1, LAYOUT_LANDSCAPE);
	assert_int_equal(solo.play.status.score, 7);
	solo_finish(&solo);
}

TEST(drawing_cannot_change_the_outcome)
{
	struct text_value folder = folder_write(
		"meddler",
		(struct game_text){
			"local n, list = 0, {}",
			.tick = "n = n + 1 list[n % 50 + 1] = {n} coinop.group(dot):add(n, n) "
				"coinop.add_score(n + #list + coinop.random(9) + (extra or 0))",
			.draw = "n, extra, game.tick, list[1] = -5, 99, nil, nil coinop.random() "
				"dot:hits(1, 1, dot, 2, 2) for i = 1, 500 do list[i] = {} end",
		});

	solo_start(&solo, folder.text, 5, LAYOUT_LANDSCAPE);
	solo_start(&twin, folder.text, 5, LAYOUT_LANDSCAPE);
	for (int tick = 0; tick < 600; tick++) {
		play_tick(&solo.play, CONTROLS(0), &(struct sound_list){0});
		play_tick(&twin.play, CONTROLS(0), NULL);
		solo_draw(&solo);
		assert_int_equal(play_hash(&solo.play), play_hash(&twin.play));
	}
	assert_true(solo.play.status.score > 600 * 600 / 2);
	solo_finish(&solo);
	solo_finish(&twin);
}

static int count_pixels(const char *start, const char *draw, uint32_t color)
{
	int count = 0;

	solo_start(&solo,
	           folder_write("drawn", (struct game_text){.start = start, .draw = draw}).text, 1,
	           LAYOUT_LANDSCAPE);
	solo_draw(&solo);
	for (int i = 0; i < ARRAY_LEN(solo.canvas.flat); i++)
		count += solo.canvas.flat[i] == color;
	solo_finish(&solo);
	return count;
}

TEST(shapes_cover_what_they_should_and_keep_to_the_field)
{
	const char *rock = "t = coinop.terrain(-9, -9, 400, 300) t:fill(50, 10, 130, 20)";

	assert_int_equal(count_pixels("", "coinop.clear(7)", 7), 320 * 204);
	assert_int_equal(count_pixels("", "coinop.rect(-5, -5, 8, 9, 7)", 7), 12);
	assert_int_equal(solo.canvas.pixels[GAME_AREA.y][0], 7);
	assert_int_equal(count_pixels("", "coinop.outline(5, 5, 4, 4, 7)", 7), 12);
	assert_int_equal(count_pixels("", "coinop.line(20, 9, 0, 1, 7)", 7), 21);
	assert_int_equal(count_pixels("", "coinop.circle(50, 50, 2, 7)", 7), 21);
	assert_int_equal(count_pixels("", "coinop.circle(50, 50, 2, 7, 1)", 7), 12);
	assert_int_equal(count_pixels("", "dot:draw(1, 1, 1, 7) pair:draw(9, 9, 2, 7)", 7), 17);
	assert_int_equal(
		count_pixels("g = coinop.group(dot) g:add(0, 0) g:add(9, 9)", "g:draw()", 0xffffff),
		32);
	assert_int_equal(count_pixels(rock, "t:draw(7, 8)", 7), 128 * 18);
	assert_int_equal(count_pixels(rock, "t:draw(dot)", 0xffffff), 130 * 20);
	assert_int_equal(count_pixels(rock, "t:draw(pair)", 0xffffff), 33 * 5);
}

TEST(sounds_are_asked_for_once_and_music_until_the_end)
{
	struct sound_list heard[3] = {0};

	solo_start(&solo,
	           folder_write(
			   "noisy",
			   (struct game_text){
				   "local zap = coinop.sound('zap', {{'saw', 90, 900, 300, 60, 0}})"
				   "local tune = coinop.tune('t', {chords = 'Am', {'bass', 50, '1 "
				   "5 |'}})",
				   .start = "coinop.music(tune, 40)",
				   .tick = "if input.fire then zap:play(0, 3) end if input.up then "
					   "coinop.win() end"})
	                   .text,
	           1, LAYOUT_LANDSCAPE);
	play_tick(&solo.play, CONTROLS(CONTROL_FIRE), &heard[0]);
	play_tick(&solo.play, CONTROLS(0), &heard[1]);
	play_tick(&solo.play, CONTROLS(CONTROL_UP), &heard[2]);
	assert_true(heard[0].count == 1 && heard[0].sounds[0]->tones[0].from_hz == 900);
	assert_true(heard[0].styles[0].pan < 0 && heard[0].styles[0].semitones == 3);
	assert_true(heard[1].count == 0 && heard[1].music && heard[1].danger == 40);
	assert_true(!heard[2].music && solo.play.status.completed);
	solo_finish(&solo);
}

TEST(a_file_that_is_slow_to_compile_is_refused)
{
	static char chain[250000] = "x = a";
	struct script_faults faults = {0};

	for (size_t length = strlen(chain); length + sizeof(" or a") < sizeof(chain); length += 5)
		memcpy(chain + length, " or a", sizeof(" or a"));
	assert_null(script_load(folder_write("slow", (struct game_text){.top = chain}).text, false,
	                        &faults));
	assert_contains(faults.all[0].text, "game.lua:2: loading is over its budget of time");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(the_language_and_the_interface_do_as_the_manual_says),
		scratch_test(a_file_that_is_slow_to_compile_is_refused),
		scratch_test(drawing_cannot_change_the_outcome),
		scratch_test(shapes_cover_what_they_should_and_keep_to_the_field),
		scratch_test(sounds_are_asked_for_once_and_music_until_the_end),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
