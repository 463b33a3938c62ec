/* The leaderboard's QR code, ready to draw. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Version 10, which holds the longest address that a setting can, and two links of 22 bytes. */
#define QR_CODE_MAX_SIZE 57

/* The score tells a page of several cabinets whose id it is. An id of 0 is none. */
struct score_link {
	int64_t id, score;
};

struct qr_code {
	char text[161]; /* the address, for those who would type it */
	int size;       /* modules to a side, without the quiet zone; 0 for no code */
	bool dark[QR_CODE_MAX_SIZE][QR_CODE_MAX_SIZE];
};
