/* The whole cabinet put together: the pure state machine, and all that carries out its requests. */
#pragma once

#include "cabinet/cabinet.h"
#include "clock_reader.h"
#include "devices.h"
#include "file_writer.h"
#include "game_watcher.h"
#include "helper_link.h"
#include "monitor.h"
#include "owner_texts.h"
#include "qr_maker.h"
#include "settings_sync.h"
#include "slide_loader.h"
#include "systemd_notify.h"

/* The unit does not restart on this status, and brings the login prompt back. */
#define EXIT_TO_CONSOLE 10

struct machine {
	const struct invocation *invocation;
	struct systemd_notify systemd;
	struct theme theme;
	struct clips clips;
	struct artwork artwork;
	struct slide_loader slide_loader;
	struct store *store;
	struct file_writer controls_file;
	struct settings_sync settings_sync;
	struct clock_reader clock_reader;
	struct monitor monitor;
	struct qr_maker leaderboard;
	struct helper_link helper;
	struct game_watcher watcher;
	struct devices devices;
	struct cabinet *cabinet;

	struct audio_status sound; /* as of this tick */
	struct service_facts facts;
	struct error undrawable[OWNER_TEXTS_MAX];

	struct error game_failure; /* the latest, or "" */
	struct complaint game_complaint;
	uint64_t reopening_hash; /* of the settings that it was made with */
	uint64_t last_serial;

	bool stopping;
	bool reopening; /* it is stopping only to be made again, with other settings */
	int exit_status;
};

/* `input` is NULL, or the paused input of an earlier machine, which this one then owns. */
struct machine *machine_create(const struct invocation *invocation, struct input *input,
                               struct error *error);

/* Stores any game in play first. False if something could not be saved. Accepts NULL. */
bool machine_destroy(struct machine *machine, struct error *error);

/* Stores any game in play, and leaves the files for another process to replace. */
bool machine_close_files(struct machine *machine, struct error *error);

/* Does as machine_destroy() and machine_create(), but keeps the window. Finish it on a failure. */
bool machine_reload_games(struct machine *machine, struct error *error);

/* In reopen.c. It destroys the machine, and returns another or NULL. */
struct machine *reopen(struct machine *machine, struct error *error);

/* Waits for the next frame, and makes it. */
void machine_frame(struct machine *machine);

/* The two halves of a frame. */
void machine_tick(struct machine *machine);
void machine_present(struct machine *machine);

/* The part of a tick that keeps the settings and their files in step, in both directions. */
void machine_change_settings(struct machine *machine, const struct cabinet_requests *requests);
