#include "files.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/words.h"
#include "os/file.h"
#include "png/png_file.h"
#include "script/sandbox/source.h"

static const char *const as_it_is[] = {"", NULL};

static const struct embedded_file *find_embedded(const struct script *script, const char *file)
{
	return script->origin == ORIGIN_BINARY
	               ? embedded_find(TEXT_OF("%s/%s", script->folder, file))
	               : NULL;
}

static DIR *open_folder(const struct script *script)
{
	return script->origin == ORIGIN_FOLDER ? opendir(script->folder) : NULL;
}

/* Of several, the last in byte order, which is the one in lower case. */
struct path files_find(const struct script *script, const char *name, const char *const *extensions)
{
	DIR *listing = open_folder(script);
	size_t length = strlen(name);
	struct path found = {""};

	for (const struct dirent *entry; listing && (entry = readdir(listing));) {
		if (strncasecmp(entry->d_name, name, length) != 0 ||
		    text_find(entry->d_name + length, extensions) < 0)
			continue;

		struct path path = path_format("%s/%s", script->folder, entry->d_name);

		if (path_type(path.text) == S_IFREG && strcmp(path.text, found.text) > 0)
			found = path;
	}
	if (listing)
		closedir(listing);
	return found;
}

bool files_has(const struct script *script, const char *file)
{
	return find_embedded(script, file) || *files_find(script, file, as_it_is).text;
}

/* The likeliest to have been meant of two names. `best` may be "". */
static const char *likelier(const char *file, const char *best, const char *name)
{
	size_t stem = strcspn(file, ".") + 1;

	if (strncasecmp(best, file, stem) == 0)
		return best;
	if (strncasecmp(name, file, stem) == 0)
		return name;
	return text_is_near(file, name)
	               ? text_nearest(file, (const char *[]){name, *best ? best : NULL, NULL})
	               : best;
}

void files_blame_missing(const struct script *script, const char *file, struct error *error)
{
	DIR *listing = open_folder(script);
	struct text_value best = {""};

	for (const struct dirent *entry; listing && (entry = readdir(listing));)
		best = text_value("%s", likelier(file, best.text, entry->d_name));
	if (listing)
		closedir(listing);
	if (strcasecmp(best.text, file) == 0)
		error_format(error, "%s is a link or a folder; put the file itself there",
		             best.text);
	else
		error_format(error, "there is no %s in the game's folder%s%s", file,
		             *best.text ? ", but there is " : "", best.text);
}

static bool find_file(const struct script *script, const char *file, struct path *path,
                      struct error *error)
{
	*path = files_find(script, file, as_it_is);
	if (!*path->text)
		files_blame_missing(script, file, error);
	return *path->text;
}

char *files_read_lua(const struct script *script, const char *file, struct error *error)
{
	const struct embedded_file *embedded = find_embedded(script, file);
	struct path path;
	size_t size;

	if (embedded)
		return source_decode(file, (const char *)embedded->bytes, embedded->size, error);

	/* Twice the limit, for UTF-16. */
	char *bytes = find_file(script, file, &path, error)
	                      ? file_read(path.text, 2 * (size_t)MAX_LUA_BYTES, &size, error)
	                      : NULL;
	char *text = bytes ? source_decode(file, bytes, size, error) : NULL;

	free(bytes);
	return text;
}

bool files_read_picture(const struct script *script, const char *file, struct image *image,
                        struct error *error)
{
	const struct embedded_file *embedded = find_embedded(script, file);
	struct path path;

	if (embedded)
		return image_decode(image, file, embedded->bytes, embedded->size, error);
	return find_file(script, file, &path, error) && image_load(image, path.text, 0, 0, error);
}
