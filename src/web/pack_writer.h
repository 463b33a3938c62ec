/* Writes the records of pack.h. */
#pragma once

#include "encoder.h"
#include "web.h"

bool pack_write(const struct web_contents *contents, struct encoder *out, struct error *error);
