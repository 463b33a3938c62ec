/* Writes the built-in theme as files. */
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "audio/wav.h"
#include "base/embedded.h"
#include "catalogue.h"
#include "coinop/base/text.h"
#include "colors.h"
#include "os/file.h"
#include "theme.h"

static void path_of(char path[PATH_MAX], const char *folder, const struct item *item)
{
	text_format(path, PATH_MAX, "%s/%s%s", folder, item->name, item_extensions(item)[0]);
}

static bool write_item(const char *path, const struct item *item, struct error *error)
{
	if (item->kind == ITEM_SOUND)
		return wav_export_sound(path, item->sound, error);
	if (item->kind == ITEM_TUNE)
		return wav_export_tune(path, item->tune, error);

	const struct embedded_file *picture = embedded_find(item->name);
	FILE *file = fopen(path, "wbxe");

	if (!file)
		return file_fail(path, "create", error);
	if (item->kind == ITEM_COLORS)
		colors_print(file);
	else if (picture)
		fwrite(picture->bytes, 1, picture->size, file);
	return !(ferror(file) | fclose(file)) || file_fail(path, "write", error);
}

/* What a failed export left would stand in the way of the next. */
static void remove_items(const char *folder, const struct item *items, int count)
{
	char path[PATH_MAX];

	for (int i = 0; i < count; i++) {
		path_of(path, folder, &items[i]);
		unlink(path);
	}
}

bool theme_export(const char *folder, int *file_count, struct error *error)
{
	const struct item *items = catalogue_list();
	char path[PATH_MAX];
	struct stat status;

	for (int i = 0; items[i].name; i++) {
		path_of(path, folder, &items[i]);
		if (lstat(path, &status) == 0)
			return error_set(
				error,
				"%s: is there already, so nothing was written; name a new folder",
				path);
	}
	for (int i = 0; items[i].name; i++) {
		path_of(path, folder, &items[i]);
		if (!file_make_parents(path, error) || !write_item(path, &items[i], error)) {
			remove_items(folder, items, i + 1);
			return false;
		}
		*file_count = i + 1;
	}
	return true;
}
