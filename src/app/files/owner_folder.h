/*
 * The two folders that an owner fills: the theme and the games. A setting names each. A backup and
 * the helper's stage hold their files under stored names, such as "theme/invaders/ship.png" and
 * "games/catch/game.lua", wherever the folders themselves may be.
 */
#pragma once

#include "app/cli/invocation.h"
#include "model/helper.h"
#include "tree.h"

struct owner_folder {
	const char *name; /* starts a stored name */
	const char *noun;
	enum restore_part part;
	const char *option, *setting;
	size_t setting_offset;
	int depth;          /* the most slashes in a stored name */
	tree_filter *takes; /* passes no name that could lead out of the folder */
};

extern const struct owner_folder owner_theme, owner_games;

/* NULL-ended. */
extern const struct owner_folder *const owner_folders[];

/* The folder that takes a file of this stored name, or NULL. */
const struct owner_folder *owner_folder_of(const char *name);

/* Where the settings say that it is, or "". */
const char *owner_folder_setting(const struct owner_folder *folder,
                                 const struct invocation *invocation);

/* The same, unless its option says otherwise. */
const char *owner_folder_in_use(const struct owner_folder *folder,
                                const struct invocation *invocation);

/* Beside the settings file, for a restored folder that has no other place. */
struct path owner_folder_home(const struct owner_folder *folder,
                              const struct invocation *invocation);

/* Unless the settings name this path, makes it one of the menu's changes. */
bool owner_folder_use(const struct owner_folder *folder, const struct invocation *invocation,
                      const char *path, struct error *error);

/* A file, or a folder that is too deep or cannot be read. */
struct owner_file {
	const struct owner_folder *folder;
	struct path name, path;
	bool is_taken;
	bool is_unreadable; /* and errno says why */
};

typedef bool owner_file_visitor(void *context, const struct owner_file *file, struct error *error);

/* Follows links, and passes over litter. For the games, `path` may be one game's own folder. */
bool owner_folder_walk(const struct owner_folder *folder, const char *path,
                       owner_file_visitor *visit, void *context, struct error *error);
