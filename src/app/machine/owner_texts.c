#include "owner_texts.h"

#include "gfx/drawable.h"

int owner_texts_check(const struct settings *settings, const struct tournament *tournament,
                      int64_t now_seconds, struct error problems[OWNER_TEXTS_MAX])
{
	const char *const texts[OWNER_TEXTS_MAX][2] = {
		{"venue.name", settings->rules.venue_name},
		{"venue.message", settings->rules.venue_message},
		{"the tournament's name",
	         tournament_is_shown(tournament, now_seconds) ? tournament->name : ""},
		{"cabinet.name", settings->name}, /* beside its backups on a USB stick */
		{"board.url", settings->board.url},
	};
	int count = 0;

	for (int i = 0; i < OWNER_TEXTS_MAX; i++)
		count += !text_check_drawable(texts[i][0], texts[i][1], &problems[count]);
	return count;
}
