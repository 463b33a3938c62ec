/* The texts that an owner sets and the screen shows, checked against the font. */
#pragma once

#include "config/config.h"
#include "model/tournament.h"

#define OWNER_TEXTS_MAX 5

/* Names the first character of each that cannot be drawn. Returns how many have one. */
int owner_texts_check(const struct settings *settings, const struct tournament *tournament,
                      int64_t now_seconds, struct error problems[OWNER_TEXTS_MAX]);
