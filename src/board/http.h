/*
 * A small HTTP server on libmicrohttpd, for GET and HEAD alone. No client can hold on to it: a
 * request has a size limit, and a deadline that sending a byte now and then does not move.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"

#define HTTP_ADDRESS_SIZE 80

struct MHD_Response;

/* Made once and sent to any number of clients, who share its memory. */
struct http_answer {
	unsigned status;
	struct MHD_Response *response; /* NULL without memory, which closes the connection */
};

/* Copies the body. */
struct http_answer http_answer_create(unsigned status, const char *type, const void *body,
                                      size_t size);

/* Accepts a zeroed struct. Clients that are still receiving it are unaffected. */
void http_answer_destroy(struct http_answer answer);

/* The answer stays the handler's own. */
typedef struct http_answer http_handler(void *context, const char *path);

struct http;

/* `bound` gets the address with the real port. */
struct http *http_create(const char *address, char bound[HTTP_ADDRESS_SIZE], http_handler *handler,
                         void *context, struct error *error);

/* Accepts NULL. */
void http_destroy(struct http *http);

void http_serve(struct http *http, int timeout_ms);
