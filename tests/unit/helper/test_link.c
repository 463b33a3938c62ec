/* The cabinet's end of a request. The test is the helper, on a socket of its own. */
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "app/machine/helper_link.h"
#include "coinop/base/text.h"
#include "support/scratch.h"
#include "support/unit.h"

static struct helper_link *cabinet;
static int listener;

static int setup(void **fixture)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};

	scratch_setup(fixture);
	text_copy(address.sun_path, sizeof(address.sun_path), scratch_path("socket"));
	setenv("COINOP_HELPER", address.sun_path, true);
	listener = socket(AF_UNIX, SOCK_SEQPACKET, 0);
	cabinet = calloc(1, sizeof(*cabinet));
	return bind(listener, (struct sockaddr *)&address, sizeof(address)) ||
	       listen(listener, 4) || !helper_link_init(cabinet, &(struct error){""});
}

static int teardown(void **fixture)
{
	helper_link_finish(cabinet);
	free(cabinet);
	close(listener);
	return scratch_teardown(fixture);
}

static void ask(enum helper_task task)
{
	helper_link_ask(cabinet, (struct helper_request){.task = task});
	helper_link_update(cabinet);
	job_wait(&cabinet->job);
	helper_link_update(cabinet);
}

static int take_request(enum helper_task task)
{
	struct helper_request request;
	int connection = accept(listener, NULL, NULL);

	assert_int_equal(recv(connection, &request, sizeof(request), 0), sizeof(request));
	assert_int_equal(request.task, task);
	return connection;
}

static void answer(int connection, enum helper_state state)
{
	struct helper_reply reply = {.task = cabinet->reply.task, .state = state};

	assert_int_equal(send(connection, &reply, sizeof(reply), 0), sizeof(reply));
	helper_link_update(cabinet);
}

TEST(a_restore_goes_on_only_when_the_cabinet_says_so)
{
	char go;

	ask(HELPER_RESTORE);
	int connection = take_request(HELPER_RESTORE);
	answer(connection, HELPER_READY);
	assert_int_equal(cabinet->reply.state, HELPER_READY);
	assert_int_equal(recv(connection, &go, 1, MSG_DONTWAIT), -1);
	helper_link_proceed(cabinet);
	assert_int_equal(recv(connection, &go, 1, MSG_DONTWAIT), 1);
	assert_false(helper_link_wait(cabinet, 0));
	answer(connection, HELPER_DONE);
	assert_int_equal(cabinet->reply.state, HELPER_DONE);
	close(connection);
}

TEST(a_shutdown_ends_a_restore_that_has_not_begun_and_is_itself_not_replaced)
{
	ask(HELPER_RESTORE);
	int restore = take_request(HELPER_RESTORE);
	ask(HELPER_SHUT_DOWN);
	int shutdown = take_request(HELPER_SHUT_DOWN);
	assert_int_equal(recv(restore, &(char){0}, 1, MSG_DONTWAIT), 0);
	ask(HELPER_SAVE);
	assert_int_equal(cabinet->reply.task, HELPER_SHUT_DOWN);
	close(restore);
	close(shutdown);
}

TEST(a_helper_that_dies_or_is_not_there_is_a_message)
{
	ask(HELPER_SAVE);
	close(take_request(HELPER_SAVE));
	helper_link_update(cabinet);
	assert_int_equal(cabinet->reply.state, HELPER_FAILED);
	assert_contains(cabinet->reply.text, "ended before");

	unlink(scratch_path("socket"));
	ask(HELPER_SAVE);
	assert_contains(cabinet->reply.text, "Cannot reach");
}

TEST(a_cabinet_that_was_started_by_hand_asks_nobody)
{
	helper_link_finish(cabinet);
	unsetenv("COINOP_HELPER");
	assert_true(helper_link_init(cabinet, &(struct error){""}));
	ask(HELPER_LIST);
	assert_contains(cabinet->reply.text, "started by hand");
}

#define link_test(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		link_test(a_restore_goes_on_only_when_the_cabinet_says_so),
		link_test(a_shutdown_ends_a_restore_that_has_not_begun_and_is_itself_not_replaced),
		link_test(a_helper_that_dies_or_is_not_there_is_a_message),
		link_test(a_cabinet_that_was_started_by_hand_asks_nobody),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
