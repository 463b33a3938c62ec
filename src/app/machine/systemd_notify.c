#include "systemd_notify.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "coinop/base/text.h"
#include "os/clock.h"

/* A reopening that takes longer has hung, and is left to the watchdog. */
#define REOPENING_SECONDS 300

static atomic_int reopening_seconds_left;

static double in_ms(int64_t ns)
{
	return (double)ns / (double)NS_PER_MS;
}

void systemd_notify_status(struct systemd_notify *systemd, const struct cabinet *cabinet,
                           const struct display_status *display, enum simd simd)
{
	char headline[sizeof(systemd->headline)];
	int64_t now_ns = clock_now_ns();

	if (!systemd->present)
		return;
	cabinet_describe(cabinet, headline, sizeof(headline));
	text_append(headline, sizeof(headline), "; credits %" PRId64, cabinet_credits(cabinet));
	if (cabinet_warning(cabinet))
		text_append(headline, sizeof(headline), ", warning: %s", cabinet_warning(cabinet));
	if (now_ns < systemd->next_report_ns && strcmp(headline, systemd->headline) == 0)
		return;

	systemd->ready |=
		sd_notify(false,
	                  TEXT_OF("%sWATCHDOG=1\nSTATUS=%s; %s; frame %.1f ms (worst %.1f); missed "
	                          "%" PRIu64 " of %" PRIu64 "; press to flip %.1f ms; simd %s",
	                          systemd->ready ? "" : "READY=1\n", headline, display->screen,
	                          in_ms(display->mean_cost_ns), in_ms(display->worst_cost_ns),
	                          display->missed_flips, display->frames + display->missed_flips,
	                          in_ms(display->mean_press_to_flip_ns), simd_names[simd])) > 0;
	systemd->next_report_ns = now_ns + NS_PER_SECOND;
	text_copy(systemd->headline, sizeof(systemd->headline), headline);
}

void systemd_notify_reopening(const char *status)
{
	reopening_seconds_left = REOPENING_SECONDS;
	sd_notifyf(false, "STATUS=%s", status);
}

void systemd_notify_still_reopening(void)
{
	if (reopening_seconds_left-- > 0)
		sd_notify(false, "WATCHDOG=1\nEXTEND_TIMEOUT_USEC=20000000");
}

void systemd_notify_stopping(void)
{
	sd_notify(false, "STOPPING=1");
}
