/*
 * A script's text on its way to the compiler. Lua's ^ calls the C library's pow(), which differs
 * between CPUs, so each `a ^ b` is compiled as `a ^""^ b`. That binds in the same way, and reaches
 * the strings' metamethod, which is ours.
 */
#pragma once

#include "sandbox.h"

/*
 * A file as people save it, as UTF-8 with plain line ends, spaces and quotes, to free(). So the
 * same game from another editor is the same ruleset.
 */
char *source_decode(const char *path, const char *bytes, size_t size, struct error *error);

/* Pushes it as a function, or raises the error. The name outlasts the sandbox. */
void source_compile(lua_State *L, const char *name, const char *text);
