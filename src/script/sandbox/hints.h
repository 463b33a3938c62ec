/* Advice for errors that come of other languages' habits, or of what games do not have. */
#pragma once

#include "coinop/base/text.h"

/* What to add to one of Lua's errors, or "". */
struct text_value hint_for(const char *error);
