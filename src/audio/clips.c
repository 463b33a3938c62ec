#include "clips.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "decoder.h"
#include "os/file.h"

#define TAG_PREFIX "coinop built-in "
#define CHUNK_FRAMES 1024
#define SHORTEST_TUNE_FRAMES (MIXER_RATE / 10) /* each time round costs a seek */
#define SLACK_FRAMES (MIXER_RATE / 10) /* a compressed file's header may overstate its length */

uint64_t clip_checksum_start(const char *name)
{
	uint64_t checksum = HASH_START;

	hash_text(&checksum, name);
	return checksum;
}

/* FNV-1a by frames, not bytes: a cabinet with an exported theme waits for this at its start. */
void clip_checksum_add(uint64_t *checksum, const struct stereo_frame *frames, int count)
{
	for (int i = 0; i < count; i++) {
		*checksum ^= (uint32_t)(uint16_t)frames[i].left << 16 | (uint16_t)frames[i].right;
		*checksum *= UINT64_C(0x100000001b3);
	}
}

void clip_format_tag(char tag[CLIP_TAG_SIZE], uint64_t checksum)
{
	text_format(tag, CLIP_TAG_SIZE, TAG_PREFIX "%016" PRIx64, checksum);
}

static bool check_length(const struct decoder *decoder, enum clip_kind kind, const char *path,
                         struct error *error)
{
	int limit = kind == CLIP_TUNE ? CLIP_MAX_TUNE_SECONDS : CLIP_MAX_EFFECT_SECONDS;
	int64_t length = decoder_length(decoder);

	if (length < 0)
		return error_set(
			error, "%s: is cut off, or does not give its length; save it again", path);
	if (length == 0 || (kind == CLIP_TUNE && length < SHORTEST_TUNE_FRAMES))
		return error_set(error, "%s: is too short; for silence, save a second of silence",
		                 path);
	if (length > (int64_t)limit * MIXER_RATE)
		return error_set(error,
		                 "%s: is longer than %d seconds, the limit for %s; shorten it",
		                 path, limit, kind == CLIP_TUNE ? "a tune" : "an effect");
	return true;
}

/* Reads it to its end, and tells whether it is just as it was exported. */
static bool read_through(struct decoder *decoder, const char *name, const char *path,
                         bool *unedited, struct error *error)
{
	struct stereo_frame frames[CHUNK_FRAMES];
	uint64_t checksum = clip_checksum_start(name);
	char tag[CLIP_TAG_SIZE];
	int64_t length = 0;

	for (int count; (count = decoder_read(decoder, frames, CHUNK_FRAMES)); length += count)
		clip_checksum_add(&checksum, frames, count);
	decoder_rewind(decoder);
	clip_format_tag(tag, checksum);
	*unedited = strcmp(decoder_comment(decoder), tag) == 0;
	if (length == 0 || length < decoder_length(decoder) - SLACK_FRAMES)
		return error_set(error, "%s: is damaged or cut off after %d seconds; save it again",
		                 path, (int)(length / MIXER_RATE));
	return true;
}

/* Takes over a tune's decoder, and sets it to NULL. */
static bool add_clip(struct clips *clips, const char *name, enum clip_kind kind,
                     struct decoder **decoder, struct error *error)
{
	int frame_count = kind == CLIP_EFFECT ? (int)decoder_length(*decoder) : 0;
	size_t size = sizeof(struct clip) + sizeof(struct stereo_frame) * (frame_count + 1);
	int64_t total =
		clips->bytes + (kind == CLIP_TUNE ? decoder_memory(*decoder) : (int64_t)size);

	if (total > CLIPS_MAX_BYTES)
		return error_set(
			error,
			"takes the theme's and games' sounds over their limit of %d MiB in memory; "
			"save the tunes as Ogg, or shorten the effects",
			CLIPS_MAX_BYTES >> 20);

	struct clip *clip = calloc(1, size);
	if (!clip)
		return error_set(error, "out of memory");
	clip->next = clips->first;
	clip->name = name;
	clip->frame_count = decoder_read(*decoder, clip->frames, frame_count);
	if (kind == CLIP_TUNE) {
		clip->stream = (struct clip_stream){*decoder, decoder_rewind, decoder_read_looped};
		*decoder = NULL;
	}
	clips->first = clip;
	clips->bytes = total;
	return true;
}

bool clips_load(struct clips *clips, const char *name, enum clip_kind kind, const char *path,
                struct error *error)
{
	size_t size;
	void *bytes = file_read(path, CLIP_MAX_FILE_BYTES, &size, error);
	struct decoder *decoder = bytes ? decoder_open(path, bytes, size, error) : NULL;
	bool ok = decoder && check_length(decoder, kind, path, error);
	bool unedited = false;

	if (ok && (kind == CLIP_EFFECT || clips->thorough ||
	           strncmp(decoder_comment(decoder), TAG_PREFIX, strlen(TAG_PREFIX)) == 0))
		ok = read_through(decoder, name, path, &unedited, error);
	if (ok && !unedited) {
		bool loops = kind == CLIP_EFFECT || decoder_use_loop(decoder, error);

		ok = add_clip(clips, name, kind, &decoder, error) && loops;
		if (!ok)
			error_prefix(error, "%s", path);
	}
	decoder_close(decoder);
	return ok;
}

void clips_finish(struct clips *clips)
{
	for (struct clip *clip; (clip = clips->first);) {
		clips->first = clip->next;
		decoder_close(clip->stream.decoder);
		free(clip);
	}
	clips->bytes = 0;
}
