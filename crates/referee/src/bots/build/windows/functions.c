/* Stand-ins for the functions of Windows. A program's own take their place. */
#include <stdio.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>
#define STAND_IN __attribute__((weak))

/* A key is the first of a typed line. A program that never looks at it is only pausing. */
static int key(void) {
    char first = '\r';
#ifdef READS_KEYS
    char next;
    fflush(stdout);
    while (read(0, &next, 1) == 1 && next != '\n')
        if (first == '\r') first = next;
#endif
    return first;
}

STAND_IN int getch(void) { return key(); }
STAND_IN int _getch(void) { return key(); }
STAND_IN int getche(void) { return key(); }
STAND_IN int _getche(void) { return key(); }
STAND_IN int kbhit(void) { return 1; }
STAND_IN int _kbhit(void) { return 1; }
STAND_IN void clrscr(void) { puts(""); }
STAND_IN void Sleep(unsigned long milliseconds) {}

/* A shell for each cleared screen would take far longer than the game. */
STAND_IN int system(const char *command) {
    if (!command) return 1;
    if (!strcasecmp(command, "cls") || !strcasecmp(command, "clear") || !strcasecmp(command, "pause")) {
        puts("");
        return 0;
    }
    int status = -1;
    pid_t shell = fork();
    if (shell == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)0);
        _exit(127);
    }
    if (shell > 0) waitpid(shell, &status, 0);
    return status;
}
