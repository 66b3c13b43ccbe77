/* Loaded by LD_PRELOAD, it makes a disk behave as ODD_DISK says: slow, fatal-sync, no-sync, no-modes, no-locks
 * or full. With KILL_AT=N, the program is killed in place of its Nth change to a file. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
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

static void count_change(void) {
    static int changes;
    const char *last = getenv("KILL_AT");
    if (last && ++changes == atoi(last)) raise(SIGKILL);
}

int fsync(int file) {
    count_change();
    if (is("slow")) usleep(30000);
    if (is("fatal-sync")) abort();
    return is("no-sync") ? refuse(ENOTSUP) : syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    return fsync(file);
}

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    count_change();
    return is("full") ? refuse(ENOSPC) : syscall(SYS_pwrite64, file, bytes, count, offset);
}

int unlink(const char *path) {
    count_change();
    return unlinkat(AT_FDCWD, path, 0);
}

int rename(const char *from, const char *to) {
    count_change();
    return syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0);
}

int fchmod(int file, unsigned mode) {
    return is("no-modes") ? refuse(EPERM) : syscall(SYS_fchmod, file, mode);
}

int fcntl(int file, int command, ...) {
    va_list rest;
    va_start(rest, command);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    int is_lock = command == F_SETLK || command == F_SETLKW || command == F_GETLK;
    return is_lock && is("no-locks") ? refuse(ENOLCK) : syscall(SYS_fcntl, file, command, argument);
}

int fcntl64(int file, int command, ...) __attribute__((alias("fcntl")));
