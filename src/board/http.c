#include "http.h"

#include <errno.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "coinop/base/hash.h"
#include "os/clock.h"

#define MAX_CONNECTIONS 512
#define MAX_DESCRIPTORS 1024
#define MAX_REQUEST_BYTES ((size_t)16 * 1024)
/* From connecting, or from the end of the last answer, to the end of the next. */
#define REQUEST_TIMEOUT_NS (10 * NS_PER_SECOND)
#define SLOWEST_BYTES_A_SECOND 32768 /* a long answer gets this much longer */

#define POLICY "default-src 'self'; connect-src *; frame-src *; base-uri 'none'"
#define INLINE_POLICY                                                                              \
	"default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; "                      \
	"style-src 'unsafe-inline'; img-src data:; font-src data:; connect-src 'self'; "           \
	"base-uri 'none'"

/* The page fetches other cabinets' scores itself, so that this process need reach no one. */
static const char *const headers[][2] = {
	{"Access-Control-Allow-Origin", "*"},  {"Allow", "GET, HEAD"},
	{"Cache-Control", "no-cache"},         {"Content-Security-Policy", POLICY},
	{"X-Content-Type-Options", "nosniff"},
};

struct http {
	struct MHD_Daemon *daemon;
	http_handler *handler;
	void *context;
	struct MHD_Connection *connection; /* whose request the handler has */
	struct http_answer refusal;
	int64_t deadlines_ns[MAX_DESCRIPTORS]; /* by socket; 0 where there is none */
};

static void set_deadline(struct http *http, struct MHD_Connection *connection, int64_t deadline_ns)
{
	int fd = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;

	if (fd < MAX_DESCRIPTORS)
		http->deadlines_ns[fd] = deadline_ns;
	else
		shutdown(fd, SHUT_RDWR);
}

static void on_connection(void *http, struct MHD_Connection *connection, void **unused,
                          enum MHD_ConnectionNotificationCode code)
{
	bool started = code == MHD_CONNECTION_NOTIFY_STARTED;

	(void)unused;
	set_deadline(http, connection, started ? clock_now_ns() + REQUEST_TIMEOUT_NS : 0);
}

static void on_answered(void *http, struct MHD_Connection *connection, void **unused,
                        enum MHD_RequestTerminationCode code)
{
	(void)unused;
	if (code == MHD_REQUEST_TERMINATED_COMPLETED_OK)
		set_deadline(http, connection, clock_now_ns() + REQUEST_TIMEOUT_NS);
}

struct body {
	size_t size;
	char bytes[];
};

static size_t bytes_held;

size_t http_bytes_held(void)
{
	return bytes_held;
}

static void free_body(void *body)
{
	bytes_held -= ((struct body *)body)->size;
	free(body);
}

struct http_answer http_answer_create(unsigned status, const char *type, const void *body,
                                      size_t size)
{
	struct body *copy = malloc(sizeof(*copy) + size);
	struct MHD_Response *response =
		copy ? MHD_create_response_from_buffer_with_free_callback_cls(
			       size, memcpy(copy->bytes, body, size), free_body, copy)
		     : NULL;
	uint64_t hash = HASH_START;

	if (!response) {
		free(copy);
		return (struct http_answer){.status = status};
	}
	bytes_held += copy->size = size;
	hash_bytes(&hash, body, size);
	MHD_add_response_header(response, "Content-Type", type);
	MHD_add_response_header(response, "ETag", TEXT_OF("\"%016" PRIx64 "\"", hash));
	for (int i = 0; i < ARRAY_LEN(headers); i++)
		MHD_add_response_header(response, headers[i][0], headers[i][1]);
	return (struct http_answer){status, response, size};
}

void http_answer_allow_inline(struct http_answer answer)
{
	if (answer.response &&
	    MHD_del_response_header(answer.response, "Content-Security-Policy", POLICY))
		MHD_add_response_header(answer.response, "Content-Security-Policy", INLINE_POLICY);
}

void http_answer_destroy(struct http_answer answer)
{
	if (answer.response)
		MHD_destroy_response(answer.response);
}

const char *http_argument(const struct http *http, const char *name)
{
	const char *value =
		MHD_lookup_connection_value(http->connection, MHD_GET_ARGUMENT_KIND, name);

	return value ? value : "";
}

static bool client_has(struct MHD_Connection *connection, struct http_answer answer)
{
	const char *has = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "If-None-Match");
	const char *tag = MHD_get_response_header(answer.response, "ETag");

	return answer.status == MHD_HTTP_OK && has && tag && strstr(has, tag);
}

