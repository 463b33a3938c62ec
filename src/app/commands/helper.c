/* coinop helper: takes one request from the socket that systemd hands it, and answers. */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <systemd/sd-daemon.h>

#include "app/helper/helper.h"
#include "coinop/base/text.h"
#include "os/log.h"

static bool shut_down(struct helper *helper, struct error *error)
{
	/* systemd(1): this starts poweroff.target, and needs no D-Bus. */
	if (kill(1, SIGRTMIN + 4) != 0)
		return error_set(error, "Cannot shut down: %s.", strerror(errno));
	text_copy(helper->reply.text, sizeof(helper->reply.text),
	          "Shutting down. Switch off when the screen has been dark for ten seconds.");
	return true;
}

static helper_function *const tasks[HELPER_TASK_COUNT] = {
	[HELPER_SHUT_DOWN] = shut_down,    [HELPER_SET_CLOCK] = helper_set_clock,
	[HELPER_SAVE] = helper_save,       [HELPER_LIST] = helper_list,
	[HELPER_RESTORE] = helper_restore,
};

static bool serve(struct helper *helper, struct error *error)
{
	struct helper_request *request = &helper->request;

	if (recv(helper->connection, request, sizeof(*request), MSG_TRUNC) != sizeof(*request) ||
	    request->task < 0 || request->task >= HELPER_TASK_COUNT || !tasks[request->task])
		return error_set(error, "The helper does not know that request. Restart the "
		                        "cabinet.");
	return tasks[request->task](helper, error);
}

static int run(struct invocation *invocation)
{
	struct helper helper = {.invocation = invocation, .connection = SD_LISTEN_FDS_START};
	struct helper_reply *reply = &helper.reply;
	struct error error;

	if (sd_listen_fds(true) != 1 ||
	    sd_is_socket(helper.connection, AF_UNIX, SOCK_SEQPACKET, false) <= 0)
		return command_misuse(invocation, "only coinop-helper.socket starts this");

	bool done = serve(&helper, &error);
	reply->task = helper.request.task;
	reply->state = done ? HELPER_DONE : HELPER_FAILED;
	if (!done)
		text_copy(reply->text, sizeof(reply->text), error.text);
	log_line(done ? LOG_INFO : LOG_WARNING, NULL, "%s", reply->text);

	/* A failure that the operator is told of is no failure of the unit. */
	send(helper.connection, reply, sizeof(*reply), MSG_NOSIGNAL);
	return EXIT_SUCCESS;
}

const struct command command_helper = {
	.name = "helper",
	.summary = "Serve the service menu's USB stick, clock and shutdown; systemd runs it",
	.run = run,
	.reads_no_settings = true,
};
