/* Writes the built-in theme as files. */
#include <string.h>
#include <unistd.h>

#include "audio/wav.h"
#include "base/embedded.h"
#include "catalogue.h"
#include "colors.h"
#include "os/file.h"
#include "os/path.h"
#include "theme.h"

static struct path path_of(const char *folder, const struct item *item)
{
	return path_format("%s/%s%s", folder, item->name, item_extensions(item)[0]);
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

bool theme_export(const char *folder, int *file_count, struct error *error)
{
	const struct item *items = catalogue_list();

	if (strlen(folder) >= PATH_MAX - NAME_MAX)
		return error_set(error, "%.60s...: the name is too long", folder);
	for (int i = 0; items[i].name; i++) {
		if (path_type(path_of(folder, &items[i]).text))
			return error_set(
				error,
				"%s: is there already, so nothing was written; name a new folder",
				path_of(folder, &items[i]).text);
	}
	for (*file_count = 0; items[*file_count].name; ++*file_count) {
		struct path path = path_of(folder, &items[*file_count]);

		if (file_make_parents(path.text, error) &&
		    write_item(path.text, &items[*file_count], error))
			continue;
		/* What a failed export left would stand in the way of the next. */
		for (int i = 0; i <= *file_count; i++)
			unlink(path_of(folder, &items[i]).text);
		return false;
	}
	return true;
}
