#include "syscalls.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "os/clock.h"

int os_open(const char *path)
{
	return open(path, O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
}

void os_close(int fd)
{
	close(fd);
}

int os_access(const char *path, int mode)
{
	return access(path, mode);
}

int os_ioctl(int fd, unsigned long request, uintptr_t argument)
{
	return ioctl(fd, request, argument);
}

void *os_map(int fd, size_t size, uint64_t offset)
{
	void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);

	return memory == MAP_FAILED ? NULL : memory;
}

void os_unmap(void *memory, size_t size)
{
	munmap(memory, size);
}

int os_poll(struct pollfd *fds, int count, int64_t timeout_ns)
{
	struct timespec timeout = {.tv_sec = (time_t)(timeout_ns / NS_PER_SECOND),
	                           .tv_nsec = (long)(timeout_ns % NS_PER_SECOND)};

	return ppoll(fds, (nfds_t)count, &timeout, NULL);
}

int os_set_realtime(bool realtime)
{
	struct sched_param priority = {.sched_priority = realtime ? 1 : 0};

	return sched_setscheduler(0, realtime ? SCHED_FIFO : SCHED_OTHER, &priority);
}
