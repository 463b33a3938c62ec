#include "signals.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>

static atomic_int received[REQUEST_COUNT];

static void receive(int number, siginfo_t *info, void *context)
{
	int request = info->si_code == SI_QUEUE ? info->si_value.sival_int : REQUEST_SERVICE;

	(void)context;
	if (number == SIGUSR2)
		received[REQUEST_RELOAD] = true;
	else if (number != SIGUSR1)
		received[REQUEST_STOP] = true;
	else if (request >= 0 && request < REQUEST_COUNT)
		received[request] = true;
}

void signals_listen(void)
{
	static const int numbers[] = {SIGTERM, SIGINT, SIGHUP, SIGUSR1, SIGUSR2};
	struct sigaction action = {.sa_sigaction = receive, .sa_flags = SA_SIGINFO | SA_RESTART};
	struct sigaction ignore = {.sa_handler = SIG_IGN};

	for (int i = 0; i < ARRAY_LEN(numbers); i++)
		sigaction(numbers[i], &action, NULL);
	/* A closed log or a limit on file size is an error to play through. */
	sigaction(SIGPIPE, &ignore, NULL);
	sigaction(SIGXFSZ, &ignore, NULL);
}

bool signals_take(enum request request)
{
	return atomic_exchange(&received[request], false);
}

bool signals_send(pid_t cabinet, enum request request, struct error *error)
{
	if (sigqueue(cabinet, SIGUSR1, (union sigval){.sival_int = (int)request}) == 0)
		return true;
	return error_set(error, "cannot reach the cabinet (process %d): %s%s", (int)cabinet,
	                 strerror(errno), errno == EPERM ? "; try with sudo" : "");
}
