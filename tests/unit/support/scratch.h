/* A folder for one test's files. */
#pragma once

/* cmocka fixtures: make an empty folder, and delete it with all that it holds. */
int scratch_setup(void **fixture);
int scratch_teardown(void **fixture);

#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_setup, scratch_teardown)

/* The path of `name` in the folder. It lasts until the teardown. */
const char *scratch_path(const char *name);

/* Writes a file there, with any folders above it, and returns its path. */
const char *scratch_write(const char *name, const char *text);
