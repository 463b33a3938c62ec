#include "schema.h"

#include "coinop/base/util.h"
#include "versions.h"

static const char *const *const steps[] = {schema_version_1, schema_version_2, schema_version_3};

const struct schema schema_current = {ARRAY_LEN(steps), steps};
