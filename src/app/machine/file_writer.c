#include "file_writer.h"

#include "os/clock.h"
#include "os/file.h"

#define RETRY_NS (5 * NS_PER_SECOND)

static void write_file(void *context)
{
	struct file_writer *writer = context;
	const struct file_text *text = &writer->work.text;
	struct error *error = &writer->work.error;

	*error = (struct error){""};
	if (file_make_parents(writer->work.path, error) &&
	    file_replace(writer->work.path, text->bytes, text->size, error))
		writer->work.complaint = (struct complaint){0};
	else
		log_once(&writer->work.complaint, "%s; the change holds until a restart",
		         error->text);
}

static void start_write(struct file_writer *writer)
{
	writer->work.text = writer->text;
	writer->unsaved = false;
	writer->retry_ns = clock_now_ns() + RETRY_NS;
	job_start(&writer->job);
}

bool file_writer_init(struct file_writer *writer, const char *path, struct error *error)
{
	writer->work.path = path;
	return job_init(&writer->job, write_file, writer, error);
}

void file_writer_finish(struct file_writer *writer)
{
	job_wait(&writer->job);
	if (writer->unsaved || *writer->work.error.text)
		start_write(writer);
	job_finish(&writer->job);
}

void file_writer_save(struct file_writer *writer, size_t size)
{
	writer->text.size = size;
	writer->unsaved = true;
}

void file_writer_update(struct file_writer *writer)
{
	if (job_poll(&writer->job))
		writer->error = writer->work.error;
	if (!job_is_busy(&writer->job) &&
	    (writer->unsaved || (*writer->error.text && clock_now_ns() >= writer->retry_ns)))
		start_write(writer);
}
