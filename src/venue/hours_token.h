/* The parts of a sign on a door, each read by itself. hours_parse.c decides which go together. */
#pragma once

#include "hours.h"

#define HOURS_MAX_TOKENS 64
#define HOURS_EXAMPLE "write it like Mon-Fri 17:00-01:00, Sat 12:00-02:00"

enum token_kind {
	TOKEN_END,
	TOKEN_DAYS, /* one, a range, or a word for several */
	TOKEN_TIMES,
	TOKEN_CLOSED,
};

/* From the weakest. */
enum separator {
	SEPARATOR_NONE,
	SEPARATOR_AND,
	SEPARATOR_COMMA,
	SEPARATOR_SEMICOLON,
};

struct token {
	enum token_kind kind;
	enum separator separator; /* before it */
	const char *text;         /* from here to the end */
	struct hours_span span;   /* only its days, or only its times */
	bool from_midnight;       /* as a word or as 24:00, which do not say of which night */
};

/* The last is a TOKEN_END, after a semicolon. */
bool hours_tokenize(const char *text, struct token tokens[HOURS_MAX_TOKENS], struct error *error);

/* Says that `what` should be at `at`, or why what is there cannot be kept to. Returns false. */
bool hours_expected(const char *what, const char *at, struct error *error);
