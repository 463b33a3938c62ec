/* The leaderboard's address as a QR code, for the cabinet to draw. */
#include <qrencode.h>

#include "board.h"

void board_make_qr_code(struct qr_code *code, const char *url)
{
	QRcode *made = *url ? QRcode_encodeString8bit(url, 0, QR_ECLEVEL_M) : NULL;

	code->text = url;
	code->size = made && made->width <= QR_CODE_MAX_SIZE ? made->width : 0;
	for (int y = 0; y < code->size; y++) {
		for (int x = 0; x < code->size; x++)
			code->dark[y][x] = made->data[y * code->size + x] & 1;
	}
	QRcode_free(made);
}
