/* -o replaces a file whole or leaves it alone, whatever goes wrong. */
#include "support/run.h"

#include <signal.h>

#define OLD_FILE "rm -rf out && mkdir out && echo old > out/file\n"

static void assert_untouched(void) {
    assert_prints(NULL, "file\nold\n", "ls -A out; cat out/file");
}

static void test_replaces(void) {
    assert_prints("show hi", "show hi\nhi\n640\nfile\n",
                  OLD_FILE "chmod 640 out/file; " PUPPET
                           " -o out/file; head -1 out/file; stat -c %%a out/file; ls -A out");
    assert_prints("hi", "hi\n664\n", "umask 002; " PUPPET " --output-file new; stat -c %%a new");
}

static void test_closed_standard_error(void) {
    assert_prints("hi\ninvalid", "hi\n", PUPPET " -o kept 2>&- > /dev/null; cat kept");
}

static void test_special_files(void) {
    assert_prints("hi", "hi\nhi\nlink\n",
                  OLD_FILE "ln -s out/file link; " PUPPET
                           " -o link; cat out/file; find link -type l");
    assert_prints("hi", "hi\nhi\n",
                  "ln -s later out/dangling; " PUPPET " -o out/dangling; cat out/later");
    assert_prints("hi", "hi\nhi\nfifo\n",
                  "mkfifo fifo; cat fifo > got & " PUPPET
                  " -o fifo; wait; cat got; find fifo -type p");
    assert_prints("hi", "hi\n", PUPPET " -o /dev/stdout");
    assert_prints("hi", "first\nhi\n",
                  "echo first > log; " PUPPET " -o /dev/stdout >> log; cat log");
    assert_prints("hi", "hi\nfirst\nhi\n",
                  "echo first > log; " PUPPET " -o /dev/stderr 2>> log; cat log");
    assert_fails("hi", 2, "is empty", PUPPET " -o ''");
    assert_fails("hi", 2, "cannot write nowhere/file: No such file", PUPPET " -o nowhere/file");
    assert_fails("hi", 2, "cannot write loop: Too many levels",
                 "ln -s loop loop; " PUPPET " -o loop");
}

static void test_never_an_input(void) {
    const char *const ways[] = {"out/file -o out/file", "out/file -o alias",
                                "-o out/file < out/file", "out/file >> out/file"};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        assert_fails(NULL, 2, "also an input", OLD_FILE "ln -sf out/file alias; " PUPPET " %s",
                     ways[i]);
        assert_untouched();
    }
}

static void test_left_alone(void) {
    const struct {
        const char *input, *command;
        int status;
    } failures[] = {
        {"invalid", PUPPET " -o out/file", 1},
        {"hi", PUPPET " -o out/file - missing", 2},
        {"hi\ncrash-in-solve", PUPPET " -o out/file", 4},
        {"hi", PUPPET " -o out/file > /dev/full", 2},
        {"", "seq 99999 > many; ulimit -f 8; " PUPPET " -o out/file many > /dev/null", 2},
        {"", "ulimit -f 8; " PUPPET " -f svg -o out/file many > /dev/null", 2},
        {"", PUPPET " -o out/file many | true", 2},
        {"hi", PUPPET " -o out/file >&-", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(failures); i++) {
        assert_fails(failures[i].input, failures[i].status, "out/file is left as it was",
                     OLD_FILE "%s", failures[i].command);
        assert_untouched();
    }
}

static void test_standard_output_fails(void) {
    assert_fails("hi", 2, "cannot write standard output: No space left", PUPPET " > /dev/full");
    assert_fails("hi", 2, "No space left", PUPPET " -f svg > /dev/full");
    assert_fails(NULL, 2, "No space left", "engine --list > /dev/full");
    assert_fails("hi", 2, "cannot write standard output", PUPPET " >&-");
    assert_prints(NULL, "y\n2\n", PUPPET " < <(yes) | head -1; echo ${PIPESTATUS[0]}");
}

/* The signal comes once the first answer is in the temporary file. */
static void test_signals(void) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};
    write_file("slow", "hi\nsleep 60000\n");
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_autoptr(Run) result =
            run(NULL,
                OLD_FILE "coproc { exec env --default-signal " PUPPET " -o out/file slow; }\n"
                         "pid=$COPROC_PID; read <&${COPROC[0]}; kill -%d $pid; wait $pid",
                signals[i]);
        g_assert_cmpint(result->status, ==, 128 + signals[i]);
        if (signals[i] == SIGKILL)
            assert_prints(NULL, "", "rm out/.engine-*");
        assert_untouched();
    }
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/output-file/replaces", test_replaces);
    g_test_add_func("/output-file/closed-standard-error", test_closed_standard_error);
    g_test_add_func("/output-file/special-files", test_special_files);
    g_test_add_func("/output-file/never-an-input", test_never_an_input);
    g_test_add_func("/output-file/left-alone", test_left_alone);
    g_test_add_func("/output-file/standard-output-fails", test_standard_output_fails);
    g_test_add_func("/output-file/signals", test_signals);
    return tests_run();
}
