#include "base/crash.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { RESCUE_SECONDS = 3, SPARE_STACK_SIZE = 64 * 1024, MESSAGE_SIZE = 1024 };

_Thread_local Activity activity;

static char plugin_name[256];
static _Atomic(const char *) temporary_path;
static _Atomic Status halt_status;

static void remove_temporary(void) {
    const char *path = temporary_path;
    if (path)
        unlink(path);
}

G_NORETURN static void leave(int signal_number) {
    (void)signal_number;
    remove_temporary();
    _exit((int)halt_status);
}

Status crash_status(void) {
    return halt_status;
}

void sleep_forever(void) {
    for (;;)
        pause();
}

/* Runs in a signal handler, perhaps on a corrupt heap, so it must not allocate. The alarm ends a
 * rescue that meets a lock which this thread will never release. */
G_NORETURN static void halt(Status status, const char *what, const char *cause) {
    char place[MESSAGE_SIZE / 2] = "", message[MESSAGE_SIZE];
    if (activity.file)
        snprintf(place, sizeof place, " the puzzle at %s:%ju", activity.file,
                 (uintmax_t)activity.line);
    snprintf(message, sizeof message - 1, "engine: the plugin %s %s%s while %s%s", plugin_name,
             what, cause, activity.doing ? activity.doing : "running", place);
    size_t length = 0;
    for (; message[length]; length++)
        if (g_ascii_iscntrl(message[length]))
            message[length] = '?';
    message[length++] = '\n';

    halt_status = status_worse(halt_status, status);
    if (write(STDERR_FILENO, message, length) < 0 || !activity.rescuer)
        leave(0);
    signal(SIGALRM, leave);
    alarm(RESCUE_SECONDS);
    *activity.halted = true;
    sem_post(activity.rescuer);
    sleep_forever();
}

static void on_crash(int signal_number) {
    halt(STATUS_CRASH, "crashed with SIG", sigabbrev_np(signal_number));
}

static void on_exit_call(void) {
    if (activity.doing)
        halt(STATUS_CRASH, "called exit", "");
}

void crash_catch(void (*handler)(int signal_number)) {
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        sigaction(signals[i], &action, NULL);
}

void crash_watch(const char *name) {
    g_strlcpy(plugin_name, name, sizeof plugin_name);
    crash_catch(on_crash);
    atexit(on_exit_call);
}

void crash_guard(void (*function)(void *data), void *data) {
    const stack_t spare = {.ss_sp = g_malloc(SPARE_STACK_SIZE), .ss_size = SPARE_STACK_SIZE};
    stack_t before;
    sigaltstack(&spare, &before);
    function(data);
    sigaltstack(&before, NULL);
    g_free(spare.ss_sp);
}

void die_of_signal(int signal_number) {
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void on_interrupt(int signal_number) {
    remove_temporary();
    die_of_signal(signal_number);
}

void crash_remove_on_exit(const char *path) {
    temporary_path = path;
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; path && i < G_N_ELEMENTS(signals); i++)
        if (signal(signals[i], on_interrupt) == SIG_IGN)
            signal(signals[i], SIG_IGN);
}

void *realloc_or_halt(void *block, size_t size) {
    void *resized = g_try_realloc(block, size);
    if (!resized && size > 0)
        halt(STATUS_LIMIT, "ran out of memory", "");
    return resized;
}
