#include "pictures.h"

#include <glob.h>
#include <limits.h>

#include "coinop/base/text.h"
#include "os/file.h"
#include "png/png_file.h"
#include "support/unit.h"

#define RGB 0xffffffU
#define CHANGED 0xff00ffU

static int compared, mismatches;

static uint32_t dimmed(uint32_t pixel)
{
	return pixel >> 2 & 0x3f3f3f;
}

/* Fills in the three panels, and returns how many pixels differ. */
static int draw_difference(const struct image *reference, const struct canvas *canvas,
                           uint32_t *panels)
{
	int width = canvas_width(canvas), count = 0;

	for (int i = 0; i < width * canvas_height(canvas); i++) {
		uint32_t *at = &panels[i / width * 3 * width + i % width];

		at[0] = reference->pixels ? reference->pixels[i] & RGB : CHANGED;
		at[width] = canvas->flat[i];
		at[width + width] = at[0] == at[width] ? dimmed(at[0]) : CHANGED;
		count += at[0] != at[width];
	}
	return count;
}

static void save(const char *path, const uint32_t *pixels, int width, int height)
{
	struct error error;

	if (!file_make_parents(path, &error) || !image_save(path, pixels, width, height, &error))
		fail_msg("%s", error.text);
}

void picture_compare(const char *folder, const char *name, const struct canvas *canvas, bool accept)
{
	static uint32_t panels[3 * ARRAY_LEN(canvas->flat)];
	int width = canvas_width(canvas), height = canvas_height(canvas);
	char path[PATH_MAX], diff_path[PATH_MAX];
	struct image reference;
	struct error error;

	text_format(path, sizeof(path), "%s/%s.png", folder, name);
	text_format(diff_path, sizeof(diff_path), PICTURE_DIFFS "/%s.png", name);
	if (!image_load(&reference, path, width, height, &error))
		print_error("%s\n", error.text);

	int count = draw_difference(&reference, canvas, panels);
	image_finish(&reference);
	compared++;
	if (count > 0 && accept) {
		save(path, canvas->flat, width, height);
	} else if (count > 0) {
		save(diff_path, panels, 3 * width, height);
		print_error("%s: %d pixels differ; see %s\n", path, count, diff_path);
		mismatches++;
	}
}

void assert_pictures_matched(void)
{
	int count = mismatches;

	mismatches = 0;
	assert_int_equal(count, 0);
}

void assert_no_picture_is_left_over(const char *folder)
{
	char pattern[PATH_MAX];
	glob_t found;

	text_format(pattern, sizeof(pattern), "%s/*.png", folder);
	assert_int_equal(glob(pattern, 0, NULL, &found), 0);

	int count = (int)found.gl_pathc;
	globfree(&found);
	if (count > compared)
		fail_msg("%s has %d pictures that no test draws; delete them", folder,
		         count - compared);
}
