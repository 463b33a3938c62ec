/* coinop serve: the leaderboard, in a process of its own. */
#include "app/cli/invocation.h"
#include "app/machine/signals.h"
#include "board/board.h"
#include "os/clock.h"
#include "os/log.h"
#include "script/library.h"

static int run(struct invocation *invocation)
{
	const char *given = invocation_option(invocation, "listen");
	struct complaint complaint = {0};
	struct error error;

	signals_listen();
	struct board *board =
		board_create(given ? given : BOARD_DEFAULT_ADDRESS, invocation->db_path, &error);
	if (!board)
		return command_fail(&error);
	log_info("the leaderboard of %s is at http://%s/", invocation->db_path,
	         board_address(board));

	/* Nothing tells this process of a change in the settings or games, so it looks each second.
	 */
	for (int64_t reload_ns = 0; !signals_take(REQUEST_STOP);) {
		if (clock_now_ns() >= reload_ns) {
			if (!invocation_reload(invocation, &error))
				log_once(&complaint, "%s", error.text);
			if (!library_is_of(invocation_games_folder(invocation)) ||
			    library_has_changed((char[GAME_NAME_SIZE]){0}))
				invocation_reload_games(invocation);
			reload_ns = clock_now_ns() + NS_PER_SECOND;
		}
		board_serve(board, config_settings(invocation->config),
		            invocation_theme(invocation).folder);
	}
	board_destroy(board);
	return EXIT_SUCCESS;
}

static const struct command_option options[] = {
	{"listen", "ADDRESS:PORT", "Where to listen (default: " BOARD_DEFAULT_ADDRESS ")"},
	{0},
};

const struct command command_serve = {
	.name = "serve",
	.summary = "Serve a read-only leaderboard for phones and televisions",
	.options = options,
	.run = run,
};
