/* The leaderboard's QR code, ready to draw. */
#pragma once

#include <stdbool.h>

/* Version 10, which holds the longest address that a setting can, and two scores' ids. */
#define QR_CODE_MAX_SIZE 57

struct qr_code {
	char text[161]; /* the address, for those who would type it */
	int size;       /* modules to a side, without the quiet zone; 0 for no code */
	bool dark[QR_CODE_MAX_SIZE][QR_CODE_MAX_SIZE];
};
