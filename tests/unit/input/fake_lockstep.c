/*
 * The fakes have no locks, so a test's own thread stands still while a job of its own runs on the
 * real worker thread. Link with --wrap=job_start.
 */
#include <unistd.h>

#include "fake_devices.h"
#include "os/job.h"

void real_job_start(struct job *job) __asm__("__real_job_start");
void lockstep_job_start(struct job *job) __asm__("__wrap_job_start");

bool fake_jobs_run_free;

void lockstep_job_start(struct job *job)
{
	real_job_start(job);
	if (gettid() != getpid() || fake_jobs_run_free)
		return;
	pthread_mutex_lock(&job->lock);
	while (job->running)
		pthread_cond_wait(&job->changed, &job->lock);
	pthread_mutex_unlock(&job->lock);
}
