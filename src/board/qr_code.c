/* The address of a match's scores on the leaderboard, as a QR code for the cabinet to draw. */
#include <inttypes.h>
#include <qrencode.h>
#include <string.h>

#include "board.h"

_Static_assert(sizeof((struct qr_code){0}.text) == SETTING_STRING_SIZE, "it holds board.url");

/* assets/board/board.js reads what follows the #. */
static struct text_value link_to(const char *url, const struct score_link links[SEAT_COUNT])
{
	struct text_value link = text_value("%.*s", (int)strcspn(url, "#"), url);
	const char *before = strchr(url + strlen("https://"), '/') ? "#score/" : "/#score/";

	for (int i = 0; i < SEAT_COUNT; i++) {
		if (links[i].id == 0)
			continue;
		text_append(link.text, sizeof(link.text), "%s%" PRId64 "-%" PRId64, before,
		            links[i].id, links[i].score);
		before = "/";
	}
	return link;
}

void board_make_qr_code(struct qr_code *code, const char *url,
                        const struct score_link links[SEAT_COUNT])
{
	QRcode *made =
		*url ? QRcode_encodeString8bit(link_to(url, links).text, 0, QR_ECLEVEL_M) : NULL;

	text_copy(code->text, sizeof(code->text), url);
	code->size = made && made->width <= QR_CODE_MAX_SIZE ? made->width : 0;
	for (int y = 0; y < code->size; y++) {
		for (int x = 0; x < code->size; x++)
			code->dark[y][x] = made->data[y * code->size + x] & 1;
	}
	QRcode_free(made);
}
