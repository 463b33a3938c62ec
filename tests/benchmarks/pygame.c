#include "pygame.h"

#include <dlfcn.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "coinop/base/text.h"
#include "harness.h"

#define MODULE_PREFIX "/usr/lib/python3/dist-packages/pygame/mask.cpython-3"

struct pygame pygame;

static void *open_library(const char *name, int flags)
{
	void *library = dlopen(name, flags);

	if (!library)
		bench_fail("%s", dlerror());
	return library;
}

static void find(void *library, const char *name, void *function)
{
	void *address = dlsym(library, name);

	if (!address)
		bench_fail("pygame does not export %s", name);
	memcpy(function, (const void *)&address, sizeof(address));
}

void pygame_load(void)
{
	glob_t found;
	char python[64];

	if (glob(MODULE_PREFIX "*.so", 0, NULL, &found) != 0)
		bench_fail("%s*.so is missing; install python3-pygame", MODULE_PREFIX);

	/* The module refers to data of the Python that its name gives. */
	text_format(python, sizeof(python), "libpython3.%ld.so.1.0",
	            strtol(found.gl_pathv[0] + strlen(MODULE_PREFIX), NULL, 10));
	open_library(python, RTLD_NOW | RTLD_GLOBAL);

	void *module = open_library(found.gl_pathv[0], RTLD_LAZY);

	globfree(&found);
	find(module, "bitmask_create", (void *)&pygame.create);
	find(module, "bitmask_clear", (void *)&pygame.clear);
	find(module, "bitmask_draw", (void *)&pygame.draw);
	find(module, "bitmask_overlap", (void *)&pygame.overlap);
	find(module, "bitmask_overlap_area", (void *)&pygame.overlap_area);
	find(module, "bitmask_convolve", (void *)&pygame.convolve);
}

bitmask_t *pygame_copy(const struct mask *mask)
{
	bitmask_t *copy = pygame.create(mask->width, mask->height);

	if (!copy)
		bench_fail("out of memory");
	for (int y = 0; y < mask->height; y++)
		for (int x = 0; x < mask->width; x++)
			if (mask_get(mask, x, y))
				bitmask_setbit(copy, x, y);
	return copy;
}
