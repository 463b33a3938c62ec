/* Catches what is written to standard error, so that a test can read the log. */
#pragma once

void overhear_start(void);

/* Passes on and returns the first 4 KB written since the start. They last until the next stop. */
const char *overhear_stop(void);

/* In the text of the last stop. */
int overhear_line_count(void);
