#include "heap.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

#define SMALL_WORDS 32 /* sizes up to here are exact, and above it there are four to an octave */
#define CLASS_COUNT (SMALL_WORDS + 4 * 16)

/* The word before a block has its serial, or while it is free the index of the next. */
struct heap {
	size_t size, top; /* in words */
	uint64_t serial;
	uint32_t free[CLASS_COUNT]; /* 0 for none */
	uint64_t words[];
};

struct size_class {
	int index;
	size_t words;
};

/* With the saved copy, which follows the heap. */
static size_t mapped_bytes(size_t size)
{
	return 2 * (sizeof(struct heap) + size * sizeof(uint64_t));
}

static struct heap *copy_of(struct heap *heap)
{
	return (struct heap *)&heap->words[heap->size];
}

struct heap *heap_create(size_t size)
{
	struct heap *heap = mmap(NULL, mapped_bytes(size / sizeof(uint64_t)),
	                         PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	if (heap == MAP_FAILED)
		return NULL;
	heap->size = size / sizeof(uint64_t);
	return heap;
}

void heap_destroy(struct heap *heap)
{
	if (heap)
		munmap(heap, mapped_bytes(heap->size));
}

static struct size_class class_of(size_t size)
{
	unsigned last = (unsigned)((size - 1) / sizeof(uint64_t));

	if (last < SMALL_WORDS)
		return (struct size_class){(int)last, last + 1};

	int shift = 29 - __builtin_clz(last);
	unsigned quarters = last >> shift; /* 4 to 7 */

	return (struct size_class){SMALL_WORDS + 4 * (shift - 3) + (int)quarters - 4,
	                           (quarters + 1) << shift};
}

static void *take(struct heap *heap, struct size_class class)
{
	size_t at = heap->free[class.index];

	if (at) {
		heap->free[class.index] = (uint32_t)heap->words[at - 1];
	} else if (heap->top + 1 + class.words <= heap->size) {
		at = heap->top + 1;
		heap->top = at + class.words;
	} else {
		return NULL;
	}
	heap->words[at - 1] = ++heap->serial;
	return &heap->words[at];
}

static void give_back(struct heap *heap, uint64_t *block, struct size_class class)
{
	block[-1] = heap->free[class.index];
	heap->free[class.index] = (uint32_t)(block - heap->words);
}

void *heap_resize(struct heap *heap, void *block, size_t old_size, size_t size)
{
	void *moved = NULL;

	if (size > heap->size * sizeof(uint64_t))
		return NULL;
	if (block && size > 0 && class_of(size).index == class_of(old_size).index)
		return block;
	if (size > 0 && !(moved = take(heap, class_of(size))))
		return NULL;
	if (block && moved)
		memcpy(moved, block, MIN(size, old_size));
	if (block)
		give_back(heap, block, class_of(old_size));
	return moved;
}

uint64_t heap_serial(const void *block)
{
	return ((const uint64_t *)block)[-1];
}

size_t heap_used(const struct heap *heap)
{
	return offsetof(struct heap, words) + heap->top * sizeof(uint64_t);
}

void heap_save(struct heap *heap)
{
	memcpy(copy_of(heap), heap, heap_used(heap));
}

void heap_restore(struct heap *heap)
{
	memcpy(heap, copy_of(heap), heap_used(copy_of(heap)));
}
