#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/utf8.h"
#include "coinop/base/hash.h"

/* The variable is inherited by programs whose output goes elsewhere, so it is compared. */
static bool stderr_is_journal(void)
{
	const char *stream = getenv("JOURNAL_STREAM");
	struct stat status;

	if (!stream || fstat(STDERR_FILENO, &status) != 0)
		return false;
	return strcmp(stream,
	              TEXT_OF("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino)) == 0;
}

void log_line(int priority, struct complaint *last, const char *format, ...)
{
	uint64_t hash = HASH_START;
	char text[1024];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof(text), format, args);
	va_end(args);
	if (last) {
		hash_text(&hash, text);
		if (hash == last->text_hash)
			return;
		last->text_hash = hash;
	}
	text_make_printable(text);
	if (stderr_is_journal())
		fprintf(stderr, "<%d>%s\n", priority, text);
	else
		fprintf(stderr, "coinop: %s%s\n", priority == LOG_WARNING ? "warning: " : "", text);
}
