/*
 * The entries that are not yet known to be on disk: a list that the frame thread grows at its tail
 * and frees at its head, and the writer walks in between. Its memory is bounded. When that runs
 * short the recordings go, lowest score first, and entries only after the last one.
 *
 * Only the frame thread changes it, and the caller holds the store's mutex.
 */
#pragma once

#include "run.h"

/* Over 20,000 entries: weeks of a busy cabinet. */
#define QUEUE_MAX_BYTES ((size_t)6 << 20)

struct queued {
	struct record record; /* its uid is the writer's */
	uint8_t *recording;   /* the entry's play points here */
	struct instant made;
	struct queued *next;
	union attachment { /* there is one if the entry has either, and it then points here */
		struct tournament tournament;
		char venue[VENUE_NAME_SIZE];
	} attachment[];
};

struct queue {
	struct queued *head, *tail;  /* the head is saved already, and is where the writer starts */
	const struct queued *in_use; /* by the writer, which sets this; it keeps its recording */
	size_t bytes;
	int recording_count;
	int lost; /* entries that there was no room for */
};

bool queue_init(struct queue *queue, struct error *error);

/* Spares the recordings that `on_show` points to. */
void queue_push(struct queue *queue, const struct ledger_entry *entry,
                const struct ledger_view *on_show);

/* Frees what comes before `saved`, or everything if that is NULL. */
void queue_release(struct queue *queue, const struct queued *saved);
