#include "play_report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "coinop/base/text.h"
#include "os/json.h"
#include "os/timestamp_text.h"

static void write_status(struct json *json, const struct game_status *status)
{
	json_int(json, "score", status->score);
	json_int(json, "level", status->level);
	json_int(json, "lives", status->lives);
}

/* What only some games have. */
static void write_extras(struct json *json, const struct play *play)
{
	const struct game *game = play->kit->game;

	if (play->status.completed)
		json_bool(json, "completed", true);
	if (game_is_daily(game)) {
		json_string(json, "challenge", timestamp_date((int)play->setup.seed).text);
		json_string(json, "twist", game_twist(game, play->setup.seed)->name);
	}
	if (!game->versus)
		return;
	json_begin(json, "scores", JSON_ARRAY);
	for (int seat = 0; seat < SEAT_COUNT; seat++)
		json_int(json, NULL, play->status.seat_scores[seat]);
	json_end(json);
	if (play->status.over)
		json_int(json, "winner", play->status.winner + 1);
}

void play_report_result(const struct play *play, const char *simd, FILE *out)
{
	struct json json = {.out = out};

	json_begin(&json, NULL, JSON_OBJECT);
	json_string(&json, "game", play->kit->game->name);
	json_number(&json, "seed", "%" PRIu64, play->setup.seed);
	json_int(&json, "ticks", play->ticks);
	write_status(&json, &play->status);
	json_bool(&json, "over", play->status.over);
	json_string(&json, "state_hash", TEXT_OF("%016" PRIx64, play_hash(play)));
	json_string(&json, "simd", simd);
	write_extras(&json, play);
	json_end(&json);
}

static void write_pixels(struct json *json, const char *key, int milli)
{
	if (milli % 1000 == 0)
		json_int(json, key, milli / 1000);
	else
		json_number(json, key, "%s%d.%03d", milli < 0 ? "-" : "", abs(milli / 1000),
		            abs(milli % 1000));
}

void play_report_tick(const struct play *play, FILE *out)
{
	struct game_thing things[GAME_MAX_THINGS];
	int count = play->kit->game->list_things(play->state, things);
	struct json json = {.out = out};

	json_begin(&json, NULL, JSON_OBJECT);
	json_int(&json, "tick", play->ticks - 1);
	write_status(&json, &play->status);
	json_begin(&json, "things", JSON_ARRAY);
	for (int i = 0; i < count; i++) {
		json_begin(&json, NULL, JSON_OBJECT);
		json_string(&json, "kind", things[i].kind);
		write_pixels(&json, "x", things[i].x_milli);
		write_pixels(&json, "y", things[i].y_milli);
		if (things[i].rank >= 0)
			json_int(&json, "rank", things[i].rank);
		json_end(&json);
	}
	json_end(&json);
	json_end(&json);
}
