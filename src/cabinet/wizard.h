/* Shows the mapping wizard. Its logic is with the input module, which sees the raw switches. */
#pragma once

#include "page.h"

bool wizard_has_screen(const struct context *context);
void wizard_draw(const struct context *context, struct canvas *canvas);
