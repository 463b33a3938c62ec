/* os/job.h with no thread: a run is made at once, and ends when its time has passed. */
#include "os/job.h"
#include "sim.h"

bool job_init(struct job *job, void (*run)(void *context), void *context, struct error *error)
{
	(void)error;
	*job = (struct job){.run = run, .context = context};
	return true;
}

void job_finish(struct job *job)
{
	job_wait(job);
}

void job_start(struct job *job)
{
	sim_require(!job->busy);
	job->busy = sim.in_job = true;
	sim.job_done_ns = sim.now_ns;
	job->run(job->context);
	sim.in_job = false;
}

bool job_is_busy(const struct job *job)
{
	return job->busy;
}

bool job_poll(struct job *job)
{
	return sim.now_ns >= sim.job_done_ns && job_wait(job);
}

bool job_wait(struct job *job)
{
	bool was_busy = job->busy;

	sim.now_ns = max_i64(sim.now_ns, sim.job_done_ns);
	job->busy = false;
	return was_busy;
}
