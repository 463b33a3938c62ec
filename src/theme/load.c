/* Loads a theme, or checks one. */
#include "colors.h"
#include "os/file.h"
#include "slides.h"
#include "theme.h"
#include "unused.h"

/* Reading a pipe would wait for ever. */
static bool is_regular_file(const char *path, struct error *error)
{
	struct stat status;

	if (stat(path, &status) != 0)
		return file_fail(path, "open", error);
	return S_ISREG(status.st_mode) ||
	       error_set(error, "%s: is a folder, a pipe or a device; put a file there", path);
}

/* Returns whether the file replaces its item, as an export that nobody has edited does not. */
static bool load_file(struct theme *theme, const struct item *item, const char *path,
                      struct clips *clips)
{
	uint32_t colors[PALETTE_SIZE];
	struct error problem;
	bool ok = is_regular_file(path, &problem);

	if (ok && item->kind == ITEM_COLORS) {
		colors_load(theme, path, colors);
		palette_use(colors);
		return true;
	}
	if (!ok ||
	    !clips_load(clips, item->name, item->tune ? CLIP_TUNE : CLIP_EFFECT, path, &problem))
		theme_add_problem(theme, &problem);
	return clips_find(clips, item->name);
}

void theme_load_item(struct theme *theme, const struct item *item, struct clips *clips)
{
	struct theme_files files;
	const char *used = NULL;

	theme_find(theme, item, &files);
	for (int i = 0; i < files.count; i++) {
		const char *path = files.paths[i].text;
		struct clips spare = {0};

		if (!used)
			used = load_file(theme, item, path, clips) ? path : NULL;
		else if (item->kind == ITEM_COLORS || load_file(theme, item, path, &spare))
			theme_add_namesake(theme, item, path, used);
		clips_finish(&spare);
	}
}

/* All but the pictures. Returns how many files are misnamed. */
static int load_colors_and_sounds(struct theme *theme, struct clips *clips)
{
	palette_use(NULL);
	if (!theme_has_folder(theme))
		return 0;

	const struct item *catalogue = catalogue_list();
	for (const struct item *item = catalogue; item->name; item++) {
		if (item->kind != ITEM_PICTURE)
			theme_load_item(theme, item, clips);
	}
	slides_find(theme);
	return unused_report(theme, catalogue);
}

bool theme_load_art(struct theme *theme, struct artwork *artwork, struct error *error)
{
	return artwork_load(artwork, theme_art(theme), error) && theme_is_valid(theme, error);
}

bool theme_load(struct theme *theme, struct artwork *artwork, struct clips *clips,
                struct error *error)
{
	struct clips unwanted = {0};

	load_colors_and_sounds(theme, clips ? clips : &unwanted);
	clips_finish(&unwanted);
	return theme_load_art(theme, artwork, error);
}

bool theme_check(const char *folder, FILE *out, struct error *error)
{
	struct theme theme = {.folder = folder, .listing = out};
	struct clips clips = {.thorough = true};
	struct artwork artwork;
	int misnamed = load_colors_and_sounds(&theme, &clips);

	slides_check(&theme);

	bool valid = theme_load_art(&theme, &artwork, error);

	artwork_finish(&artwork);
	clips_finish(&clips);
	if (valid && misnamed > 0)
		return error_set(error, "%s: rename or remove what replaces nothing", folder);
	return valid;
}
