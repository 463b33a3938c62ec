/*
 * What scripts have of Lua's own library: only functions that end within their budget, reach
 * nothing outside, and give the same answer in each run and on each CPU.
 */
#pragma once

#include "sandbox.h"

int standard_open(lua_State *L);

/* In order.c. */
int standard_next(lua_State *L);
int standard_pairs(lua_State *L);
int standard_sort(lua_State *L);

/* In portable_math.c. It adds to the table on the stack. */
void standard_add_math(lua_State *L);
int standard_power(lua_State *L);
