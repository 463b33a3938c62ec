#include "queue.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "coinop/base/text.h"
#include "os/wall_clock.h"

bool queue_init(struct queue *queue, struct error *error)
{
	struct queued *head = error_calloc(sizeof(*head), error);

	*queue = (struct queue){.head = head, .tail = head, .bytes = sizeof(*head)};
	return queue->head;
}

static void drop_recording(struct queue *queue, struct queued *queued)
{
	struct play_result *play = &queued->record.entry.play;

	if (queued->recording) {
		queue->bytes -= play->recording_size;
		queue->recording_count--;
	}
	free(queued->recording);
	play->recording = queued->recording = NULL;
	play->recording_size = 0;
}

void queue_release(struct queue *queue, const struct queued *saved)
{
	while (queue->head && queue->head != saved) {
		struct queued *done = queue->head;

		queue->head = done->next;
		drop_recording(queue, done);
		queue->bytes -= sizeof(*done);
		free(done);
	}
	if (queue->head)
		drop_recording(queue, queue->head);
}

static bool is_on_show(const struct queued *queued, const struct ledger_view *view)
{
	for (int i = 0; i < view->table_count; i++) {
		if (view->tables[i].best_recording == queued->recording)
			return true;
	}
	return false;
}

/* Frees `size` bytes, by dropping recordings of scores under `worth`. */
static bool make_room(struct queue *queue, size_t size, int64_t worth,
                      const struct ledger_view *on_show)
{
	while (queue->bytes + size > QUEUE_MAX_BYTES) {
		struct queued *least = NULL;
		int64_t least_score = worth;
		int unseen = queue->recording_count;

		for (struct queued *queued = queue->head; queued && unseen > 0;
		     queued = queued->next) {
			int64_t score = queued->record.entry.play.score;

			unseen -= queued->recording != NULL;
			if (queued->recording && queued != queue->in_use && score < least_score &&
			    !is_on_show(queued, on_show)) {
				least = queued;
				least_score = score;
			}
		}
		if (!least)
			return false;
		drop_recording(queue, least);
	}
	return true;
}

static void copy_recording(struct queue *queue, struct queued *queued,
                           const struct ledger_view *on_show)
{
	struct play_result *play = &queued->record.entry.play;
	size_t size = queued->record.entry.kind == LEDGER_PLAY ? play->recording_size : 0;

	if (size > 0 && size <= RECORDING_MAX_BYTES && make_room(queue, size, play->score, on_show))
		queued->recording = malloc(size);
	if (!queued->recording) {
		drop_recording(queue, queued);
		return;
	}
	play->recording = memcpy(queued->recording, play->recording, size);
	queue->bytes += size;
	queue->recording_count++;
}

static void copy_attachment(struct queued *queued)
{
	struct ledger_entry *entry = &queued->record.entry;

	if (entry->kind == LEDGER_START_TOURNAMENT) {
		queued->attachment->tournament = *entry->tournament;
		entry->tournament = &queued->attachment->tournament;
	} else if (entry->venue) {
		text_copy(queued->attachment->venue, VENUE_NAME_SIZE, entry->venue);
		entry->venue = queued->attachment->venue;
	}
}

void queue_push(struct queue *queue, const struct ledger_entry *entry,
                const struct ledger_view *on_show)
{
	struct queued *queued = NULL;

	if (make_room(queue, sizeof(*queued), INT64_MAX, on_show))
		queued = calloc(1, sizeof(*queued) + (entry->venue ? sizeof(union attachment) : 0));
	if (!queued) {
		queue->lost++;
		return;
	}
	queue->bytes += sizeof(*queued);
	queued->record.entry = *entry;
	queued->made = (struct instant){time(NULL), wall_clock_uptime_ms()};
	copy_attachment(queued);
	copy_recording(queue, queued, on_show);
	queue->tail->next = queued;
	queue->tail = queued;
}
