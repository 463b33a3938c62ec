#include "pictures.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "png/png_file.h"
#include "support/unit.h"

static int mismatches;

static bool is_listed(const char *list, const char *wanted)
{
	FILE *file = fopen(list, "r");
	bool found = false;
	char line[128];

	assert_non_null(file);
	while (!found && fgets(line, sizeof(line), file))
		found = strcmp(line, wanted) == 0;
	fclose(file);
	return found;
}

static void save(const char *folder, const char *name, const char *line,
                 const struct canvas *canvas)
{
	struct error error;
	char path[PATH_MAX];

	text_format(path, sizeof(path), "%s/%s.png", folder, name);
	if (!image_save(path, canvas->flat, canvas_width(canvas), canvas_height(canvas), &error))
		fail_msg("%s", error.text);

	text_format(path, sizeof(path), "%s/hashes.txt", folder);
	FILE *file = fopen(path, "a");
	assert_non_null(file);
	fputs(line, file);
	fclose(file);
}

void picture_compare(const char *list, const char *name, const struct canvas *canvas)
{
	const char *folder = getenv("SCREENSHOTS");
	uint64_t hash = HASH_START;
	char line[128];

	hash_bytes(&hash, canvas->pixels, sizeof(canvas->pixels));
	text_format(line, sizeof(line), "%s %016" PRIx64 "\n", name, hash);
	if (folder)
		save(folder, name, line, canvas);
	if (!is_listed(list, line)) {
		print_error("%s does not have: %s", list, line);
		mismatches++;
	}
}

void assert_pictures_matched(void)
{
	int count = mismatches;

	mismatches = 0;
	assert_int_equal(count, 0);
}
