/* The helper's working directory, and the stage in it. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/files/tree.h"
#include "helper.h"
#include "os/file.h"
#include "os/path.h"

/* Beside the settings file, which is the one place on the card that root may write. */
#define CARD_FOLDER ".restore"

static bool make_stage(const struct helper *helper, const char *path)
{
	struct ucred peer;

	return helper_peer(helper, &peer) && mkdir(path, 0755) == 0 &&
	       chown(path, peer.uid, peer.gid) == 0;
}

bool helper_enter_workspace(struct helper *helper, struct error *error)
{
	char folder[] = P_tmpdir "/coinop-XXXXXX";

	return (mkdtemp(folder) && chdir(folder) == 0 && chmod(".", 0755) == 0 &&
	        mkdir(STICK, 0755) == 0 && make_stage(helper, STAGE)) ||
	       file_fail(folder, "make the folder", error);
}

bool helper_await_other_restores(struct helper *helper, struct error *error)
{
	struct path folder = path_folder(helper->invocation->config_path);

	/* It stays open, and so locked, until the helper ends. */
	int fd = open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	return (fd >= 0 && flock(fd, LOCK_EX) == 0) || file_fail(folder.text, "lock", error);
}

/* Only root may enter the outer folder, so only a worker reaches the stage. */
bool helper_move_stage_to_card(struct helper *helper, struct error *error)
{
	struct path outer = path_sibling(helper->invocation->config_path, CARD_FOLDER);
	struct path stage = path_append(outer.text, "/" STAGE);

	tree_remove(outer.text);
	setenv("SQLITE_TMPDIR", STAGE, true);

	/* A system that is read-only may have its scores on a disk that is not. */
	if (mkdir(outer.text, 0700) != 0)
		return errno == EROFS || file_fail(outer.text, "make the folder", error);
	return (make_stage(helper, stage.text) &&
	        mount(stage.text, STAGE, NULL, MS_BIND, NULL) == 0) ||
	       file_fail(stage.text, "make the folder", error);
}

void helper_clear_card_stage(const struct helper *helper)
{
	tree_remove(path_sibling(helper->invocation->config_path, CARD_FOLDER).text);
}
