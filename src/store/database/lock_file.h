/*
 * The lock that keeps a database to one cabinet, or one restore. It ends with the process, however
 * that ends. The file holds the cabinet's process id, which counts only while it is locked.
 */
#pragma once

#include <sys/types.h>

#include "db.h"

#define LOCK_FILE_NONE (-1)

/* Unless `*fd` has the lock still. `cabinet` is 0 for a restore, which must get no signals. */
bool lock_file_take(int *fd, struct db *db, pid_t cabinet);

/*
 * Tells other processes what the cabinet's screen warns of. The lock is made to start at that
 * byte, which writes nothing, and so works on a disk that is full or has become read-only.
 */
void lock_file_set_warning(int fd, enum fault warning);

/* The process of the database's cabinet, or 0. Sets `warning` only if there is one. */
pid_t lock_file_find_cabinet(const char *path, enum fault *warning);

void lock_file_release(int *fd);
