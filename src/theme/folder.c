#include "folder.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "base/utf8.h"
#include "coinop/base/hash.h"
#include "os/log.h"
#include "png/png_file.h"

void theme_list(const struct theme *theme, const struct error *line)
{
	struct error printable = *line;

	text_make_printable(printable.text);
	fprintf(theme->listing, "%s\n", printable.text);
}

void theme_add_problem(struct theme *theme, const struct error *problem)
{
	uint64_t hash = HASH_START;

	hash_text(&hash, problem->text);
	for (int i = 0; i < min_int(theme->problem_count, THEME_MAX_TOLD); i++) {
		if (theme->problem_hashes[i] == hash)
			return;
	}
	if (theme->problem_count < THEME_MAX_TOLD)
		theme->problem_hashes[theme->problem_count] = hash;
	if (theme->problem_count < THEME_MAX_PROBLEMS)
		theme->problems[theme->problem_count] = *problem;
	theme->problem_count++;

	if (theme->listing)
		theme_list(theme, problem);
	else if (theme->forgiving)
		log_warning("%s; using what is built in instead", problem->text);
	else
		log_error("%s", problem->text);
}

bool theme_is_valid(const struct theme *theme, struct error *error)
{
	return theme->forgiving || theme->problem_count == 0 ||
	       error_set(error, "%s: the theme has %d %s", theme->folder, theme->problem_count,
	                 theme->problem_count == 1 ? "fault" : "faults");
}

bool theme_has_folder(struct theme *theme)
{
	if (theme->folder && !theme->surveyed) {
		DIR *listing = opendir(theme->folder);
		struct error problem;

		if (listing) {
			closedir(listing);
		} else {
			error_format(&problem,
			             "%s: cannot open the theme's folder: %s; check its path",
			             theme->folder, strerror(errno));
			theme_add_problem(theme, &problem);
		}
		theme->surveyed = true;
		theme->unusable = !listing;
	}
	return theme->folder && !theme->unusable;
}

static void append_expected_size(const struct sprite_spec *spec, struct error *error)
{
	text_append(error->text, sizeof(error->text), "; expected a %dx%d PNG",
	            spec->width * spec->frames, spec->height);
	if (spec->frames > 1)
		text_append(error->text, sizeof(error->text), " (%d frames of %dx%d, side by side)",
		            spec->frames, spec->width, spec->height);
}

/* Gives no pixels when the theme has no such file, or a bad one. */
static void load_themed(struct theme *theme, const struct sprite_spec *spec, struct image *strip)
{
	char path[PATH_MAX];
	struct stat status;
	struct error problem;

	/* With lstat(), a link to nowhere is a broken file rather than an absent one. */
	text_format(path, sizeof(path), "%s/%s", theme->folder, spec->file);
	if ((lstat(path, &status) != 0 && errno == ENOENT) ||
	    image_load(strip, path, spec->width * spec->frames, spec->height, &problem))
		return;
	append_expected_size(spec, &problem);
	theme_add_problem(theme, &problem);
}

static bool load_built_in(const struct sprite_spec *spec, struct image *strip, struct error *error)
{
	const struct embedded_file *file = embedded_find(spec->file);

	if (!file)
		return error_set(error, "assets/%s: is not built in; add it and rebuild",
		                 spec->file);
	if (!image_decode(strip, spec->file, file->bytes, file->size, error))
		return false;
	if (strip->width == spec->width * spec->frames && strip->height == spec->height)
		return true;
	error_format(error, "assets/%s: is the wrong size at %dx%d", spec->file, strip->width,
	             strip->height);
	append_expected_size(spec, error);
	image_finish(strip);
	return false;
}

static bool load_strip(void *context, const struct sprite_spec *spec, struct image *strip,
                       struct error *error)
{
	struct theme *theme = context;

	*strip = (struct image){0};
	if (theme && theme_has_folder(theme))
		load_themed(theme, spec, strip);
	return strip->pixels || load_built_in(spec, strip, error);
}

struct art_source theme_art(struct theme *theme)
{
	return (struct art_source){load_strip, theme};
}
