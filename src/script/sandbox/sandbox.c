#include "sandbox.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "heap.h"
#include "hints.h"
#include "os/cpu_clock.h"
#include "standard.h"

#define CHECK_STEPS 500
#define BYTES_PER_STEP 64
#define OPEN_STEPS 100000
#define HEAP_BYTES ((size_t)8 << 20)
#define OUTSIDE_BYTES ((size_t)8 << 20)

/*
 * A few instructions are slow in ways that steps do not show, as when a table's keys all collide.
 * So CPU time is limited too, far above what a budget takes. What a call leaves is saved up.
 */
#define CALL_NS (40 * NS_PER_MS)
#define MOST_SPARE_NS (700 * NS_PER_MS)

#define LATE "%s is over its budget of time; do less in it"

#define GC_PAUSE_PERCENT 150

/* The object follows this. */
struct outside_object {
	alignas(max_align_t) LIST_ENTRY(outside_object) link;
	size_t held;
	void (*finish)(void *object);
};

void sandbox_raise(lua_State *L, const char *format, ...)
{
	struct error error;
	va_list args;

	va_start(args, format);
	vsnprintf(error.text, sizeof(error.text), format, args);
	va_end(args);
	lua_settop(L, 0);
	lua_pushstring(L, error.text);
	lua_error(L);
	__builtin_unreachable();
}

void sandbox_check_time(lua_State *L)
{
	if (cpu_clock_ns() > sandbox_of(L)->deadline_ns)
		sandbox_raise(L, LATE, sandbox_of(L)->task);
}

void sandbox_charge(lua_State *L, int64_t steps)
{
	struct sandbox *sandbox = sandbox_of(L);

	sandbox->steps += (int)min_i64(max_i64(steps, 0), sandbox->budget + 1);
	if (sandbox->steps < sandbox->next_check)
		return;
	if (sandbox->steps > sandbox->budget)
		sandbox_raise(L, "%s is over its budget of %d steps; is this an endless loop?",
		              sandbox->task, sandbox->budget);
	sandbox_check_time(L);
	sandbox->next_check = min_int(sandbox->steps + CHECK_STEPS, sandbox->budget + 1);
}

static void count_steps(lua_State *L, lua_Debug *event)
{
	(void)event;
	sandbox_charge(L, CHECK_STEPS);
}

void sandbox_excuse(lua_State *L, int64_t since_ns)
{
	sandbox_of(L)->deadline_ns += cpu_clock_ns() - since_ns;
}

void sandbox_run(lua_State *L, int argument_count, int result_count)
{
	int function = lua_gettop(L) - argument_count;
	lua_Debug late;

	lua_pushvalue(L, function);
	lua_insert(L, function);
	lua_call(L, argument_count, result_count);
	if (cpu_clock_ns() <= sandbox_of(L)->deadline_ns)
		return;
	lua_pushvalue(L, function);
	lua_getinfo(L, ">S", &late);
	sandbox_raise(L, "%s:%d: " LATE, late.short_src, max_int(late.linedefined, 1),
	              sandbox_of(L)->task);
}

struct handle *sandbox_push_handle(lua_State *L, const void *object)
{
	struct handle *handle = lua_newuserdatauv(L, sizeof(*handle), 1);

	memcpy(&handle->object, &object, sizeof(object));
	handle->serial = ++sandbox_of(L)->handle_count;
	return handle;
}

/* A refusal is final, or a script at the limit would have all its garbage collected at each step.
 */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
	struct sandbox *sandbox = context;

	if (!block && old_size == LUA_TSTRING && size > SANDBOX_MAX_STRING + 32)
		sandbox->refusal = "a string is over the limit of 32 KiB";
	if (size > 0 && sandbox->refusal)
		return NULL;

	void *moved = heap_resize(sandbox->heap, block, old_size, size);

	if (moved)
		sandbox->steps += (int)(size / BYTES_PER_STEP);
	else if (size > 0)
		sandbox->refusal = "the game is over its budget of 8 MiB of memory; does a table "
				   "grow without end, or a function call itself?";
	return moved;
}

void *sandbox_push_object(lua_State *L, size_t size, size_t held, void (*finish)(void *object))
{
	struct sandbox *sandbox = sandbox_of(L);

	held += size;
	sandbox_charge(L, (int64_t)(held / BYTES_PER_STEP));
	/* Lua cannot tell that a small handle holds so much, and is in no hurry to collect it. */
	if (sandbox->outside_bytes + held > OUTSIDE_BYTES / 2) {
		sandbox_charge(L, (int64_t)(heap_used(sandbox->heap) / BYTES_PER_STEP));
		lua_gc(L, LUA_GCCOLLECT);
	}

	struct handle *handle = sandbox_push_handle(L, NULL);
	struct outside_object *object =
		sandbox->outside_bytes + held <= OUTSIDE_BYTES * sandbox->leeway
			? calloc(1, sizeof(*object) + size)
			: NULL;
	if (!object)
		sandbox_raise(L, "groups and terrain are over their budget of 8 MiB of memory");
	object->held = held;
	object->finish = finish;
	LIST_INSERT_HEAD(&sandbox->objects, object, link);
	sandbox->outside_bytes += held;
	return handle->object = object + 1;
}

