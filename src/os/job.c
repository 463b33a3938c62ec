#include "job.h"

#include <assert.h>

#include "thread.h"

static void *serve(void *context)
{
	struct job *job = context;

	pthread_mutex_lock(&job->lock);
	while (job->running || !job->stopping) {
		if (!job->running) {
			pthread_cond_wait(&job->changed, &job->lock);
			continue;
		}
		pthread_mutex_unlock(&job->lock);
		thread_yield_to_flip();
		job->run(job->context);
		pthread_mutex_lock(&job->lock);
		job->running = false;
		pthread_cond_signal(&job->changed);
	}
	pthread_mutex_unlock(&job->lock);
	return NULL;
}

static void raise_flag(struct job *job, bool *flag)
{
	pthread_mutex_lock(&job->lock);
	*flag = true;
	pthread_mutex_unlock(&job->lock);
	pthread_cond_signal(&job->changed);
}

bool job_init(struct job *job, void (*run)(void *context), void *context, struct error *error)
{
	*job = (struct job){
		.run = run,
		.context = context,
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.changed = PTHREAD_COND_INITIALIZER,
	};
	if (!thread_start(&job->thread, serve, job, error))
		job->run = NULL;
	return job->run != NULL;
}

void job_finish(struct job *job)
{
	if (!job->run)
		return;
	raise_flag(job, &job->stopping);
	pthread_join(job->thread, NULL);
	pthread_cond_destroy(&job->changed);
	pthread_mutex_destroy(&job->lock);
	*job = (struct job){0};
}

void job_start(struct job *job)
{
	assert(job->run && !job->busy);
	job->busy = true;
	job->cancelled = false;
	raise_flag(job, &job->running);
}

bool job_is_busy(const struct job *job)
{
	return job->busy;
}

static bool collect(struct job *job, bool wait)
{
	if (!job->busy)
		return false;
	pthread_mutex_lock(&job->lock);
	while (wait && job->running)
		pthread_cond_wait(&job->changed, &job->lock);
	job->busy = job->running;
	pthread_mutex_unlock(&job->lock);
	return !job->busy;
}

bool job_poll(struct job *job)
{
	return collect(job, false);
}

bool job_wait(struct job *job)
{
	return collect(job, true);
}

bool job_cancel(struct job *job)
{
	job->cancelled = true;
	return job_wait(job);
}

bool job_is_cancelled(const struct job *job)
{
	return job->cancelled;
}
