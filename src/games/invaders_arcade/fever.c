#include "fever.h"

#include "bombs.h"
#include "score.h"
#include "ships.h"

/* In each act. The more bombs there are, the more come close by chance. */
static const int feats_to_a_fever[FORK_COUNT + 1] = {6, 10, 15, 20};

void invaders_arcade_charge_fever(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;
	int charge = FEVER_FULL / feats_to_a_fever[min_int(act_of(game->wave), FORK_COUNT)];

	if (!campaign_charge(&game->campaign, game->twist == TWIST_FEVER ? 2 * charge : charge))
		return;
	game->barrier = has_upgrade(game, UPGRADE_BARRIER);
	for (int i = 0; i < MAX_BOMBS; i++)
		if (game->bombs[i].kind != BOMB_NONE)
			invaders_arcade_burst_bomb(arena, &game->bombs[i]);
}

void invaders_arcade_graze(struct arena *arena, struct bomb *bomb, struct body body)
{
	const struct invaders_arcade *game = arena->game;

	for (int seat = 0; seat < game->seats && game->campaign.on && !bomb->grazed; seat++) {
		const struct ship *ship = &game->ships[seat];
		struct body halo = sprite_body(arena, SPRITE_HALO, 0, ship_centre(game, seat));

		if (!ship->alive || ship->protected_ticks > 0 || !bodies_touch(halo, body))
			continue;
		bomb->grazed = true;
		arena_emit(arena, EVENT_GRAZE, bomb->at, seat);
		invaders_arcade_fill_meter(arena, bomb->at);
		invaders_arcade_charge_fever(arena);
	}
}
