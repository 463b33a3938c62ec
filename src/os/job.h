/*
 * A background job: one function that a worker thread runs on request, so that its owner need not
 * wait for a disk or a driver. The thread is made once, by job_init(); nothing after that starts a
 * thread or allocates.
 *
 * One thread owns a job, and one run is under way at a time. What the function reads and writes
 * is the worker's from job_start() until the run is collected, and the owner's otherwise, so it
 * needs no lock of its own.
 */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/error.h"

/* The members are private. A zeroed job is not busy, and may be finished. */
struct job {
	void (*run)(void *context);
	void *context;
	pthread_t thread;
	bool busy;
	atomic_bool cancelled;

	pthread_mutex_t lock; /* guards what follows, and is never held during a run */
	pthread_cond_t changed;
	bool running, stopping;
};

/* The struct stays where it is until it is finished. */
bool job_init(struct job *job, void (*run)(void *context), void *context, struct error *error);

/* Waits for any run, and ends the thread. */
void job_finish(struct job *job);

/* Starts a run. The job must not be busy. */
void job_start(struct job *job);

/* Whether a run has been started and not yet collected. */
bool job_is_busy(const struct job *job);

/* Collects a run that has ended: true once for each. Never waits for one. */
bool job_poll(struct job *job);

/* Waits for the run to end, and collects it. False if there was none. */
bool job_wait(struct job *job);

/* Asks the run to end early, then does as job_wait(). */
bool job_cancel(struct job *job);

/* For a long function to ask as it goes. */
bool job_is_cancelled(const struct job *job);
