/* The music of Drift, for every mode. It is in D major, like the jingles. */
#pragma once

#include "coinop/model/tune.h"

extern const struct tune drift_tune;
