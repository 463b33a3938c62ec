/*
 * A small HTTP server on libmicrohttpd, for GET and HEAD alone. No client can hold on to it: a
 * request has a size limit, and a deadline that sending a byte now and then does not move. A client
 * that has the answer already, by its ETag, is told so.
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
	size_t size;
};

/* Copies the body. */
struct http_answer http_answer_create(unsigned status, const char *type, const void *body,
                                      size_t size);

/* Accepts a zeroed struct. Clients that are still receiving it are unaffected. */
void http_answer_destroy(struct http_answer answer);

/* For a page that is one file, with its scripts and styles inside it. */
void http_answer_allow_inline(struct http_answer answer);

/* Of all the answers that exist, or that some client is still receiving. */
size_t http_bytes_held(void);

/* The answer stays the handler's own. */
typedef struct http_answer http_handler(void *context, const char *path);

struct http;

/* `bound` gets the address with the real port. */
struct http *http_create(const char *address, char bound[HTTP_ADDRESS_SIZE], http_handler *handler,
                         void *context, struct error *error);

/* Accepts NULL. */
void http_destroy(struct http *http);

void http_serve(struct http *http, int timeout_ms);

/* For the handler: an argument of the request's query, or "". */
const char *http_argument(const struct http *http, const char *name);
