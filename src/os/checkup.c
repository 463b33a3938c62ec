#include "checkup.h"

#include <stdarg.h>

#include "base/utf8.h"

void checkup_report(struct checkup *checkup, enum checkup_verdict verdict, const char *remedy,
                    const char *format, ...)
{
	static const char *const names[] = {"ok", "warn", "FAIL"};
	char text[1024];
	va_list args;

	checkup->warnings += verdict == CHECKUP_WARN;
	checkup->failures += verdict == CHECKUP_FAIL;
	va_start(args, format);
	vsnprintf(text, sizeof(text), format, args);
	va_end(args);
	text_make_printable(text);
	fprintf(checkup->out, "%-4s  %-11s  %s\n", names[verdict], checkup->area, text);
	if (remedy)
		fprintf(checkup->out, "%19sremedy: %s\n", "", remedy);
}
