#include "slides.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/fit.h"
#include "base/words.h"
#include "png/png_file.h"

/* What a camera or an editor is likely to have saved in place of a PNG. */
static const char *const other_types[] = {".jpg",  ".jpeg", ".jfif", ".heic", ".heif",
                                          ".avif", ".webp", ".gif",  ".bmp",  ".tif",
                                          ".tiff", ".svg",  ".pdf",  NULL};

static bool is_png(const char *name)
{
	const char *extension = strrchr(name, '.');

	return extension && strcasecmp(extension, ".png") == 0;
}

static bool is_picture(const char *name)
{
	const char *extension = strrchr(name, '.');

	return *name != '.' && extension &&
	       (is_png(name) || text_find(extension, other_types) >= 0);
}

bool slides_has_name(const char *name)
{
	size_t length = strlen(SLIDES_FOLDER "/");

	return strncasecmp(name, SLIDES_FOLDER "/", length) == 0 && !strchr(name + length, '/') &&
	       is_picture(name + length);
}

static int is_picture_entry(const struct dirent *entry)
{
	return is_picture(entry->d_name);
}

static struct text_value in_lower_case(const char *name)
{
	struct text_value lower = text_value("%s", name);

	for (char *at = lower.text; *at; at++)
		*at = (char)tolower((unsigned char)*at);
	return lower;
}

/* As a file manager sorts: Slide2 comes before slide10. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
	int order = strverscmp(in_lower_case((*a)->d_name).text, in_lower_case((*b)->d_name).text);

	return order ? order : strcmp((*a)->d_name, (*b)->d_name);
}

static void add_picture(struct theme *theme, const char *folder, const char *name, int *left_out)
{
	struct error problem;

	if (!is_png(name)) {
		error_format(&problem,
		             "%s/%s: a slide must be a PNG; save it as one from an image editor",
		             folder, name);
		theme_add_problem(theme, &problem);
	} else if (theme->slide_count < SLIDES_MAX) {
		text_format(theme->slides[theme->slide_count++], sizeof(*theme->slides), "%s/%s",
		            basename(folder), name);
	} else {
		++*left_out;
	}
}

static void list_folder(struct theme *theme, const char *folder)
{
	struct dirent **entries;
	struct error problem;
	int count = scandir(folder, &entries, is_picture_entry, by_name), left_out = 0;

	if (count < 0) {
		if (errno != ENOTDIR)
			theme_add_closed_folder(theme, folder, errno);
		return;
	}
	for (int i = 0; i < count; i++) {
		add_picture(theme, folder, entries[i]->d_name, &left_out);
		free(entries[i]);
	}
	free(entries);
	if (left_out == 0)
		return;
	error_format(&problem,
	             "%s: has %d slides and the limit is %d, so none after %s is shown; remove %d",
	             folder, SLIDES_MAX + left_out, SLIDES_MAX,
	             basename(theme->slides[SLIDES_MAX - 1]), left_out);
	theme_add_problem(theme, &problem);
}

void slides_find(struct theme *theme)
{
	const struct item item = {ITEM_PICTURE, .name = SLIDES_FOLDER};
	struct theme_files folders;

	theme->slide_count = 0;
	theme_find(theme, &item, &folders);
	for (int i = 1; i < folders.count; i++)
		theme_add_namesake(theme, &item, folders.paths[i].text, folders.paths[0].text);
	if (folders.count > 0)
		list_folder(theme, folders.paths[0].text);
}

struct path slide_path(const struct theme *theme, int index)
{
	return path_format("%s/%s", theme->folder, theme->slides[index]);
}

struct fitting {
	const char *path;
	const struct job *job;
	struct fit fits[LAYOUT_COUNT];
	bool begun;
};

static bool take_row(void *context, struct point size, int y, const uint32_t *pixels,
                     struct error *error)
{
	struct fitting *fitting = context;

	for (int i = 0; i < LAYOUT_COUNT; i++) {
		struct rect area = layout_area(i);

		if (!fitting->begun &&
		    !fit_init(&fitting->fits[i], size, (struct point){area.width, area.height}))
			return error_set(error, "%s: out of memory", fitting->path);
		fit_add_row(&fitting->fits[i], y, pixels);
	}
	fitting->begun = true;
	return !fitting->job || !job_is_cancelled(fitting->job) || error_set(error, "cancelled");
}

bool slide_load(struct slide *slide, const char *path, const struct job *job, struct error *error)
{
	struct fitting fitting = {.path = path, .job = job};
	bool ok = image_scan(path, take_row, &fitting, error);

	*slide = (struct slide){0};
	for (int i = 0; i < LAYOUT_COUNT; i++) {
		ok = ok && (fit_make_image(&fitting.fits[i], &slide->fitted[i]) ||
		            error_set(error, "%s: out of memory", path));
		fit_finish(&fitting.fits[i]);
	}
	if (!ok)
		slide_finish(slide);
	return ok;
}

void slides_check(struct theme *theme)
{
	for (int i = 0; i < theme->slide_count; i++) {
		struct slide slide;
		struct error problem;

		if (!slide_load(&slide, slide_path(theme, i).text, NULL, &problem))
			theme_add_problem(theme, &problem);
		slide_finish(&slide);
	}
}