/* An answer at the first call, before the request has ended, also closes the connection. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  /* NOLINTNEXTLINE(readability-non-const-parameter): MHD's type */
                                  const char *upload, size_t *upload_size, void **begun)
{
	struct http *http = context;
	bool reads = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;

	(void)version;
	(void)upload;
	if (*upload_size > 0)
		return MHD_NO;
	if (reads && !*begun) {
		*begun = http;
		return MHD_YES;
	}
	http->connection = connection;

	struct http_answer answer = reads ? http->handler(http->context, path) : http->refusal;
	if (!answer.response)
		return MHD_NO;
	set_deadline(http, connection,
	             clock_now_ns() + REQUEST_TIMEOUT_NS +
	                     (int64_t)(answer.size / SLOWEST_BYTES_A_SECOND) * NS_PER_SECOND);
	return MHD_queue_response(
		connection, client_has(connection, answer) ? MHD_HTTP_NOT_MODIFIED : answer.status,
		answer.response);
}

static struct addrinfo *resolve(const char *address, struct error *error)
{
	const struct addrinfo hints = {.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
	const char *colon = strrchr(address, ':');
	struct addrinfo *found = NULL;
	char host[HTTP_ADDRESS_SIZE];
	bool bracketed = *address == '[';
	int64_t port;

	if (!colon || !text_to_int(colon + 1, 0, UINT16_MAX, &port)) {
		error_format(error, "%s: expected ADDRESS:PORT, such as 0.0.0.0:8080", address);
		return NULL;
	}
	text_format(host, sizeof(host), "%.*s", (int)(colon - address) - 2 * bracketed,
	            address + bracketed);

	int cause = getaddrinfo(*host ? host : NULL, colon + 1, &hints, &found);
	if (cause)
		error_format(error, "%s: %s; use one of this machine's addresses, or 0.0.0.0",
		             address, gai_strerror(cause));
	return found;
}

/* Returns the socket, or -1. */
static int listen_on(const char *address, char bound[HTTP_ADDRESS_SIZE], struct error *error)
{
	struct addrinfo *found = resolve(address, error);
	char port[8];

	if (!found)
		return -1;

	int fd = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
	if (fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
	    bind(fd, found->ai_addr, found->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0 &&
	    getsockname(fd, found->ai_addr, &found->ai_addrlen) == 0 &&
	    getnameinfo(found->ai_addr, found->ai_addrlen, NULL, 0, port, sizeof(port),
	                NI_NUMERICSERV) == 0) {
		text_format(bound, HTTP_ADDRESS_SIZE, "%.*s:%s",
		            (int)(strrchr(address, ':') - address), address, port);
	} else {
		error_format(error, "%s: cannot listen: %s; choose another address or port",
		             address, strerror(errno));
		if (fd >= 0)
			close(fd);
		fd = -1;
	}
	freeaddrinfo(found);
	return fd;
}

struct http *http_create(const char *address, char bound[HTTP_ADDRESS_SIZE], http_handler *handler,
                         void *context, struct error *error)
{
	static const char refusal[] = "The leaderboard can only be read.\n";
	struct http *http = error_calloc(sizeof(*http), error);
	int fd = http ? listen_on(address, bound, error) : -1;

	if (fd < 0) {
		free(http);
		return NULL;
	}
	http->handler = handler;
	http->context = context;
	http->refusal = http_answer_create(MHD_HTTP_METHOD_NOT_ALLOWED, "text/plain", refusal,
	                                   strlen(refusal));
	// clang-format off
	http->daemon = MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, on_request, http,
		MHD_OPTION_LISTEN_SOCKET, fd,
		MHD_OPTION_CONNECTION_LIMIT, MAX_CONNECTIONS,
		MHD_OPTION_CONNECTION_MEMORY_LIMIT, MAX_REQUEST_BYTES,
		MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
		MHD_OPTION_NOTIFY_COMPLETED, on_answered, http,
		MHD_OPTION_END);
	// clang-format on
	if (http->daemon)
		return http;
	error_format(error, "%s: cannot start the web server: %s", address, strerror(errno));
	http_destroy(http);
	return NULL;
}

void http_destroy(struct http *http)
{
	if (!http)
		return;
	if (http->daemon)
		MHD_stop_daemon(http->daemon);
	http_answer_destroy(http->refusal);
	free(http);
}

void http_serve(struct http *http, int timeout_ms)
{
	MHD_run_wait(http->daemon, timeout_ms);

	int64_t now_ns = clock_now_ns();
	for (int fd = 0; fd < MAX_DESCRIPTORS; fd++) {
		if (http->deadlines_ns[fd] && http->deadlines_ns[fd] < now_ns)
			shutdown(fd, SHUT_RDWR);
	}
}
