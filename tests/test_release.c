/* From the tarball, a git clone and the Debian package, the installed engine runs the README's
 * examples with the checkout gone. */
#include "support/examples.h"
#include "support/run.h"

#define MAKE "make -s -j 4 CFLAGS=-O1"
#define UNPACK "mkdir checkout && tar -x -f engine-*.tar.gz -C checkout --strip-components 1 && "

static void assert_readme_runs(const char *prefix) {
    g_autofree char *setup = g_strdup_printf("PATH=\"$PWD/%s/bin:${PATH#*:}\"", prefix);
    g_autofree char *folder = g_strconcat(prefix, "-examples", NULL);
    g_assert_false(g_file_test("checkout", G_FILE_TEST_EXISTS));
    g_assert_cmpint(run_examples(SOURCE_DIR "/README.md", folder, setup), >, 0);
}

static void make_tarball(void) {
    assert_prints(NULL, "", "make -s -C \"$SOURCE\" dist BUILD=\"$PWD\"");
}

static void test_tarball(void) {
    if (skipped_under_sanitizers())
        return;
    make_tarball();
    assert_prints(NULL, "",
                  UNPACK MAKE " -C checkout install PREFIX=\"$PWD/first\" > /dev/null && "
                              "mv first 'moved prefix' && rm -r checkout");
    assert_readme_runs("moved prefix");
    assert_prints(
        NULL, "powerball.so\n",
        "mv 'moved prefix' plain && export PKG_CONFIG_PATH=plain/lib/pkgconfig && "
        "cc -fsyntax-only $(pkg-config --cflags engine) plain/share/engine/template/*.c && "
        "ls $(pkg-config --variable=plugindir engine) | grep powerball");
    assert_prints(
        NULL, "plain/lib/engine/plugins/theirs.so\n",
        "touch plain/lib/engine/plugins/theirs.so && "
        "make -s -C \"$SOURCE\" uninstall DESTDIR=\"$PWD\" PREFIX=/plain && find plain -type f");
}

static void test_clone_and_package(void) {
    if (skipped_under_sanitizers())
        return;
    make_tarball();
    assert_prints(
        NULL, "",
        UNPACK
        "git -C checkout init -q -b main && git -C checkout add . && "
        "git -C checkout -c user.name=test -c user.email=test commit -q -m test && "
        "mv checkout origin && git clone -q \"file://$PWD/origin\" checkout && " MAKE
        " -C checkout install PREFIX=\"$PWD/cloned\" > /dev/null && " MAKE
        " -C checkout deb > /dev/null && mv checkout/build/*.deb . && rm -rf checkout origin");
    assert_readme_runs("cloned");
    g_autofree char *depends =
        output_of(NULL, "dpkg-deb -x *.deb root && dpkg-deb -f *.deb Depends");
    assert_contains(depends, "libglib2.0-0");
    assert_contains(depends, "libjansson4");
    assert_readme_runs("root/usr");
}

static void test_make_says_what_is_missing(void) {
    assert_fails(NULL, 2, "Missing: glib-2.0 jansson. On Debian, 'make setup'",
                 "PKG_CONFIG_LIBDIR=/nowhere PKG_CONFIG_PATH= make -s -C \"$SOURCE\" "
                 "BUILD=\"$PWD/unbuilt\"");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/release/tarball", test_tarball);
    g_test_add_func("/release/clone-and-package", test_clone_and_package);
    g_test_add_func("/release/make-says-what-is-missing", test_make_says_what_is_missing);
    return tests_run();
}
