#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "coinop/base/text.h"
#include "os/file.h"
#include "support/unit.h"

static char folder[256];
static char paths[64][512];
static int path_count;

int scratch_setup(void **fixture)
{
	const char *parent = getenv("TMPDIR");

	(void)fixture;
	/* Or threads load the zone, under a lock inside glibc that TSan cannot see. */
	setenv("TZ", "UTC0", false);
	tzset();
	path_count = 0;
	text_format(folder, sizeof(folder), "%s/coinop-test-XXXXXX", parent ? parent : "/tmp");
	return mkdtemp(folder) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
	(void)status, (void)type, (void)walk;
	return remove(path);
}

int scratch_teardown(void **fixture)
{
	(void)fixture;
	return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
	char path[sizeof(paths[0])];

	assert_true(text_format(path, sizeof(path), "%s/%s", folder, name));
	for (int i = 0; i < path_count; i++) {
		if (strcmp(paths[i], path) == 0)
			return paths[i];
	}
	assert_true(path_count < ARRAY_LEN(paths));
	return memcpy(paths[path_count++], path, sizeof(path));
}

const char *scratch_write(const char *name, const char *text)
{
	const char *path = scratch_path(name);
	struct error error;

	if (!file_make_parents(path, &error) || !file_write(path, text, strlen(text), &error))
		fail_msg("%s", error.text);
	return path;
}
