/* Workers: child processes with the user and groups of whoever is connected, by the kernel. */
#include <errno.h>
#include <grp.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "helper.h"

#define MAX_GROUPS 64

/* What a worker hands back, in shared memory. */
struct result {
	struct helper_reply reply;
	struct error error;
};

bool helper_peer(const struct helper *helper, struct ucred *peer)
{
	return getsockopt(helper->connection, SOL_SOCKET, SO_PEERCRED, peer,
	                  &(socklen_t){sizeof(*peer)}) == 0;
}

static bool become_peer(const struct helper *helper)
{
	gid_t groups[MAX_GROUPS];
	socklen_t size = sizeof(groups);
	struct ucred peer;

	return helper_peer(helper, &peer) &&
	       getsockopt(helper->connection, SOL_SOCKET, SO_PEERGROUPS, groups, &size) == 0 &&
	       close(helper->connection) == 0 && setgroups(size / sizeof(*groups), groups) == 0 &&
	       setgid(peer.gid) == 0 && setuid(peer.uid) == 0;
}

/* -1 if it could not be started, or was killed. */
static int exit_status_of(pid_t child)
{
	int status;

	return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status)
	               ? WEXITSTATUS(status)
	               : -1;
}

/* With no children, nothing of a worker is left to change the stage while root reads it. */
static bool work(struct helper *helper, helper_function *step, struct error *error)
{
	if (!become_peer(helper) || setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0}) != 0)
		return error_set(error, "Cannot give up root's rights: %s.", strerror(errno));
	if (invocation_load(helper->invocation) != EXIT_SUCCESS)
		return error_set(error, "Cannot read the settings.");
	return step(helper, error);
}

/* The store names a file by its whole path, of which the operator needs only the end. */
static void shorten_paths(char *text)
{
	char folder[PATH_MAX];

	if (!getcwd(folder, sizeof(folder)))
		return;
	for (char *found; (found = strstr(text, folder));) {
		char *rest = found + strlen(folder);

		rest += *rest == '/';
		memmove(found, rest, strlen(rest) + 1);
	}
}

bool helper_run_worker(struct helper *helper, helper_function *step, struct error *error)
{
	struct result *result = mmap(NULL, sizeof(*result), PROT_READ | PROT_WRITE,
	                             MAP_SHARED | MAP_ANONYMOUS, -1, 0);

	if (result == MAP_FAILED)
		return error_set(error, "There is not enough memory.");

	pid_t child = fork();
	if (child == 0) {
		bool done = work(helper, step, &result->error);

		result->reply = helper->reply;
		_exit(done ? EXIT_SUCCESS : EXIT_FAILURE);
	}

	int status = exit_status_of(child);
	helper->reply = result->reply;
	helper->reply.text[sizeof(helper->reply.text) - 1] = '\0';
	error_format(error, "%.*s", (int)sizeof(error->text) - 1, result->error.text);
	shorten_paths(error->text);
	munmap(result, sizeof(*result));
	if (status < 0)
		return error_set(error, "The work was cut short, perhaps for lack of memory.");
	return status == EXIT_SUCCESS;
}

int helper_run_command(const struct helper *helper,
                       const char *const arguments[HELPER_COMMAND_WORDS], const char *output,
                       const char *messages)
{
	pid_t child = fork();

	if (child == 0) {
		/* An argument that is NULL ends the list. */
		if (become_peer(helper) && freopen(output, "a", stdout) &&
		    freopen(messages, "a", stderr))
			execl("/proc/self/exe", "coinop", arguments[0], arguments[1], arguments[2],
			      arguments[3], NULL);
		_exit(EXIT_USAGE);
	}
	return exit_status_of(child);
}
