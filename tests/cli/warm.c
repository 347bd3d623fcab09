// Looks like one of LLVM's tools. It adds a line to the file $LOG: `warm` if it was forked after its constructor ran.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef FOREIGN
const char crash_message[] = "PLEASE submit a bug report to nobody";
#endif
#ifdef PROFILED
__attribute__((section("__llvm_prf_cnts"))) long counters[1];
#endif
#ifdef SANITIZED
void __asan_init(void) {}
#endif
#ifdef INCOMPLETE
void nowhere(void);
void unused_too(void) { nowhere(); }
#endif
#ifndef VERSION
#define VERSION "first"
#endif

static pid_t constructed;

static void *idle(void *nothing) {
    pause();
    return nothing;
}

__attribute__((constructor)) static void construct(void) {
    constructed = getpid();
#ifdef BEFORE_MAIN
    pthread_t thread;
    BEFORE_MAIN;
#endif
}

// What a crash report does with each library.
static int is_unreadable(struct dl_phdr_info *library, size_t size, void *nothing) {
    struct stat file;
    return library->dlpi_name[0] == '/' && (stat(library->dlpi_name, &file) || !S_ISREG(file.st_mode));
}

static void describe(int count, char **words) {
    char text[4096];
    for (int index = 0; index < count; index++) printf("word %s\n", words[index]);
    for (char **variable = environ; *variable; variable++)
        if (!strstr(*variable, "/run-")) printf("variable %s\n", *variable);
    printf("folder %s\ninput %s", getcwd(text, sizeof text), fgets(text + 2048, 2048, stdin));
    printf("in its parent's group %d\nmask %o\n", getpgrp() == getppid(), umask(0));
    for (int descriptor = 0; descriptor < 64; descriptor++) putchar(fcntl(descriptor, F_GETFD) + '1');
    FILE *status = fopen("/proc/self/status", "r");
    while (fgets(text, sizeof text, status))
        if (!strncmp(text, "SigIgn", 6) || !strncmp(text, "SigBlk", 6) || !strncmp(text, "SigCgt", 6)) fputs(text, stdout);
    printf("unreadable %d\n", dl_iterate_phdr(is_unreadable, 0));
    fflush(stdout);
    system("echo preload $LD_PRELOAD");
}

// Fills blocks of growing sizes, and shows the flags of the memory that the second is in.
static int allocate(void) {
    char *blocks[7], line[4096];
    for (int index = 0; index < 7; index++) {
        size_t size = (size_t)1 << (20 + index);
        blocks[index] = calloc(size, 1);
        if (blocks[index][0] || memcmp(blocks[index], blocks[index] + 1, size - 1)) return 1;
        memset(blocks[index], 1, size);
    }
    FILE *maps = fopen("/proc/self/smaps", "r");
    for (int is_it = 0; fgets(line, sizeof line, maps);) {
        char *start, *end;
        if (sscanf(line, "%p-%p", &start, &end) == 2) is_it = start <= blocks[1] && blocks[1] < end;
        if (is_it && !strncmp(line, "VmFlags", 7)) fputs(line, stdout);
    }
    for (int index = 0; index < 7; index++) free(blocks[index]);
    return 0;
}

int main(int count, char **words) {
    int is_warm = constructed != getpid();
    FILE *log = fopen(getenv("LOG"), "a");
    fprintf(log, "%s\n", is_warm ? "warm" : "cold");
    fclose(log);
    const char *task = count > 1 ? words[1] : "";
    if (!strcmp(task, "describe")) describe(count, words);
    if (!strcmp(task, "allocate")) return allocate();
    if (!strcmp(task, "version")) puts(VERSION);
    if (!strcmp(words[count - 1], "-###")) fprintf(stderr, "%s \"%s\" \"-fc1\"\n", count > 4 ? "flang: warning: unused\n" : "", words[0]);
    if (!strcmp(task, "-fc1")) fputs("front end\n", fopen(getenv("LOG"), "a"));
    if (!strcmp(task, "load")) return !dlopen(words[2], RTLD_LAZY);
    if (!strcmp(task, "abort")) abort();
    if (!strcmp(task, "end-server") && is_warm) kill(constructed, SIGKILL);
    if (!strcmp(task, "hang")) {
        printf("%d %d\n", constructed, getpid());
        fflush(stdout);
        pause();
    }
    return !strcmp(task, "fail") || (!strcmp(task, "fail-warm") && is_warm);
}
