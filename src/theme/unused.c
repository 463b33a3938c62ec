#include "unused.h"

#include <fts.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"
#include "os/log.h"
#include "slides.h"

#define MAX_LOGGED 8
#define MAX_ENTRIES 10000 /* a wrong path, such as /, must not hold up the start */

static const char *const picture_types[] = {".png", ".gif", ".jpg", ".jpeg", ".bmp", ".webp", NULL};
static const char *const other_sound_types[] = {".m4a",  ".aac",  ".wma", ".aif",
                                                ".aiff", ".midi", ".mid", NULL};

/* What a file looks as if it was meant for; false for notes, an editor's own files and the like. */
static bool guess_kind(const char *name, enum item_kind *kind)
{
	const char *extension = strrchr(name, '.');

	/* A restore has set it aside. */
	if (strstr(name, PATH_SET_ASIDE))
		return false;
	if (extension && text_find(extension, picture_types) >= 0)
		*kind = ITEM_PICTURE;
	else if (extension && (text_find(extension, sound_extensions) >= 0 ||
	                       text_find(extension, other_sound_types) >= 0))
		*kind = ITEM_SOUND;
	else if (strncasecmp(basename(name), "colo", 4) == 0)
		*kind = ITEM_COLORS;
	else
		return false;
	return true;
}

static bool is_used(const struct item *catalogue, const char *name)
{
	for (const struct item *item = catalogue; item->name; item++) {
		size_t length = strlen(item->name);

		if (strncasecmp(name, item->name, length) == 0 &&
		    text_find(name + length, item_extensions(item)) >= 0)
			return true;
	}
	return slides_has_name(name);
}

static bool same_stem(const char *a, const char *b)
{
	size_t length = strcspn(a, ".");

	return length == strcspn(b, ".") && strncasecmp(a, b, length) == 0;
}

/* The nearest name of that kind; among those with the same stem, if any has it. */
static const char *suggest(const struct item *catalogue, const char *name, enum item_kind kind)
{
	const char *all[CATALOGUE_MAX + 1] = {0};
	const char *namesakes[CATALOGUE_MAX + 1] = {0};
	int count = 0, namesake_count = 0;

	for (const struct item *item = catalogue; item->name; item++) {
		if ((item->tune ? ITEM_SOUND : item->kind) != kind)
			continue;
		all[count++] = item->name;
		if (same_stem(basename(item->name), basename(name)))
			namesakes[namesake_count++] = item->name;
	}
	return text_nearest(name, namesake_count > 0 ? namesakes : all);
}

/* Returns whether the file is likely misnamed. */
static bool report_file(struct theme *theme, const struct item *catalogue, const FTSENT *entry,
                        const char *name, bool log)
{
	enum item_kind kind;
	bool misnamed = guess_kind(name, &kind);
	struct error line;

	if (!theme->listing && !(misnamed && log))
		return misnamed;
	if (misnamed && kind == ITEM_PICTURE && strcasestr(name, "slide"))
		error_format(&line,
		             "%s: is not shown; a slide is a PNG directly in " SLIDES_FOLDER "/",
		             entry->fts_path);
	else if (misnamed)
		error_format(&line, "%s: replaces nothing; did you mean %s%s?", entry->fts_path,
		             suggest(catalogue, name, kind),
		             kind == ITEM_SOUND ? ".wav, .ogg, .flac or .mp3" : "");
	else
		error_format(&line, "%s: is not used", entry->fts_path);
	if (misnamed && !*theme->first_misnamed.text)
		theme->first_misnamed = line;
	if (theme->listing)
		theme_list(theme, &line);
	else
		log_warning("%s", line.text);
	return misnamed;
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
	return strcmp((*a)->fts_name, (*b)->fts_name);
}

int unused_report(struct theme *theme, const struct item *catalogue)
{
	char root[PATH_MAX];
	struct error problem;
	int entries = 0, misnamed = 0;

	text_copy(root, sizeof(root), theme->folder);

	FTS *tree = fts_open((char *[]){root, NULL}, FTS_LOGICAL, by_name);
	for (FTSENT *entry; tree && (entry = fts_read(tree));) {
		const char *name = entry->fts_path + strlen(root);

		name += strspn(name, "/");
		if (entry->fts_level == 0 || entry->fts_info == FTS_DP)
			continue;
		if (++entries > MAX_ENTRIES) {
			error_format(&problem, "%s: has over %d files; is it the right folder?",
			             root, MAX_ENTRIES);
			theme_add_problem(theme, &problem);
			break;
		}
		if (entry->fts_name[0] == '.') {
			fts_set(tree, entry, FTS_SKIP);
		} else if (entry->fts_info == FTS_DNR) {
			theme_add_closed_folder(theme, entry->fts_path, entry->fts_errno);
		} else if (entry->fts_info != FTS_D && !is_used(catalogue, name)) {
			misnamed +=
				report_file(theme, catalogue, entry, name, misnamed < MAX_LOGGED);
		}
	}
	if (tree)
		fts_close(tree);
	if (!theme->listing && misnamed > MAX_LOGGED)
		log_warning("%s: %d more files replace nothing; `coinop theme check` lists them",
		            root, misnamed - MAX_LOGGED);
	return misnamed;
}
