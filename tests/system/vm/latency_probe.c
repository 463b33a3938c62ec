/*
 * Linked into a copy of coinop with --wrap, for latency.py. At exit it writes a line for each frame
 * to the file PROBE_LOG: the time of the press that it answered (or 0), its planned start, its
 * hand-over to the card, the flip as the kernel stamped it, its number of ticks, and whether a
 * ghost played in it.
 *
 * With PROBE_AT_FLIP set it is the peer, and starts each frame as soon as the last is shown.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#include "display/display.h"
#include "display/pacing/pacer.h"
#include "os/clock.h"
#include "replay/ghost.h"

#define MAX_FRAMES (10 * 60 * TICKS_PER_SECOND)

int64_t real_start_ns(struct pacer *pacer, int64_t now_ns) __asm__("__real_pacer_start_ns");
int64_t probe_start_ns(struct pacer *pacer, int64_t now_ns) __asm__("__wrap_pacer_start_ns");
int real_begin(struct pacer *pacer, int64_t now_ns) __asm__("__real_pacer_begin");
int probe_begin(struct pacer *pacer, int64_t now_ns) __asm__("__wrap_pacer_begin");
int64_t real_shown(struct pacer *pacer, int64_t flip_ns) __asm__("__real_pacer_shown");
int64_t probe_shown(struct pacer *pacer, int64_t flip_ns) __asm__("__wrap_pacer_shown");
void real_present(struct display *display, const struct canvas *canvas,
                  int64_t press_ns) __asm__("__real_display_present");
void probe_present(struct display *display, const struct canvas *canvas,
                   int64_t press_ns) __asm__("__wrap_display_present");
void real_follow(struct ghost *ghost, const struct play *play) __asm__("__real_ghost_follow");
void probe_follow(struct ghost *ghost, const struct play *play) __asm__("__wrap_ghost_follow");
ssize_t probe_getrandom(void *bytes, size_t size, unsigned flags) __asm__("__wrap_getrandom");

static struct frame {
	int64_t press_ns, start_ns, submit_ns, flip_ns;
	int ticks;
	bool ghost;
} frames[MAX_FRAMES], next;
static int count;
static bool at_flip;

int64_t probe_start_ns(struct pacer *pacer, int64_t now_ns)
{
	int64_t start_ns = real_start_ns(pacer, now_ns);

	return at_flip && pacer->refresh.period_ns > 0 ? now_ns : start_ns;
}

int probe_begin(struct pacer *pacer, int64_t now_ns)
{
	next.ticks = real_begin(pacer, now_ns);
	return next.ticks;
}

void probe_present(struct display *display, const struct canvas *canvas, int64_t press_ns)
{
	if (next.press_ns == 0)
		next.press_ns = press_ns;
	real_present(display, canvas, press_ns);
}

int64_t probe_shown(struct pacer *pacer, int64_t flip_ns)
{
	next.start_ns = pacer->start_ns;
	next.submit_ns = pacer->submit_ns;
	next.flip_ns = flip_ns;
	if (count < MAX_FRAMES)
		frames[count++] = next;
	next = (struct frame){0};
	return real_shown(pacer, flip_ns);
}

void probe_follow(struct ghost *ghost, const struct play *play)
{
	real_follow(ghost, play);
	next.ghost = ghost->present && !ghost->play.status.over;
}

/* Every run plays the same seeds. */
ssize_t probe_getrandom(void *bytes, size_t size, unsigned flags)
{
	(void)flags;
	memset(bytes, 1, size);
	return (ssize_t)size;
}

__attribute__((constructor)) static void choose_side(void)
{
	at_flip = getenv("PROBE_AT_FLIP") != NULL;
}

__attribute__((destructor)) static void write_log(void)
{
	const char *path = getenv("PROBE_LOG");
	FILE *log = path ? fopen(path, "we") : NULL;

	if (!log)
		return;
	for (const struct frame *frame = frames; frame < frames + count; frame++)
		fprintf(log, "%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %d %d\n",
		        frame->press_ns, frame->start_ns, frame->submit_ns, frame->flip_ns,
		        frame->ticks, frame->ghost);
	fclose(log);
}
