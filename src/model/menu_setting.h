/* A setting as the service menu shows it. */
#pragma once

#include <stdbool.h>

#define MENU_MAX_SETTINGS 360

struct menu_setting {
	char label[32];
	char value[24];
	const char *help;
	bool fixed; /* a flag has set it, which the menu cannot override */
};
