#include "coinop/base/hash.h"

#include <string.h>

static void hash_byte(uint64_t *hash, uint8_t byte)
{
	*hash = (*hash ^ byte) * UINT64_C(0x100000001b3);
}

void hash_bytes(uint64_t *hash, const void *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++)
		hash_byte(hash, ((const uint8_t *)bytes)[i]);
}

void hash_int(uint64_t *hash, int64_t value)
{
	for (int shift = 0; shift < 64; shift += 8)
		hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
}

void hash_ints(uint64_t *hash, const int64_t *values, size_t count)
{
	for (size_t i = 0; i < count; i++)
		hash_int(hash, values[i]);
}

void hash_text(uint64_t *hash, const char *text)
{
	hash_bytes(hash, text, strlen(text) + 1);
}
