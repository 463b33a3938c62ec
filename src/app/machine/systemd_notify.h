/* What systemd is told: that the cabinet is ready, that it is alive, and how it is doing. */
#pragma once

#include "cabinet/cabinet.h"
#include "display/display.h"
#include "os/cpu.h"

struct systemd_notify {
	bool present; /* systemd started this process, and nobody at a keyboard did */
	bool ready;
	int64_t next_report_ns;
	char headline[128];
};

/* Call it after each frame. It speaks when the screen or the credits change, and each second. */
void systemd_notify_status(struct systemd_notify *systemd, const struct cabinet *cabinet,
                           const struct display_status *display, enum simd simd);

/*
 * For while there are no frames. After the first, the second holds off the watchdog and the timeout
 * of a stop for some minutes. Any one thread calls that each second.
 */
void systemd_notify_reopening(const char *status);
void systemd_notify_still_reopening(void);

void systemd_notify_stopping(void);
