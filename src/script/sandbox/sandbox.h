/*
 * A Lua state that can neither hang nor reach outside. It has a short list of functions, a heap of
 * its own, and for each call a budget of steps: one for an instruction of Lua, and for a function
 * in C as many as its work is worth. Nothing in it catches an error, and the first ends it.
 */
#pragma once

#include <lauxlib.h>
#include <sys/queue.h>

#include "base/error.h"

#define SANDBOX_MAX_STRING (32 << 10)

struct source_line {
	const char *file;
	int line;
};

struct sandbox {
	/* Set these, and zero the rest. */
	const char *folder; /* of the scripts, for messages */
	int *prints_left;   /* NULL if print() is to say nothing */
	int leeway;         /* times each budget: 1 or 2 */

	bool failed;
	struct error failure; /* "FOLDER/game.lua:12: cause" */
	int steps;            /* of the call under way, or the last */

	/* Private. */
	struct heap *heap;
	lua_State *thread;
	const char *task, *refusal;
	struct source_line compiling;
	int budget, next_check;
	LIST_HEAD(, outside_object) objects;
	size_t outside_bytes;
	uint64_t handle_count;
	int64_t spare_ns, deadline_ns;
};

struct sandbox_call {
	const char *task; /* "game.tick", for messages */
	lua_CFunction body;
	int budget;
	bool is_undone; /* all that it changes in Lua is put back afterwards */
};

/* These do nothing once it has failed. The struct stays where it is until it is closed. */
void sandbox_open(struct sandbox *sandbox);
void sandbox_call(struct sandbox *sandbox, struct sandbox_call call);
void sandbox_close(struct sandbox *sandbox);

size_t sandbox_memory(const struct sandbox *sandbox);

/* The rest is for functions that scripts call. */

static inline struct sandbox *sandbox_of(lua_State *L)
{
	return *(struct sandbox **)lua_getextraspace(L);
}

/* Before the work, where its size is known. It does not return once the budget is spent. */
void sandbox_charge(lua_State *L, int64_t steps);

/* For work that has no price in steps. It does not return once the time is spent. */
void sandbox_check_time(lua_State *L);

/* Gives back the time since a reading of cpu_clock_ns(), which was none of the script's doing. */
void sandbox_excuse(lua_State *L, int64_t since_ns);

/* As lua_call(), for a script's function. One that was late without being noticed fails now. */
void sandbox_run(lua_State *L, int argument_count, int result_count);

/* The only kind of userdata that a script holds. It has one user value. */
struct handle {
	void *object;
	uint64_t serial; /* for pairs() */
};

struct handle *sandbox_push_handle(lua_State *L, const void *object);

/*
 * Pushes a handle to a new zeroed object outside the heap, which no call undoes. `held` is the
 * memory that the object goes on to take, and `finish`, if any, frees that. Give the handle a
 * metatable with sandbox_collect() as its __gc.
 */
void *sandbox_push_object(lua_State *L, size_t size, size_t held, void (*finish)(void *object));
int sandbox_collect(lua_State *L);

/* Puts the script's file and line in front of a text. */
struct error sandbox_locate(lua_State *L, const char *text);

_Noreturn void sandbox_raise(lua_State *L, const char *format, ...) PRINTF_LIKE(2, 3);
