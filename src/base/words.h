/* Numbers and choices as people type them, and what a slip was likely meant for. */
#pragma once

#include "coinop/base/text.h"
#include "error.h"

/* A whole decimal number from low to high, and nothing else. */
bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);

/* Whether a list of words has this one, in any letter case and less the spaces around it. */
bool text_is_listed(const char *word, const char *list);

/* The spellings of no and yes in turn, for text_find(): an odd position is a yes. */
extern const char *const text_no_yes[];

/* The position of `word` in a NULL-ended list, in any letter case, or -1. */
int text_find(const char *word, const char *const *choices);

/* The choice that `word` is most likely a slip for. The NULL-ended list is not empty. */
const char *text_nearest(const char *word, const char *const *choices);

/* Whether two letters at most would have to change, in any letter case. */
bool text_is_near(const char *word, const char *other);

/* text_find(), with an error that lists the choices and suggests the nearest. */
bool text_choose(const char *word, const char *const *choices, int *index, struct error *error);
