/*
 * The system calls of the display module. They have an object file to themselves, so a test that
 * defines them stands in for the kernel. Each fails as its namesake does, and sets errno.
 */
#pragma once

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For reading and writing, without blocking. */
int os_open(const char *path);
void os_close(int fd);
int os_access(const char *path, int mode);

/* `argument` is a number or a pointer, as the request has it. */
int os_ioctl(int fd, unsigned long request, uintptr_t argument);

/* Shared and writable. NULL on failure. */
void *os_map(int fd, size_t size, uint64_t offset);
void os_unmap(void *memory, size_t size);

int os_poll(struct pollfd *fds, int count, int64_t timeout_ns);

/* Gives the calling thread the lowest real-time priority, or an ordinary one again. */
int os_set_realtime(bool realtime);
