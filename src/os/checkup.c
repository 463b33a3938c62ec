#include "checkup.h"

#include <stdarg.h>

#include "base/utf8.h"

PRINTF_LIKE(4, 0)
static void report(const struct checkup *checkup, const char *verdict, const char *remedy,
                   const char *format, va_list args)
{
	char text[1024];

	vsnprintf(text, sizeof(text), format, args);
	text_make_printable(text);
	fprintf(checkup->out, "%-4s  %-11s  %s\n", verdict, checkup->area, text);
	if (remedy)
		fprintf(checkup->out, "%19sremedy: %s\n", "", remedy);
}

void checkup_ok(struct checkup *checkup, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	report(checkup, "ok", NULL, format, args);
	va_end(args);
}

void checkup_warn(struct checkup *checkup, const char *remedy, const char *format, ...)
{
	va_list args;

	checkup->warnings++;
	va_start(args, format);
	report(checkup, "warn", remedy, format, args);
	va_end(args);
}

void checkup_fail(struct checkup *checkup, const char *remedy, const char *format, ...)
{
	va_list args;

	checkup->failures++;
	va_start(args, format);
	report(checkup, "FAIL", remedy, format, args);
	va_end(args);
}
