#include "packed_masks.h"

#include <stdlib.h>

#include "coinop/base/hash.h"
#include "coinop/mask/mask.h"

#define DAMAGED "its stored masks are damaged"

static int count_masks(const struct sprite_spec *spec)
{
	return spec->collides ? spec->frames : 0;
}

static void pack_mask(const struct mask *mask, uint8_t *bytes, size_t *bit)
{
	for (int y = 0; y < mask->height; y++, *bit += mask->width) {
		for (int x = 0; x < mask->width; x += 64) {
			uint64_t solid;

			for (mask_get_rows(mask, x, y, 1, &solid); solid; solid &= solid - 1) {
				size_t at = *bit + x + __builtin_ctzll(solid);

				bytes[at / 8] |= (uint8_t)(1U << at % 8);
			}
		}
	}
}

static void unpack_mask(struct mask *mask, const uint8_t *bytes, size_t *bit)
{
	for (int y = 0; y < mask->height; y++) {
		for (int x = 0; x < mask->width; x++, ++*bit)
			mask_set(mask, x, y, bytes[*bit / 8] & 1U << (*bit % 8));
	}
}

bool masks_pack(struct game_kit *kit, struct error *error)
{
	const struct sprite_spec *specs = kit->game->sprites;
	size_t pixels = 0, bit = 0;

	for (int i = 0; i < kit->game->sprite_count; i++)
		pixels += (size_t)count_masks(&specs[i]) * specs[i].width * specs[i].height;
	kit->packed_masks_size = pixels / 8 + 1;
	kit->packed_masks = error_calloc(kit->packed_masks_size, error);
	if (!kit->packed_masks)
		return false;

	for (int i = 0; i < kit->game->sprite_count; i++) {
		for (int frame = 0; frame < count_masks(&specs[i]); frame++)
			pack_mask(&kit->art.masks.of[i][frame], kit->packed_masks, &bit);
	}
	return true;
}

bool masks_unpack(struct unpacked_kit *unpacked, const struct game_kit *model, const uint8_t *bytes,
                  size_t size, uint64_t fingerprint, struct error *error)
{
	const struct sprite_spec *specs = model->game->sprites;
	struct game_kit *kit = &unpacked->kit;
	size_t count = 1, bit = 0;

	for (int i = 0; i < model->game->sprite_count; i++)
		count += count_masks(&specs[i]);
	*unpacked = (struct unpacked_kit){
		.kit = {.game = model->game, .art = model->art, .fingerprint = HASH_START},
		.masks = calloc(count, sizeof(struct mask)),
	};
	if (!unpacked->masks)
		return error_set(error, "out of memory");

	/* Sprites that the game has gained since keep the model's masks. */
	for (int i = 0; kit->fingerprint != fingerprint && i < model->game->sprite_count; i++) {
		if (specs[i].collides)
			kit->art.masks.of[i] = &unpacked->masks[unpacked->mask_count];
		for (int frame = 0; frame < count_masks(&specs[i]); frame++) {
			struct mask *mask = &unpacked->masks[unpacked->mask_count++];

			if ((bit + (size_t)specs[i].width * specs[i].height) / 8 >= size)
				return error_set(error, DAMAGED);
			if (!mask_init(mask, specs[i].width, specs[i].height))
				return error_set(error, "out of memory");
			unpack_mask(mask, bytes, &bit);
			mask_hash(&kit->fingerprint, mask);
		}
	}
	return (kit->fingerprint == fingerprint && size == bit / 8 + 1) ||
	       error_set(error, DAMAGED);
}

void unpacked_kit_finish(struct unpacked_kit *unpacked)
{
	for (int i = 0; i < unpacked->mask_count; i++)
		mask_finish(&unpacked->masks[i]);
	free(unpacked->masks);
	*unpacked = (struct unpacked_kit){0};
}
