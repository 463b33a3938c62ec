/* What the cash box should hold, and which of its currencies a typed count is of. */
#pragma once

#include "books.h"
#include "store/records/edit.h"

#define MAX_TILLS 8

struct cash_box {
	int count;
	struct till {
		int currency;
		int64_t expected;
	} tills[MAX_TILLS]; /* first that of the currency that is set, or else the fullest */
};

/* As it is now, or as the collection `amended` found it. It has at least one till. */
bool cash_box_read(const struct invocation *invocation, int64_t amended, struct cash_box *box,
                   struct error *error);

/* A count that is nearer to the box when read in another way is refused, with both spellings. */
bool cash_box_parse_count(const struct cash_box *box, const char *typed, struct cash_count *count,
                          struct error *error);
