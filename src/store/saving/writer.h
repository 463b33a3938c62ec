/*
 * The thread that turns the queue's entries into rows, keeps its run, and reads back a snapshot. It
 * tries again for as long as it takes, and says why it has to once in the journal and for as long
 * as it lasts on the screen.
 */
#pragma once

#include <pthread.h>

#include "run.h"
#include "snapshot.h"
#include "store/store.h"

/* All that the writer shares with the frame thread. The mutex is never held during I/O. */
struct exchange {
	pthread_mutex_t mutex;
	pthread_cond_t wake; /* signalled when `has_work` or `stopping` is set */
	bool has_work, stopping;
	struct queue queue;
	struct switch_count switches[SWITCH_COUNT];
	bool usage_is_due;
	struct snapshot *snapshot; /* the latest, until the frame thread takes it */
	uint64_t durable_serial;
	const char *trouble;
};

struct writer;

/* `blank` is a view with empty tables. The exchange must outlast the writer. */
struct writer *writer_start(const struct store_options *options, const struct ledger_view *blank,
                            struct exchange *exchange, struct error *error);

/* Makes a last try, frees the writer, and returns whether every entry was saved. */
bool writer_stop(struct writer *writer, struct error *error);
