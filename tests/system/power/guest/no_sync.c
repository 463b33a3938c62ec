/* Preloaded into the cabinet, this turns its syncing off, to show that the cuts then find losses.
 */
#include <unistd.h>

int fsync(int fd)
{
	(void)fd;
	return 0;
}

int fdatasync(int fildes)
{
	(void)fildes;
	return 0;
}
