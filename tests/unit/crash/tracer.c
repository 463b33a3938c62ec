#include "tracer.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "coinop/base/util.h"
#include "support/unit.h"

#define STOP_AT(call)                                                                              \
	BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1),                                     \
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRACE)

/* Only these stop the child, which is many times quicker than to stop at every call. */
static struct sock_filter changing_calls[] = {
	BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
	STOP_AT(openat),
	STOP_AT(write),
	STOP_AT(pwrite64),
	STOP_AT(writev),
	STOP_AT(ftruncate),
	STOP_AT(fallocate),
	STOP_AT(fsync),
	STOP_AT(fdatasync),
	STOP_AT(fchmod),
	STOP_AT(fchown),
	STOP_AT(unlinkat),
	STOP_AT(renameat),
	STOP_AT(renameat2),
	STOP_AT(linkat),
	STOP_AT(mkdirat),
#ifdef SYS_rename
	STOP_AT(rename),
	STOP_AT(unlink),
	STOP_AT(link),
	STOP_AT(mkdir),
#endif
#ifdef SYS_ftruncate64
	STOP_AT(ftruncate64),
	STOP_AT(fchown32),
#endif
	BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
};

static bool is_about_to_change_a_disk(pid_t thread, bool counts_pages)
{
	struct __ptrace_syscall_info call;

	if (ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof(call), &call) <= 0 ||
	    call.op != PTRACE_SYSCALL_INFO_SECCOMP)
		return false;
	if (call.seccomp.nr == SYS_openat)
		return call.seccomp.args[2] & (O_CREAT | O_TRUNC);
	return counts_pages || call.seccomp.nr != SYS_pwrite64;
}

_Noreturn static void run_traced(bool (*action)(void))
{
	struct sock_fprog filter = {ARRAY_LEN(changing_calls), changing_calls};

	dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
	alarm(60);

	bool is_traced = ptrace(PTRACE_TRACEME, 0, 0, 0) == 0 && raise(SIGSTOP) == 0 &&
	                 prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
	                 prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
	_exit(is_traced && action() ? 0 : 1);
}

bool tracer_kill_at(int nth, bool counts_pages, bool (*action)(void))
{
	pid_t child = fork();
	int status;

	assert_true(child >= 0);
	if (child == 0)
		run_traced(action);
	assert_true(waitpid(child, &status, 0) == child && WIFSTOPPED(status));
	ptrace(PTRACE_SETOPTIONS, child, 0,
	       PTRACE_O_TRACESECCOMP | PTRACE_O_TRACECLONE | PTRACE_O_EXITKILL);

	for (pid_t thread = child; thread != child || WIFSTOPPED(status);
	     thread = waitpid(-1, &status, __WALL)) {
		int stop = WIFSTOPPED(status) ? WSTOPSIG(status) : 0;
		bool is_ours = stop == SIGSTOP || stop == SIGTRAP;

		assert_true(thread > 0);
		if (nth > 0 && stop == SIGTRAP && is_about_to_change_a_disk(thread, counts_pages) &&
		    --nth == 0)
			kill(child, SIGKILL);
		if (stop && nth > 0)
			ptrace(PTRACE_CONT, thread, 0, is_ours ? 0 : stop);
	}
	assert_true(nth == 0 || (WIFEXITED(status) && WEXITSTATUS(status) == 0));
	return nth == 0;
}
