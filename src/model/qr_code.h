/* A QR code, ready to draw. */
#pragma once

#include <stdbool.h>

/* Version 9, which holds the longest address that a setting can. */
#define QR_CODE_MAX_SIZE 53

struct qr_code {
	const char *text;
	int size; /* modules to a side, without the quiet zone; 0 for no code */
	bool dark[QR_CODE_MAX_SIZE][QR_CODE_MAX_SIZE];
};
