#include "thread.h"

#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

bool thread_start(pthread_t *thread, void *(*run)(void *), void *context, struct error *error)
{
	static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
	sigset_t all, before;

	/* A blocked fault would skip the handler that gives the console back. */
	sigfillset(&all);
	for (int i = 0; i < ARRAY_LEN(faults); i++)
		sigdelset(&all, faults[i]);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	int cause = pthread_create(thread, NULL, run, context);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return cause == 0 || error_set(error, "cannot start a thread: %s", strerror(cause));
}

void thread_yield_to_flip(void)
{
	sched_yield();
}

/* On Linux a nice value is a thread's own. At this one it has a quarter of a contested CPU. */
void thread_run_behind_flips(void)
{
	setpriority(PRIO_PROCESS, 0, 5);
}
