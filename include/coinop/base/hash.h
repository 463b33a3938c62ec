/*
 * 64-bit FNV-1a, for fingerprints that must agree across CPUs and releases. Values are hashed by
 * what they mean, never by how a struct lays them out. It is no defence against a forger.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

void hash_bytes(uint64_t *hash, const void *bytes, size_t size);
void hash_int(uint64_t *hash, int64_t value);
void hash_text(uint64_t *hash, const char *text);
void hash_ints(uint64_t *hash, const int64_t *values, size_t count);

/* hash_int() of each argument in turn. */
#define HASH_INTS(hash, ...)                                                                       \
	hash_ints(hash, (const int64_t[]){__VA_ARGS__},                                            \
	          sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
