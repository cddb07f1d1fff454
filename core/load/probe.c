#include "load/probe.h"

#include "base/crash.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* In memory that both processes share. */
typedef struct Reply {
    bool finished, failed;
    const char *doing; /* at a crash: a string literal, so the parent has it too */
    char text[4000];
} Reply;

static Reply *childs_reply;

static void note_crash(int signal_number) {
    childs_reply->doing = activity.doing;
    die_of_signal(signal_number);
}

G_NORETURN static void run_child(Probe probe, const void *data, int output, Reply *reply) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    childs_reply = reply;
    crash_catch(note_crash);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    GError *error = NULL;
    const char *text = probe(data, &error);
    g_strlcpy(reply->text, text ? text : error->message, sizeof reply->text);
    reply->failed = !text;
    reply->finished = true;
    fflush(NULL);
    _exit(0);
}

/* SIGCHLD is blocked, so that it waits here even if the child has already ended. */
static bool await_child(pid_t child, const sigset_t *child_signal, int seconds, int *status) {
    const struct timespec patience = {.tv_sec = seconds};
    while (waitpid(child, status, WNOHANG) == 0)
        if (sigtimedwait(child_signal, NULL, &patience) < 0 && errno == EAGAIN) {
            kill(child, SIGKILL);
            waitpid(child, status, 0);
            return false;
        }
    return true;
}

static bool supervise(Probe probe, const void *data, int seconds, int output, Reply *reply,
                      GError **error) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    signal(SIGCHLD, SIG_DFL);
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0)
        run_child(probe, data, output, reply);
    int status = 0;
    if (child < 0)
        return fail_with(error, "no process can be started to try it: %s", g_strerror(errno));
    if (!await_child(child, &child_signal, seconds, &status))
        return fail_with(error, "it hangs (no reply in %d s)", seconds);
    if (WIFSIGNALED(status))
        return fail_with(error, "it crashes while %s (%s)", reply->doing ? reply->doing : "running",
                         strsignal(WTERMSIG(status)));
    if (!reply->finished)
        return fail_with(error, "it exits the process (status %d)", WEXITSTATUS(status));
    return !reply->failed || fail_with(error, "%s", reply->text);
}

char *probe_run(Probe probe, const void *data, int seconds, bool *printed, GError **error) {
    const int rights = PROT_READ | PROT_WRITE;
    // cppcheck-suppress invalidFunctionArg ; -1 is the descriptor that MAP_ANONYMOUS asks for
    Reply *reply = mmap(NULL, sizeof *reply, rights, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (reply == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr): mmap's own constant
        fail_with(error, "no memory to try it in");
        return NULL;
    }
    const int output = printed ? memfd_create("output", 0) : open("/dev/null", O_WRONLY);
    char *text =
        supervise(probe, data, seconds, output, reply, error) ? g_strdup(reply->text) : NULL;
    if (printed)
        *printed = lseek(output, 0, SEEK_END) > 0;
    close(output);
    munmap(reply, sizeof *reply);
    return text;
}
