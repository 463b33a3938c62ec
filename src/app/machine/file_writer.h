/* Keeps one small file up to date through a background job, and tries again while it cannot. */
#pragma once

#include <stddef.h>

#include "os/job.h"
#include "os/log.h"

#define FILE_WRITER_MAX_BYTES 65536

struct file_text {
	size_t size;
	char bytes[FILE_WRITER_MAX_BYTES];
};

struct file_writer {
	struct file_text text; /* what the file should hold: change it, then file_writer_save() */
	struct error error;    /* empty unless the last write failed */

	bool unsaved;
	int64_t retry_ns;
	struct job job;
	struct { /* the job's */
		const char *path;
		struct file_text text;
		struct error error;
		struct complaint complaint;
	} work;
};

/* The struct starts zeroed. The path must outlast it. */
bool file_writer_init(struct file_writer *writer, const char *path, struct error *error);

/* Makes a last try at anything unsaved. Accepts a zeroed writer. */
void file_writer_finish(struct file_writer *writer);

/* Only the latest text is sure to be written. */
void file_writer_save(struct file_writer *writer, size_t size);

/* For every tick. */
void file_writer_update(struct file_writer *writer);
