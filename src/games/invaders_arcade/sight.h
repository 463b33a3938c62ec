/* The screen of the arcade modes, as their simulated players see it. */
#pragma once

#include "games/invaders/player.h"

enum invaders_style {
	STYLE_PLAIN,
	STYLE_GRAZER,
	STYLE_SPRAYER,
	STYLE_TAPPER,
	STYLE_LINGERER,
	STYLE_WAGGLER,
	STYLE_RAMMER,
	STYLE_COUNT,
};

struct arcade_sight {
	struct sight field; /* first, so that the plain player can be given the whole */
	int wave, lives;
	int invader_count; /* they come first among the targets */
	bool at_fork;
	int way;
	bool lives_are_free, fever, landing_is_near;
};

extern const struct player_style invaders_arcade_styles[STYLE_COUNT - 1];

uint8_t invaders_arcade_decide(void *memory, const struct player_senses *senses);
