#include "output/sink.h"

#include "base/crash.h"
#include "output/svg/document.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_same_file(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool is_an_input(const struct stat *output, const char *const *inputs) {
    for (; S_ISREG(output->st_mode) && *inputs; inputs++) {
        struct stat input;
        const bool is_stdin = strcmp(*inputs, "-") == 0;
        if ((is_stdin ? fstat(STDIN_FILENO, &input) : stat(*inputs, &input)) == 0 &&
            is_same_file(output, &input))
            return true;
    }
    return false;
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static char *follow_links(const char *path) {
    char *target = g_strdup(path);
    for (char *link = NULL; (link = g_file_read_link(target, NULL)); g_free(link)) {
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

/* Signals wait until the handler knows the file's name, so that none can leave it behind. */
static int make_temporary(char *path, int mode) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int fd = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, mode);
    if (fd >= 0)
        crash_remove_on_exit(path);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return fd;
}

static FILE *open_replacement(Sink *sink, const char *path, const struct stat *existing) {
    if (existing && access(path, W_OK) != 0)
        return NULL;
    sink->target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(sink->target);
    g_autofree char *temporary = g_build_filename(folder, ".engine-XXXXXX", NULL);
    const int fd = make_temporary(temporary, existing ? 0600 : 0666);
    if (fd < 0)
        return NULL;
    sink->temporary = g_steal_pointer(&temporary);
    if (existing) {
        /* A group's rights must not pass to another group. */
        const bool same_group = fchown(fd, existing->st_uid, existing->st_gid) == 0 ||
                                fchown(fd, (uid_t)-1, existing->st_gid) == 0;
        fchmod(fd, existing->st_mode & (same_group ? 0777U : 0707U));
    }
    return fdopen(fd, "w");
}

/* Whoever opened the descriptor goes on using it, so its file must not be replaced. */
static bool names_descriptor(const char *path) {
    return strcmp(path, "/dev/stderr") == 0 || g_str_has_prefix(path, "/dev/fd/") ||
           g_str_has_prefix(path, "/proc/self/fd/");
}

static bool open_stream(Sink *sink, const char *path, const char *const *inputs, GError **error) {
    struct stat standard = {0}, file;
    fstat(STDOUT_FILENO, &standard);
    const bool named = path && strcmp(path, "-") != 0;
    const bool exists = named && stat(path, &file) == 0, absent = !exists && errno == ENOENT;
    if (is_an_input(exists ? &file : &standard, inputs))
        return fail_with(error, "the output file is also an input; nothing was written");
    if (!named || (exists && is_same_file(&file, &standard))) {
        sink->stream = stdout;
        return true;
    }
    sink->name = path;
    if (exists && (!S_ISREG(file.st_mode) || names_descriptor(path)))
        sink->stream = fopen(path, "ae");
    else if (exists || absent)
        sink->stream = open_replacement(sink, path, exists ? &file : NULL);
    return sink->stream || fail_with(error, "cannot write %s: %s", path, g_strerror(errno));
}

static FILE *open_spool(GError **error) {
    g_autofree char *path = NULL;
    const int fd = g_file_open_tmp("engine-XXXXXX", &path, error);
    if (fd < 0)
        return NULL;
    unlink(path);
    return fdopen(fd, "w+");
}

bool sink_open(Sink *sink, const char *path, const char *const *inputs, bool is_svg,
               GError **error) {
    *sink = (Sink){.name = "standard output"};
    if (is_svg && !(sink->spool = open_spool(error)))
        return false;
    if (!open_stream(sink, path, inputs, error)) {
        sink_close(sink, false, NULL);
        return false;
    }
    /* Writes are already batched, and a reader at the end of a pipe is waiting for each. */
    setvbuf(sink->stream, NULL, is_svg ? _IOFBF : _IONBF, 0);
    return true;
}

static bool note(Sink *sink, bool succeeded) {
    if (!succeeded && !sink->error_number)
        sink->error_number = errno ? errno : EIO;
    return !sink->error_number;
}

bool sink_write(Sink *sink, const GString *text) {
    FILE *stream = sink->spool ? sink->spool : sink->stream;
    return note(sink, fwrite(text->str, 1, text->len, stream) == text->len);
}

/* The new contents reach the disk before old ones are given up for them. */
static void finish_stream(Sink *sink, bool keep) {
    const bool replaces = keep && sink->temporary && access(sink->target, F_OK) == 0;
    if (note(sink, fflush(sink->stream) == 0) && replaces)
        note(sink, fdatasync(fileno(sink->stream)) == 0);
    if (sink->stream != stdout)
        note(sink, fclose(sink->stream) == 0);
}

bool sink_close(Sink *sink, bool keep, GError **error) {
    if (sink->spool && sink->stream && !sink->error_number)
        note(sink, svg_write_document(sink->spool, sink->stream));
    if (sink->spool)
        fclose(sink->spool);
    if (sink->stream)
        finish_stream(sink, keep);
    if (sink->temporary) {
        if (!keep || sink->error_number || !note(sink, rename(sink->temporary, sink->target) == 0))
            unlink(sink->temporary);
        crash_remove_on_exit(NULL);
    }
    g_free(sink->temporary);
    g_free(sink->target);
    return !sink->error_number ||
           fail_with(error, "cannot write %s: %s", sink->name, g_strerror(sink->error_number));
}
