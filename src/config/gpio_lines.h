/* A set of GPIO lines as text: "17", "GPIO17, GPIO27" or "none". */
#pragma once

#include "config.h"

bool gpio_lines_parse(const char *text, int most, uint64_t *lines, struct error *error);
void gpio_lines_format(uint64_t lines, char out[SETTING_TEXT_SIZE]);
