/* What is seen and heard of a campaign. Places are on the canvas. */
#pragma once

#include "campaign.h"
#include "coinop/gfx/particles.h"
#include "coinop/model/tune.h"

#define FEVER_GAUGE_WIDTH 45

/* Lines are of at most 17 characters, and names of 13. */
struct way {
	const char *route;
	const char *upgrade;
	const char *effect[2];
};

/* What one game has to say and show. */
struct story {
	int sprite; /* a picture of each way, with its upgrade */
	struct way ways[UPGRADE_COUNT];
	const char *title, *epilogue[2];
	int life_points;
};

enum campaign_sound {
	CAMPAIGN_FEVER,
	CAMPAIGN_FEVER_OVER,
	CAMPAIGN_WARM_UP_OVER,
	CAMPAIGN_WAY_PICKED,
	CAMPAIGN_UPGRADE,
	CAMPAIGN_LIFE_PAID,
	CAMPAIGN_FIREWORK,
	CAMPAIGN_SOUND_COUNT,
};

/* The last of each game's effects, from `first` on. They suit D major and D minor alike. */
/* clang-format off */
#define CAMPAIGN_SOUNDS(first, folder) \
	[first] = {.name = folder "fever", \
	           TONES({WAVE_SAW, 160, 294, 1175, 24, 40}, {WAVE_SQUARE, 60, 880, 880, 36, 28}, \
	                 {WAVE_SQUARE, 60, 1175, 1175, 36, 28}, {WAVE_SQUARE, 60, 1760, 1760, 36, 28}, \
	                 {WAVE_SQUARE, 220, 2349, 2349, 36, 0})}, \
	{.name = folder "fever-over", TONES({WAVE_TRIANGLE, 320, 1175, 294, 44, 0})}, \
	{.name = folder "warm-up-over", \
	 TONES({WAVE_SQUARE, 110, 880, 880, 32, 8}, {WAVE_SQUARE, 110, 880, 880, 32, 8}, \
	       {WAVE_SQUARE, 300, 587, 587, 34, 0})}, \
	{.name = folder "way-picked", TONES({WAVE_PULSE, 70, 880, 1175, 34, 0})}, \
	{.name = folder "upgrade", \
	 TONES({WAVE_PULSE, 70, 587, 587, 38, 28}, {WAVE_PULSE, 70, 880, 880, 38, 28}, \
	       {WAVE_PULSE, 70, 1175, 1175, 38, 28}, {WAVE_PULSE, 280, 1175, 2349, 38, 0})}, \
	{.name = folder "life-paid", \
	 TONES({WAVE_SQUARE, 50, 1175, 1175, 32, 26}, {WAVE_SQUARE, 200, 1760, 1760, 32, 0})}, \
	{.name = folder "firework", TONES({WAVE_NOISE, 420, 6000, 1400, 26, 0})}
/* clang-format on */

struct campaign_view {
	struct campaign seen; /* on the tick before */
	int tick;
	int lives_count_ticks; /* for which it says that the warm-up is over */
};

extern const struct tune campaign_fever_tune, campaign_ending_tune;

/* Call it after asking for the level's music, which a fever and the ending replace. */
void campaign_animate(struct campaign_view *view, const struct campaign *campaign, int lives,
                      const struct sound effects[CAMPAIGN_SOUND_COUNT], struct sound_list *sounds);

/* Sets off the ending's fireworks. */
void campaign_celebrate(const struct campaign *campaign, struct particles *particles,
                        struct rect field);

/* What every part of the picture needs. */
struct campaign_stage {
	struct canvas *canvas;
	const struct game_art *art;
	const struct story *story;
	const struct campaign *campaign;
	const struct campaign_view *view;
	struct rect field;
};

/* The word FEVER, which fills up. It is nine pixels high. */
void campaign_draw_gauge(const struct campaign_stage *stage, struct point at);

/* The lights that run round the field in a fever. */
void campaign_draw_border(const struct campaign_stage *stage);

/* One line that counts the warm-up down, or says that it is over. It is centred on a place. */
void campaign_draw_warm_up(const struct campaign_stage *stage, struct point at);

/* The fork or the ending that follows a level. A fork is drawn over a blank field. */
void campaign_draw_between(const struct campaign_stage *stage, int level, int lives);
