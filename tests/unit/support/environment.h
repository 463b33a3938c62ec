/* How long a test runs, where a make target asks for more than the usual. */
#pragma once

int environment_number(const char *name, int fallback);
