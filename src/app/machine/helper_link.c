#include "helper_link.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "os/log.h"

static void hang_up(struct helper_link *link)
{
	if (link->work.connected)
		close(link->work.fd);
	link->work.connected = false;
}

static void send_request(void *context)
{
	struct helper_link *link = context;
	int fd = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

	hang_up(link);
	link->work.fd = fd;
	link->work.connected =
		fd >= 0 &&
		connect(fd, (struct sockaddr *)&link->work.address, sizeof(link->work.address)) ==
			0 &&
		send(fd, &link->work.request, sizeof(link->work.request), MSG_NOSIGNAL) > 0;
	link->work.cause = errno;
	if (fd >= 0 && !link->work.connected)
		close(fd);
}

bool helper_link_init(struct helper_link *link, struct error *error)
{
	const char *path = getenv("COINOP_HELPER");
	struct sockaddr_un *address = &link->work.address;

	address->sun_family = AF_UNIX;
	link->present = path && text_copy(address->sun_path, sizeof(address->sun_path), path);
	return !link->present || job_init(&link->job, send_request, link, error);
}

void helper_link_finish(struct helper_link *link)
{
	job_finish(&link->job);
	hang_up(link);
}

static void fail(struct helper_link *link, const char *reason)
{
	link->reply = (struct helper_reply){.task = link->reply.task, .state = HELPER_FAILED};
	text_copy(link->reply.text, sizeof(link->reply.text), reason);
	log_warning("%s", reason);
}

void helper_link_ask(struct helper_link *link, struct helper_request request)
{
	if (link->reply.task == HELPER_SHUT_DOWN && link->reply.state != HELPER_FAILED)
		return;
	link->reply = (struct helper_reply){.task = request.task, .state = HELPER_WORKING};
	if (link->present)
		link->unsent = request;
	else
		fail(link, "This needs the installed service. The cabinet was started by hand.");
}

static void receive(struct helper_link *link)
{
	struct helper_reply reply;
	ssize_t size = recv(link->work.fd, &reply, sizeof(reply), MSG_TRUNC);

	if (size == sizeof(reply))
		link->reply = reply;
	else if (size >= 0 || errno != EAGAIN)
		fail(link, "The helper ended before it had finished. The journal says why.");
}

void helper_link_update(struct helper_link *link)
{
	struct error error;

	if (job_is_busy(&link->job) && !job_poll(&link->job))
		return;
	if (link->reply.state != HELPER_WORKING)
		return;
	if (link->unsent.task) {
		link->work.request = link->unsent;
		link->unsent.task = HELPER_NO_TASK;
		job_start(&link->job);
	} else if (link->work.connected) {
		receive(link);
	} else {
		error_format(&error, "Cannot reach the helper: %s. Is coinop-helper.socket active?",
		             strerror(link->work.cause));
		fail(link, error.text);
	}
}

void helper_link_proceed(struct helper_link *link)
{
	/* If the helper has gone, it is the next receive that says so. */
	send(link->work.fd, "", 1, MSG_NOSIGNAL);
	link->reply.state = HELPER_WORKING;
}

void helper_link_refuse(struct helper_link *link, const char *reason)
{
	shutdown(link->work.fd, SHUT_RDWR);
	fail(link, reason);
}

bool helper_link_wait(struct helper_link *link, int timeout_ms)
{
	poll(&(struct pollfd){.fd = link->work.fd, .events = POLLIN}, 1, timeout_ms);
	receive(link);
	return link->reply.state != HELPER_WORKING;
}
