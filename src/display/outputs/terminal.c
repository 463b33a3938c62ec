#include "terminal.h"

#include <errno.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "os/log.h"
#include "syscalls.h"

#define SIGNAL_LEAVE SIGRTMIN
#define MAX_EVENT_NODES 64

static const int fatal_signals[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV, SIGSYS};
/* A stopped process would never answer a request to switch, and the machine would seem hung. */
static const int stop_signals[] = {SIGTSTP, SIGTTOU};

static struct {
	int number, fd;
	int keyboard_mode; /* to put back */
	bool in_front, graphics, muted;
	struct sigaction old_fatal[ARRAY_LEN(fatal_signals)], old_stop[ARRAY_LEN(stop_signals)];
} terminal;

static volatile sig_atomic_t asked_to_leave;

static int number_of(int fd)
{
	unsigned int device = 0;

	if (os_ioctl(fd, TIOCGDEV, (uintptr_t)&device) != 0 || major(device) != TTY_MAJOR)
		return 0;
	return minor(device) <= MAX_NR_CONSOLES ? (int)minor(device) : 0;
}

static bool find_terminal(void)
{
	terminal.fd = STDIN_FILENO;
	terminal.number = number_of(terminal.fd);
	if (terminal.number > 0)
		return true;

	terminal.fd = os_open("/dev/tty");
	if (terminal.fd < 0)
		return false;
	terminal.number = number_of(terminal.fd);
	if (terminal.number == 0)
		os_close(terminal.fd);
	return terminal.number > 0;
}

static bool is_in_front(void)
{
	struct vt_stat state = {0};

	return os_ioctl(terminal.fd, VT_GETSTATE, (uintptr_t)&state) != 0 ||
	       state.v_active == terminal.number;
}

/* On a muted terminal Ctrl-C arrives only through evdev, so muting needs the right to read that. */
static bool may_read_keyboards(void)
{
	for (int i = 0; i < MAX_EVENT_NODES; i++) {
		if (os_access(TEXT_OF("/dev/input/event%d", i), R_OK) == 0)
			continue;
		if (errno != ENOENT)
			return false;
	}
	return true;
}

/* Safe in a signal handler. */
static void restore(void)
{
	struct vt_mode automatic = {.mode = VT_AUTO};

	os_ioctl(terminal.fd, KDSKBMODE, (uintptr_t)terminal.keyboard_mode);
	os_ioctl(terminal.fd, KDSETMODE, KD_TEXT);
	os_ioctl(terminal.fd, VT_SETMODE, (uintptr_t)&automatic);
	os_ioctl(terminal.fd, TCFLSH, TCIFLUSH);
}

static void restore_fatal_handlers(void)
{
	for (int i = 0; i < ARRAY_LEN(fatal_signals); i++)
		sigaction(fatal_signals[i], &terminal.old_fatal[i], NULL);
}

static void on_fatal_signal(int number)
{
	restore();
	restore_fatal_handlers();
	raise(number);
}

static void on_leave(int number)
{
	(void)number;
	asked_to_leave = true;
}

static void handle(int number, void (*handler)(int), struct sigaction *old)
{
	struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};

	sigaction(number, &action, old);
}

void terminal_acquire(void)
{
	if (!find_terminal())
		return;

	/* Any other mode was left by a program that was killed, and is no use to a console. */
	os_ioctl(terminal.fd, KDGKBMODE, (uintptr_t)&terminal.keyboard_mode);
	if (terminal.keyboard_mode != K_XLATE)
		terminal.keyboard_mode = K_UNICODE;

	asked_to_leave = false;
	handle(SIGNAL_LEAVE, on_leave, NULL);
	for (int i = 0; i < ARRAY_LEN(fatal_signals); i++)
		handle(fatal_signals[i], on_fatal_signal, &terminal.old_fatal[i]);
	for (int i = 0; i < ARRAY_LEN(stop_signals); i++)
		handle(stop_signals[i], SIG_IGN, &terminal.old_stop[i]);

	struct vt_mode ask_first = {.mode = VT_PROCESS, .relsig = (short)SIGNAL_LEAVE};
	if (os_ioctl(terminal.fd, VT_SETMODE, (uintptr_t)&ask_first) != 0)
		log_warning("tty%d is not our controlling terminal, so the console may draw over "
		            "the game; start coinop on the terminal itself",
		            terminal.number);
	os_ioctl(terminal.fd, KDSKBMODE, (uintptr_t)terminal.keyboard_mode);
	os_ioctl(terminal.fd, KDSETMODE, KD_TEXT);
	terminal.graphics = terminal.muted = false;
	terminal.in_front = is_in_front();
	terminal_mute();
}

void terminal_mute(void)
{
	if (terminal.number > 0 && !terminal.muted && may_read_keyboards())
		terminal.muted = os_ioctl(terminal.fd, KDSKBMODE, K_OFF) == 0;
}

void terminal_release(void)
{
	if (terminal.number == 0)
		return;
	terminal_yield();
	restore();
	restore_fatal_handlers();
	for (int i = 0; i < ARRAY_LEN(stop_signals); i++)
		sigaction(stop_signals[i], &terminal.old_stop[i], NULL);
	if (terminal.fd != STDIN_FILENO)
		os_close(terminal.fd);
	terminal.number = 0;
}

void terminal_set_graphics(bool graphics)
{
	if (terminal.number > 0 && graphics != terminal.graphics)
		os_ioctl(terminal.fd, KDSETMODE, graphics ? KD_GRAPHICS : KD_TEXT);
	terminal.graphics = graphics;
}

bool terminal_is_ours(void)
{
	if (terminal.number == 0)
		return true;
	if (!terminal.in_front)
		terminal.in_front = is_in_front();
	return terminal.in_front && !asked_to_leave;
}

void terminal_yield(void)
{
	if (terminal.number == 0 || !asked_to_leave)
		return;
	asked_to_leave = false;
	os_ioctl(terminal.fd, VT_RELDISP, 1);
	terminal.in_front = false;
}

void terminal_switch(int number)
{
	if (terminal.number > 0)
		os_ioctl(terminal.fd, VT_ACTIVATE, (uintptr_t)number);
}

int terminal_number(void)
{
	return terminal.number;
}
