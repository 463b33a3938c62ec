/*
 * The memory of one Lua state: a single block, which holds all of the state, so that it can be
 * saved and put back like any other game's. Freed blocks wait in a list for each size.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct heap;

/* Of up to 16 MiB. NULL without memory. Pages are touched only as they are used. */
struct heap *heap_create(size_t size);
void heap_destroy(struct heap *heap);

/* As realloc(), for a caller that knows the old size. NULL when the heap is full. */
void *heap_resize(struct heap *heap, void *block, size_t old_size, size_t size);

/* A number that is higher for a later block, which an address is not. */
uint64_t heap_serial(const void *block);

/* The most that has been in use, which is also what a save and a restore each copy. */
size_t heap_used(const struct heap *heap);

void heap_save(struct heap *heap);
void heap_restore(struct heap *heap);
