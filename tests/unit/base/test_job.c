#include <sched.h>
#include <semaphore.h>

#include "os/job.h"
#include "support/unit.h"

struct work {
	struct job job;
	sem_t may_end;
	int runs;
	pthread_t thread;
};

static void run_when_allowed(void *context)
{
	struct work *work = context;

	sem_wait(&work->may_end);
	work->thread = pthread_self();
	work->runs++;
}

static void run_until_cancelled(void *context)
{
	struct work *work = context;

	while (!job_is_cancelled(&work->job) && sem_trywait(&work->may_end) != 0)
		sched_yield();
	work->runs += !job_is_cancelled(&work->job);
}

static void set_up(struct work *work, void (*run)(void *context))
{
	struct error error;

	*work = (struct work){0};
	sem_init(&work->may_end, 0, 0);
	assert_true(job_init(&work->job, run, work, &error));
}

TEST(a_run_that_blocks_does_not_hold_up_its_owner_and_is_collected_once)
{
	struct work work;

	set_up(&work, run_when_allowed);
	job_start(&work.job);
	assert_false(job_poll(&work.job));
	assert_true(job_is_busy(&work.job));
	sem_post(&work.may_end);
	while (!job_poll(&work.job))
		sched_yield();
	assert_int_equal(work.runs, 1);
	assert_false(job_is_busy(&work.job));
	assert_false(job_poll(&work.job));
	assert_false(job_wait(&work.job));
	job_finish(&work.job);
}

TEST(every_run_is_on_the_one_worker_thread)
{
	struct work work;

	set_up(&work, run_when_allowed);
	for (int i = 1; i <= 200; i++) {
		sem_post(&work.may_end);
		job_start(&work.job);
		assert_true(job_wait(&work.job));
		assert_int_equal(work.runs, i);
		assert_true(pthread_equal(work.thread, work.job.thread));
	}
	job_finish(&work.job);
}

TEST(cancelling_ends_one_run_and_not_the_next)
{
	struct work work;

	set_up(&work, run_until_cancelled);
	job_start(&work.job);
	assert_true(job_cancel(&work.job));
	assert_int_equal(work.runs, 0);
	sem_post(&work.may_end);
	job_start(&work.job);
	job_wait(&work.job);
	assert_int_equal(work.runs, 1);
	job_finish(&work.job);
}

TEST(finishing_completes_a_run_that_was_started_and_may_be_repeated)
{
	struct work work;

	set_up(&work, run_when_allowed);
	sem_post(&work.may_end);
	job_start(&work.job);
	job_finish(&work.job);
	assert_int_equal(work.runs, 1);
	job_finish(&work.job);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			a_run_that_blocks_does_not_hold_up_its_owner_and_is_collected_once),
		cmocka_unit_test(every_run_is_on_the_one_worker_thread),
		cmocka_unit_test(cancelling_ends_one_run_and_not_the_next),
		cmocka_unit_test(finishing_completes_a_run_that_was_started_and_may_be_repeated),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
