/*
 * Drawing done the plain way, a pixel at a time, as release 1 did it. It is the reference of the
 * tests and the peer of the benchmarks. A program that is linked with PLAIN_LDFLAGS has both ways,
 * and the linker sends each call through a switch.
 */
#pragma once

#include <stdbool.h>

extern bool plain_drawing;

/* Defines that switch between NAME and plain_NAME. */
#define SWITCH(name, parameters, ...)                                                              \
	void __real_##name parameters;                                                             \
	void __wrap_##name parameters;                                                             \
	void __wrap_##name parameters                                                              \
	{                                                                                          \
		(plain_drawing ? plain_##name : __real_##name)(__VA_ARGS__);                       \
	}
