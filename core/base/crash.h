/* Ending the process truthfully when it cannot go on: a plugin crashed or called exit, memory ran
 * out, or the user interrupted. None of these leaves a temporary file behind. */
#ifndef CORE_CRASH_H
#define CORE_CRASH_H

#include "base/status.h"

#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>

/* What a thread is asking of the plugin, for the message if it never comes back. */
typedef struct Activity {
    const char *doing; /* "solving", say; NULL outside the plugin */
    const char *file;  /* with `line`, the puzzle; or NULL */
    uint64_t line;
    /* If set, a thread that cannot go on sets `*halted`, posts this and sleeps, so that another has
     * a few seconds to write the answers that came before. */
    sem_t *rescuer;
    atomic_bool *halted;
} Activity;

extern _Thread_local Activity activity;

static inline void crash_note(const char *doing, const char *file, uint64_t line) {
    activity.doing = doing;
    activity.file = file;
    activity.line = line;
}

/* Sets the handler of every signal that means a crash. */
void crash_catch(void (*handler)(int signal_number));

/* The last call of a handler: dying of the same signal tells the parent or shell what happened. */
void die_of_signal(int signal_number);

/* Starts to catch crashes, and blames them on the plugin called `name`. */
void crash_watch(const char *name);

/* STATUS_OK until a thread halts, then the status that the run must end with. */
Status crash_status(void);

/* Runs `function` with a spare stack, on which a stack overflow can be reported. */
void crash_guard(void (*function)(void *data), void *data);

/* Names the file to remove at any abnormal end, or NULL. The string must last until then. */
void crash_remove_on_exit(const char *path);

/* As g_realloc, but the lack of memory ends the run as a limit. */
void *realloc_or_halt(void *block, size_t size);

/* Puts the calling thread to sleep until the process ends. */
G_NORETURN void sleep_forever(void);

#endif