static void free_object(struct sandbox *sandbox, struct outside_object *object)
{
	LIST_REMOVE(object, link);
	sandbox->outside_bytes -= object->held;
	if (object->finish)
		object->finish(object + 1);
	free(object);
}

int sandbox_collect(lua_State *L)
{
	const struct handle *handle = lua_touserdata(L, 1);

	free_object(sandbox_of(L), (struct outside_object *)handle->object - 1);
	return 0;
}

size_t sandbox_memory(const struct sandbox *sandbox)
{
	return sandbox->heap ? heap_used(sandbox->heap) : 0;
}

static bool is_located(const char *text)
{
	size_t name = strcspn(text, ". ");

	return strncmp(text + name, ".lua:", strlen(".lua:")) == 0;
}

static struct text_value place_of(lua_State *L)
{
	struct source_line compiling = sandbox_of(L)->compiling;
	lua_Debug frame;

	if (compiling.file)
		return text_value("%s:%d: ", compiling.file, compiling.line);
	for (int level = 0; lua_getstack(L, level, &frame); level++) {
		if (lua_getinfo(L, "Sl", &frame) && frame.currentline > 0)
			return text_value("%s:%d: ", frame.short_src, frame.currentline);
	}
	return text_value("game.lua: ");
}

struct error sandbox_locate(lua_State *L, const char *text)
{
	struct error located;

	error_format(&located, "%s/%s%.300s%s", sandbox_of(L)->folder,
	             is_located(text) ? "" : place_of(L).text, text, hint_for(text).text);
	text_make_printable(located.text);
	return located;
}

/* A coroutine keeps its stack after an error, so even running out of memory has a line. */
static void note_failure(struct sandbox *sandbox)
{
	lua_State *L = sandbox->thread;
	const char *text = sandbox->refusal;

	if (!text)
		text = lua_type(L, -1) == LUA_TSTRING
		               ? lua_tostring(L, -1)
		               : "error() was given something other than text";
	sandbox->failure = sandbox_locate(L, text);
	sandbox->failed = true;
}

void sandbox_call(struct sandbox *sandbox, struct sandbox_call call)
{
	lua_State *L = sandbox->thread;
	int result_count;

	if (sandbox->failed)
		return;
	/* A finalizer frees memory that is outside the heap, which could not be undone. */
	if (call.is_undone) {
		heap_save(sandbox->heap);
		lua_gc(L, LUA_GCSTOP);
	}
	sandbox->task = call.task;
	sandbox->budget = call.budget * sandbox->leeway;
	sandbox->steps = 0;
	sandbox->next_check = CHECK_STEPS;
	sandbox->deadline_ns =
		cpu_clock_ns() + min_i64(sandbox->spare_ns + CALL_NS * sandbox->leeway,
	                                 MOST_SPARE_NS * sandbox->leeway);
	lua_sethook(L, count_steps, LUA_MASKCOUNT, CHECK_STEPS);
	lua_pushcfunction(L, call.body);
	if (lua_resume(L, NULL, 0, &result_count) != LUA_OK)
		note_failure(sandbox);
	sandbox->spare_ns = sandbox->deadline_ns - cpu_clock_ns();
	if (call.is_undone)
		heap_restore(sandbox->heap);
}

void sandbox_open(struct sandbox *sandbox)
{
	sandbox->heap = heap_create(HEAP_BYTES * sandbox->leeway);

	lua_State *L = sandbox->heap ? lua_newstate(allocate, sandbox) : NULL;

	if (!L) {
		error_format(&sandbox->failure, "%s: out of memory", sandbox->folder);
		sandbox->failed = true;
		return;
	}
	*(struct sandbox **)lua_getextraspace(L) = sandbox;
	lua_gc(L, LUA_GCINC, GC_PAUSE_PERCENT, 0, 0);
	sandbox->thread = lua_newthread(L);
	sandbox->spare_ns = MOST_SPARE_NS * sandbox->leeway;
	sandbox_call(sandbox, (struct sandbox_call){"Lua", standard_open, .budget = OPEN_STEPS});
}

/* All of the Lua state is in the heap. */
void sandbox_close(struct sandbox *sandbox)
{
	for (struct outside_object *next, *object = LIST_FIRST(&sandbox->objects); object;
	     object = next) {
		next = LIST_NEXT(object, link);
		free_object(sandbox, object);
	}
	heap_destroy(sandbox->heap);
	sandbox->heap = NULL;
}
