/* Writes what the mixer would send to a card as a WAV file, 48 kHz stereo, at full volume. */
#pragma once

#include "clips.h"
#include "coinop/model/sound.h"

struct wav;

/* `music` is the music's volume, 0 to 100. The path and the clips must outlive it. */
struct wav *wav_create(const char *path, const struct clips *clips, int music, struct error *error);

/* Adds a sixtieth of a second. A failure is reported on closing. */
void wav_add_tick(struct wav *wav, const struct sound_list *list);

/* Accepts NULL. */
bool wav_close(struct wav *wav, struct error *error);

/* A built-in sound, or once through a built-in tune as a seamless loop. Neither overwrites. */
bool wav_export_sound(const char *path, const struct sound *sound, struct error *error);
bool wav_export_tune(const char *path, const struct tune *tune, struct error *error);
