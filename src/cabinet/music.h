/* The cabinet's own tunes. Neither follows the danger. */
#pragma once

#include "coinop/model/tune.h"

extern const struct tune title_tune, table_tune;
