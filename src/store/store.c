/* The frame thread's side of the store. */
#include "store.h"

#include <stdlib.h>
#include <string.h>

#include "coinop/base/text.h"
#include "ledger/tables.h"
#include "store/saving/pending_totals.h"
#include "store/saving/writer.h"

struct store {
	struct exchange exchange;
	struct writer *writer;
	struct snapshot *snapshot; /* owns the recordings that the view points to */
	struct ledger_view view;
	const struct queued *shown; /* the last entry that the view includes */
	bool has_presses;
	uint64_t presses[SWITCH_COUNT]; /* as the panel last gave them */
	char rude_initials[];
};

static void destroy(struct store *store)
{
	if (!store)
		return;
	snapshot_destroy(store->snapshot);
	snapshot_destroy(store->exchange.snapshot);
	queue_release(&store->exchange.queue, NULL);
	free(store);
}

struct store *store_open(const struct store_options *options, struct error *error)
{
	const char *rude_initials = options->rude_initials ? options->rude_initials : "";
	struct store *store = error_calloc(sizeof(*store) + strlen(rude_initials) + 1, error);

	if (!store)
		return NULL;
	store->exchange = (struct exchange){.mutex = PTHREAD_MUTEX_INITIALIZER,
	                                    .wake = PTHREAD_COND_INITIALIZER,
	                                    .trouble = ""};
	store->view.season = 1;
	for (const char *const *game = options->games; *game; game++)
		text_copy(store->view.tables[store->view.table_count++].game, GAME_NAME_SIZE,
		          *game);
	memcpy(store->rude_initials, rude_initials, strlen(rude_initials) + 1);
	if (queue_init(&store->exchange.queue, error))
		store->writer = writer_start(options, &store->view, &store->exchange, error);
	store->shown = store->exchange.queue.head;
	if (store->writer)
		return store;
	destroy(store);
	return NULL;
}

bool store_close(struct store *store, struct error *error)
{
	bool saved = !store || writer_stop(store->writer, error);

	destroy(store);
	return saved;
}

void store_submit(struct store *store, const struct ledger_entry *entry)
{
	struct exchange *exchange = &store->exchange;

	pthread_mutex_lock(&exchange->mutex);
	queue_push(&exchange->queue, entry, &store->view);
	exchange->has_work = true;
	pthread_mutex_unlock(&exchange->mutex);
	pthread_cond_signal(&exchange->wake);
}

/* The panel may have counted since before the store was opened, and may start again from 0. */
void store_count_switches(struct store *store, const struct switch_reading switches[SWITCH_COUNT])
{
	struct exchange *exchange = &store->exchange;

	for (int i = 0; i < SWITCH_COUNT; i++) {
		if (store->has_presses && switches[i].presses > store->presses[i]) {
			pthread_mutex_lock(&exchange->mutex);
			exchange->switches[i].closures +=
				(int64_t)(switches[i].presses - store->presses[i]);
			exchange->switches[i].uptime_ms = wall_clock_uptime_ms();
			pthread_mutex_unlock(&exchange->mutex);
		}
		store->presses[i] = switches[i].presses;
	}
	store->has_presses = true;
}

void store_save_usage(struct store *store)
{
	pthread_mutex_lock(&store->exchange.mutex);
	store->exchange.usage_is_due = true;
	pthread_mutex_unlock(&store->exchange.mutex);
}

const struct ledger_view *store_view(struct store *store)
{
	struct exchange *exchange = &store->exchange;

	pthread_mutex_lock(&exchange->mutex);
	bool changed = exchange->snapshot || store->shown->next;
	if (exchange->snapshot) {
		snapshot_destroy(store->snapshot);
		store->snapshot = exchange->snapshot;
		exchange->snapshot = NULL;
		store->view = store->snapshot->view;
		store->shown = store->snapshot->saved;
		queue_release(&exchange->queue, store->shown);
	}
	store->view.durable_serial = exchange->durable_serial;
	text_copy(store->view.trouble, sizeof(store->view.trouble), exchange->trouble);
	pthread_mutex_unlock(&exchange->mutex);

	while (store->shown->next) {
		store->shown = store->shown->next;
		pending_totals_apply(&store->view, store->shown);
	}
	if (changed)
		ledger_censor(&store->view, store->rude_initials);
	return &store->view;
}
