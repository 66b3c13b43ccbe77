/* Loaded by LD_PRELOAD, it makes a disk behave as ODD_DISK says: slow, fatal-sync, no-sync, no-modes or no-locks. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is(const char *oddity) {
    const char *wanted = getenv("ODD_DISK");
    return wanted && strstr(wanted, oddity);
}

static int refuse(int code) {
    errno = code;
    return -1;
}

int fsync(int file) {
    if (is("slow")) usleep(30000);
    if (is("fatal-sync")) abort();
    return is("no-sync") ? refuse(ENOTSUP) : syscall(SYS_fsync, file);
}

int fchmod(int file, unsigned mode) {
    return is("no-modes") ? refuse(EPERM) : syscall(SYS_fchmod, file, mode);
}

int flock(int file, int operation) {
    return is("no-locks") ? refuse(ENOLCK) : syscall(SYS_flock, file, operation);
}
