/*
 * The SD card's setup.txt: time zone, host name, Wi-Fi, ssh keys, the leaderboard and the export.
 * A bad line is noted as a problem and passed over, and what depends on it stays off.
 *
 * The file holds passwords, and a slip can put one anywhere in it. So no problem and no summary
 * quotes anything from it that has not passed as a time zone, a host name or a country.
 */
#pragma once

#include <stdio.h>

#include "base/error.h"

/* Written by setup_write(), and read by the cabinet from beside its settings. */
#define SETUP_DEFAULTS_FILE "card-defaults.conf"
#define SETUP_PROBLEMS_FILE "card-problems.txt"

struct setup;

/* To free(). Fails only without memory: a file that cannot be read is a problem like any other. */
struct setup *setup_read(const char *path, struct error *error);

/* NULL past the last. */
const char *setup_problem(const struct setup *setup, int index);

/* What the file turns on, a line for each thing. */
void setup_print(const struct setup *setup, FILE *out);

/* Fills an empty folder with the files that the system's services read. */
bool setup_write(const struct setup *setup, const char *folder, struct error *error);
