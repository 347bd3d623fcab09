// Preloaded into fastlit, this makes calls fail as they do on a machine that has run short.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>

static unsigned long long state;
static unsigned odds;

__attribute__((constructor)) static void start(void) {
    state = strtoull(getenv("FAULT_SEED"), NULL, 10);
    odds = atoi(getenv("FAULT_ODDS"));
    unsetenv("LD_PRELOAD");
}

static int fails(int cause) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return odds && (state >> 33) % odds == 0 && (errno = cause);
}

// Every argument of these is an integer or a pointer.
#define FAULTY(name, condition, cause, failure)                                    \
    long name(long a, long b, long c, long d, long e, long f) {                    \
        long (*real)(long, long, long, long, long, long) = dlsym(RTLD_NEXT, #name); \
        return (condition) && fails(cause) ? (failure) : real(a, b, c, d, e, f);   \
    }

FAULTY(open64, 1, EMFILE, -1)
FAULTY(opendir, 1, EMFILE, 0)
FAULTY(pipe2, 1, ENFILE, -1)
FAULTY(socketpair, 1, EMFILE, -1)
FAULTY(mkdir, 1, ENOSPC, -1)
FAULTY(fork, 1, EAGAIN, -1)
FAULTY(posix_spawnp, 1, EAGAIN, EAGAIN)
FAULTY(write, (int)a > 2, ENOSPC, -1)
