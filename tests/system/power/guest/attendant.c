/*
 * Usage: attendant FOLDER ENTROPY PRELOAD COMMAND...
 *
 * Starts the cabinet, presses the key whose code is on each line of the console, and reports there:
 *
 *   @pressed                   the key is up again
 *   @status TEXT               the cabinet told its service manager this
 *   @wrote NAME, @emptied NAME a file in FOLDER was changed
 *
 * It outranks the cabinet on the only CPU, so a write is reported before the disk hears of it.
 * It ends when the cabinet does, and the kernel with it.
 */
#include <err.h>
#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <limits.h>
#include <linux/random.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOTIFY_PATH "/run/notify"
#define HALF_PULSE_US 25000
#define LOOK_FOR_EXIT_MS 500

static void require(bool done, const char *what)
{
	if (!done)
		err(EXIT_FAILURE, "%s", what);
}

/* Every boot resumes one saved kernel, which would otherwise give each the same uids. */
static void reseed(const char *entropy)
{
	int fd = open("/dev/urandom", O_WRONLY | O_CLOEXEC);

	require(fd >= 0 && write(fd, entropy, strlen(entropy)) > 0 && ioctl(fd, RNDRESEEDCRNG) == 0,
	        "reseed");
	close(fd);
}

static struct libevdev_uinput *plug_keyboard(void)
{
	struct libevdev *model = libevdev_new();
	struct libevdev_uinput *keyboard = NULL;

	libevdev_set_name(model, "Keyboard encoder");
	for (int key = KEY_ESC; key <= KEY_DELETE; key++)
		libevdev_enable_event_code(model, EV_KEY, key, NULL);
	require(libevdev_uinput_create_from_device(model, LIBEVDEV_UINPUT_OPEN_MANAGED,
	                                           &keyboard) == 0,
	        "uinput");
	libevdev_free(model);
	return keyboard;
}

static void *press_keys(void *keyboard)
{
	for (char line[16]; fgets(line, sizeof(line), stdin);) {
		unsigned key = (unsigned)strtoul(line, NULL, 10);

		for (int down = 1; down >= 0; down--) {
			libevdev_uinput_write_event(keyboard, EV_KEY, key, down);
			libevdev_uinput_write_event(keyboard, EV_SYN, SYN_REPORT, 0);
			usleep(HALF_PULSE_US);
		}
		dprintf(STDOUT_FILENO, "@pressed\n");
	}
	return NULL;
}

static int listen_for_status(void)
{
	struct sockaddr_un address = {AF_UNIX, NOTIFY_PATH};
	int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);

	require(fd >= 0 && bind(fd, (struct sockaddr *)&address, sizeof(address)) == 0,
	        NOTIFY_PATH);
	return fd;
}

static void report_status(int fd)
{
	char message[1024] = "";

	require(recv(fd, message, sizeof(message) - 1, 0) >= 0, NOTIFY_PATH);

	const char *status = strstr(message, "STATUS=");
	if (status)
		dprintf(STDOUT_FILENO, "@status %s\n", status + strlen("STATUS="));
}

static int watch_files(void)
{
	int fd = inotify_init1(IN_CLOEXEC);

	require(fd >= 0 && inotify_add_watch(fd, ".", IN_MODIFY | IN_MOVED_TO) >= 0, "inotify");
	return fd;
}

/* A run of writes to one file is reported once, since the console is slow. */
static void report_write(const char *name)
{
	static char last[NAME_MAX + 16];
	char line[sizeof(last)];
	struct stat file;
	bool emptied = stat(name, &file) == 0 && file.st_size == 0;

	snprintf(line, sizeof(line), "@%s %s", emptied ? "emptied" : "wrote", name);
	if (strcmp(line, last) != 0)
		dprintf(STDOUT_FILENO, "%s\n", line);
	memcpy(last, line, sizeof(last));
}

static void report_writes(int fd)
{
	_Alignas(struct inotify_event) char events[4096];
	ssize_t size = read(fd, events, sizeof(events));

	for (ssize_t at = 0; at < size;) {
		const struct inotify_event *event = (const void *)(events + at);

		if (event->len > 0)
			report_write(event->name);
		at += (ssize_t)(sizeof(*event) + event->len);
	}
}

static pid_t start_cabinet(const char *preload, char **command)
{
	pid_t cabinet = fork();

	require(cabinet >= 0, "fork");
	if (cabinet == 0) {
		setenv("NOTIFY_SOCKET", NOTIFY_PATH, true);
		setenv("LD_PRELOAD", preload, true);
		require(freopen("/dev/null", "r", stdin), "/dev/null");
		execv(command[0], command);
		err(EXIT_FAILURE, "%s", command[0]);
	}
	return cabinet;
}

int main(int argc, char **argv)
{
	const struct sched_param urgent = {.sched_priority = 1};
	pthread_t presser;

	if (argc < 5)
		errx(EXIT_FAILURE, "usage: attendant FOLDER ENTROPY PRELOAD COMMAND...");
	require(chdir(argv[1]) == 0, argv[1]);
	reseed(argv[2]);

	struct libevdev_uinput *keyboard = plug_keyboard();
	struct pollfd news[] = {{watch_files(), POLLIN, 0}, {listen_for_status(), POLLIN, 0}};
	pid_t cabinet = start_cabinet(argv[3], argv + 4);

	require(sched_setscheduler(0, SCHED_FIFO, &urgent) == 0, "priority");
	require(pthread_create(&presser, NULL, press_keys, keyboard) == 0, "thread");
	while (waitpid(cabinet, NULL, WNOHANG) == 0) {
		poll(news, 2, LOOK_FOR_EXIT_MS);
		if (news[0].revents)
			report_writes(news[0].fd);
		if (news[1].revents)
			report_status(news[1].fd);
	}
	errx(EXIT_FAILURE, "the cabinet has ended");
}
