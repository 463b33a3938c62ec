#include "folder.h"

#include <png.h>

#include "gfx/fonts.h"
#include "os/file.h"
#include "theme/folder.h"

#define WHITE 0xffffffff

static void write_png(const char *path, int width, const uint32_t *pixels)
{
	png_image image = {.version = PNG_IMAGE_VERSION,
	                   .width = width,
	                   .height = 4,
	                   .format = PNG_FORMAT_RGBA};

	assert_true(png_image_write_to_file(&image, path, false, pixels, 0, NULL));
}

struct text_value folder_write(const char *name, struct game_text text)
{
	static const uint32_t pair[4][8] = {{WHITE}, [3] = {[7] = WHITE}};
	struct text_value folder = text_value("%s/%s", scratch_path("games"), name);
	uint32_t dot[4][4];
	struct error error;

	assert_true(file_make_parents(TEXT_OF("%s/" SCRIPT_MAIN, folder.text), &error));

	FILE *out = fopen(TEXT_OF("%s/" SCRIPT_MAIN, folder.text), "we");

	assert_non_null(out);
	fprintf(out,
	        "local game, dot, pair = {title = 'T'}, coinop.sprite('dot'), "
	        "coinop.sprite('pair', 2)\n"
	        "%s\nfunction game.start(setup) %s end\nfunction game.tick(input, other) %s end\n"
	        "function game.draw() %s end\nreturn game\n",
	        text.top ? text.top : "", text.start ? text.start : "", text.tick ? text.tick : "",
	        text.draw ? text.draw : "");
	assert_int_equal(fclose(out), 0);
	memset(dot, 0xff, sizeof(dot));
	write_png(TEXT_OF("%s/dot.png", folder.text), 4, *dot);
	write_png(TEXT_OF("%s/pair.png", folder.text), 8, *pair);
	return folder;
}

void solo_start(struct solo *solo, const char *folder, uint64_t seed, enum layout layout)
{
	static struct fonts fonts;
	struct script_faults faults = {0};
	struct error error;

	assert_true(fonts.sprites || fonts_load(&fonts, theme_art(NULL), &error));
	solo->script = script_load(folder, false, &faults);
	if (!solo->script)
		fail_msg("%s", faults.all[0].text);
	solo->kit = *script_game(solo->script)->kit;
	solo->kit.art.fonts = &fonts;

	struct game_setup setup = game_default_setup(solo->kit.game, seed);

	setup.layout = layout;
	assert_true(play_init(&solo->play, &error));
	play_start(&solo->play, &solo->kit, &setup);
	if (solo->play.failure)
		fail_msg("%s", solo->play.failure);
}

void solo_draw(struct solo *solo)
{
	struct error error;

	canvas_set_layout(&solo->canvas, solo->play.setup.layout);
	canvas_clear(&solo->canvas, 0);
	canvas_clip(&solo->canvas, game_area(solo->play.setup.layout));
	solo->kit.game->draw(&solo->canvas, &solo->kit.art, solo->play.state, solo->play.view);
	if (!play_check(&solo->play, &error))
		fail_msg("%s", error.text);
}

void solo_finish(struct solo *solo)
{
	play_finish(&solo->play);
	script_destroy(solo->script);
}
