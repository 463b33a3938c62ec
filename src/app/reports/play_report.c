#include "play_report.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_status(const struct game_status *status, FILE *out)
{
	fprintf(out, "\"score\": %" PRId64 ", \"level\": %d, \"lives\": %d", status->score,
	        status->level, status->lives);
}

void play_report_result(const struct play *play, enum simd simd)
{
	printf("{\"game\": \"%s\", \"seed\": %" PRIu64 ", \"ticks\": %" PRId64 ", ",
	       play->kit->game->name, play->setup.seed, play->ticks);
	print_status(&play->status, stdout);
	printf(", \"over\": %s, \"state_hash\": \"%016" PRIx64 "\", \"simd\": \"%s\"}\n",
	       play->status.over ? "true" : "false", play_hash(play), simd_name(simd));
}

static void print_pixels(const char *key, int milli, FILE *out)
{
	fprintf(out, ", \"%s\": %s%d", key, milli < 0 ? "-" : "", abs(milli / 1000));
	if (milli % 1000)
		fprintf(out, ".%03d", abs(milli % 1000));
}

void play_report_tick(const struct play *play, FILE *out)
{
	struct game_thing things[GAME_MAX_THINGS];
	int count = play->kit->game->list_things(play->state, things);

	fprintf(out, "{\"tick\": %" PRId64 ", ", play->ticks - 1);
	print_status(&play->status, out);
	fputs(", \"things\": [", out);
	for (int i = 0; i < count; i++) {
		fprintf(out, "%s{\"kind\": \"%s\"", i ? ", " : "", things[i].kind);
		print_pixels("x", things[i].x_milli, out);
		print_pixels("y", things[i].y_milli, out);
		if (things[i].rank >= 0)
			fprintf(out, ", \"rank\": %d", things[i].rank);
		fputc('}', out);
	}
	fputs("]}\n", out);
}
