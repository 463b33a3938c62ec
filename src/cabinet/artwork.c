#include "artwork.h"

#include "gfx/fonts.h"

const struct sprite_spec cabinet_sprite_specs[CABINET_SPRITE_COUNT] = {
	[CABINET_LOGO] = {"cabinet/logo.png", 240, 64, 1, false},
	[CABINET_COIN] = {"cabinet/coin.png", 12, 12, 8, false},
	[CABINET_TROPHY] = {"cabinet/trophy.png", 9, 8, 1, false},
	[CABINET_WARNING] = {"cabinet/warning.png", 9, 8, 1, false},
};

bool artwork_load(struct artwork *artwork, struct art_source source, struct error *error)
{
	*artwork = (struct artwork){0};
	if (!fonts_load(&artwork->fonts, source, error) ||
	    !game_kits_load(&artwork->kits, &artwork->fonts, source, error))
		return false;
	artwork->sprites = sprites_load(cabinet_sprite_specs, CABINET_SPRITE_COUNT, source, error);
	return artwork->sprites != NULL;
}

void slide_finish(struct slide *slide)
{
	for (int i = 0; i < LAYOUT_COUNT; i++)
		image_finish(&slide->fitted[i]);
}

void artwork_finish(struct artwork *artwork)
{
	for (int i = 0; i < artwork->slide_count; i++)
		slide_finish(&artwork->slides[i]);
	sprites_destroy(artwork->sprites, CABINET_SPRITE_COUNT);
	game_kits_destroy(artwork->kits);
	fonts_finish(&artwork->fonts);
}
