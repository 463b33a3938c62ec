/* Games in Lua, written into the scratch folder and played alone. */
#pragma once

#include <stdlib.h>

#include "coinop/gfx/canvas.h"
#include "game/play.h"
#include "script/script.h"
#include "support/environment.h"
#include "support/scratch.h"
#include "support/unit.h"

/* Each part is one line: the top is line 2, start 3, tick 4 and draw 5. */
struct game_text {
	const char *top, *start, *tick, *draw;
};

/* It has `dot`, a 4x4 square, and `pair`: two frames of that size, solid at opposite corners. */
struct text_value folder_write(const char *name, struct game_text text);

struct solo {
	struct script *script;
	struct game_kit kit;
	struct play play;
	struct canvas canvas;
};

/* Loads and starts it. The test fails if it has a fault. */
void solo_start(struct solo *solo, const char *folder, uint64_t seed, enum layout layout);
void solo_draw(struct solo *solo);
void solo_finish(struct solo *solo);
