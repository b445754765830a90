package dev.gramian.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An output is treated as a shell's {@code >} treats it, but is never left half written. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AtomicFilesTest {
    private static final int STRANGER = 54321;

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    /** Writes each file's name to it, in a JVM of its own. A few names ask for more. */
    static final class Writer {
        public static void main(String[] names) throws ReflectiveOperationException {
            for (String name : names) {
                switch (name) {
                    case "at-exit" -> Runtime.getRuntime().addShutdownHook(new Thread(() -> write(name)));
                    case "count" ->
                        System.out.println(((Map<?, ?>) field("java.lang.ApplicationShutdownHooks", "hooks")).size()
                                + ((Collection<?>) field("java.io.DeleteOnExitHook", "files")).size());
                    default -> write(name);
                }
            }
        }

        private static Object field(String type, String name) throws ReflectiveOperationException {
            Field field = Class.forName(type).getDeclaredField(name);
            field.setAccessible(true);
            return field.get(null);
        }

        private static void write(String name) {
            try {
                AtomicFiles.write(Path.of(name), out -> {
                    out.write((name + "\n").getBytes(UTF_8));
                    if (name.equals("stalled")) {
                        System.out.println("writing");
                        System.in.read();
                    }
                });
            } catch (UncheckedIOException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    /** The build's own folders may be closed to another user. */
    @BeforeAll
    static void copyTheClasses() throws Exception {
        String name = AtomicFiles.class.getPackageName().replace('.', '/');
        for (Class<?> type : List.of(AtomicFiles.class, Writer.class)) {
            Path from = Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
            try (Stream<Path> files = Files.list(from.resolve(name))) {
                for (Path file : files.toList()) {
                    Files.copy(
                            file, Files.createDirectories(classes.resolve(name)).resolve(file.getFileName()));
                }
            }
        }
        assertThat(new ProcessBuilder("chmod", "-R", "a+rX", classes.toString())
                        .start()
                        .waitFor())
                .isZero();
    }

    @BeforeEach
    void openTheFolder() throws IOException {
        permit(folder, "rwxrwxrwx");
    }

    private static Path permit(Path file, String permissions) throws IOException {
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }

    private static boolean isRoot() throws IOException {
        return Files.getAttribute(classes, "unix:uid").equals(0);
    }

    private static String unprivileged() throws IOException {
        return isRoot() ? "setpriv --reuid " + STRANGER + " --regid " + STRANGER + " --clear-groups " : "";
    }

    /** Starts a script in which {@code "$@"} is the writer. */
    private Process start(String script) throws IOException {
        return new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        "sh",
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:-UsePerfData",
                        "--add-opens=java.base/java.lang=ALL-UNNAMED",
                        "--add-opens=java.base/java.io=ALL-UNNAMED",
                        "-cp",
                        classes.toString(),
                        Writer.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }

    private String run(String script) throws IOException {
        return new String(
                start("unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; " + script)
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    private Path earlier(String name) throws IOException {
        return Files.writeString(folder.resolve(name), "earlier\n");
    }

    private static void write(Path file, String text) {
        AtomicFiles.write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    @Test
    void aLogKeepsItsLinesUnderEveryNameOfItsDescriptor() throws IOException {
        Path log = earlier("log");
        String names = "/dev/stdout /dev/stderr /dev/fd/1 /dev/fd/7 /proc/self/fd/7 /proc/thread-self/fd/7 link";
        run("ln -s /dev/fd/7 link; \"$@\" " + names + " >>log 2>>log 7>>log; rm link");
        assertThat(log).hasContent("earlier\n" + names.replace(' ', '\n'));
    }

    @Test
    void standardOutputKeepsItsPlaceAmongOtherOutput() throws IOException {
        run("{ echo before; \"$@\" /dev/stdout; echo after; } >log");
        assertThat(folder.resolve("log")).hasContent("before\n/dev/stdout\nafter");
    }

    @Test
    void whatIsOnlyForReadingIsRefused() throws IOException {
        Path file = permit(earlier("file"), "r--r--r--");
        Path input = permit(earlier("input"), "rw-rw-rw-");
        assertThat(run(unprivileged() + "\"$@\" file /dev/fd/7 new 7<input").lines())
                .containsExactly(
                        "file can't be written: permission is denied.",
                        "/dev/fd/7 can't be written: permission is denied.");
        assertThat(file).hasContent("earlier");
        assertThat(input).hasContent("earlier");
        assertThat(folder.resolve("new")).hasContent("new");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOwnerGroupAndPermissionsAreKept(boolean dropPrivileges) throws IOException {
        Path file = permit(earlier("file"), "rwxrw-rw-");
        if (isRoot()) {
            Files.setAttribute(file, "unix:uid", STRANGER + 1);
            Files.setAttribute(file, "unix:gid", STRANGER + 2);
        } else {
            // A user can give a file only to another of their own groups.
            assertThat(run("for group in $(id -G); do chgrp $group file; done")).isEmpty();
        }
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
        assertThat(run((dropPrivileges ? unprivileged() : "") + "\"$@\" file")).isEmpty();
        assertThat(file).hasContent("file");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "short", "longer than the earlier text"})
    void everyHardLinkSeesAWholeFile(String text) throws IOException {
        Path file = earlier("file");
        Path other = Files.createLink(folder.resolve("other"), file);
        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[1 << 17]);
                    throw new IOException("failed");
                }))
                .hasMessageContaining("failed");
        assertThat(other).hasContent("earlier");
        write(file, text);
        assertThat(other).hasBinaryContent(text.getBytes(UTF_8));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", "other");
    }

    @Test
    void danglingLinksAreFollowedEachFromItsOwnFolder() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.createSymbolicLink(inner.resolve("second"), Path.of("file"));
        Path first = Files.createSymbolicLink(folder.resolve("first"), Path.of("inner/second"));
        write(first, "text");
        assertThat(first).isSymbolicLink();
        assertThat(inner.resolve("file")).hasContent("text");
    }

    @Test
    void aCircleOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
        assertThatThrownBy(() -> write(link, "text")).hasMessageContaining("can't be written");
        assertThat(link).isSymbolicLink();
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalLeavesTheEarlierFileAndNoDraft(String signal, int status) throws Exception {
        Path file = earlier("stalled");
        // A build in the background ignores INT, and so would its children.
        Process writer = start("exec env --default-signal \"$@\" stalled");
        assertThat(writer.inputReader(UTF_8).lines().anyMatch("writing"::equals))
                .isTrue();
        assertThat(folder.toFile().list()).hasSize(2);
        run("kill -s " + signal + " " + writer.pid());
        assertThat(writer.waitFor()).isEqualTo(status);
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("stalled");
    }

    @Test
    void aWriteLeavesNothingForTheExitAndWorksDuringIt() throws IOException {
        Path other = Files.createLink(folder.resolve("other"), earlier("at-exit"));
        assertThat(run("\"$@\" count first second missing/third count at-exit").lines())
                .containsExactly("0", "missing/third can't be written: its folder doesn't exist.", "0");
        assertThat(other).hasContent("at-exit");
    }

    @Test
    void aWritableFileInAReadOnlyFolderIsWritten() throws IOException {
        Path file = permit(earlier("open"), "rw-rw-rw-");
        permit(folder, "r-xr-xr-x");
        try {
            assertThat(run(unprivileged() + "\"$@\" open new"))
                    .contains("new can't be written")
                    .doesNotContain("open");
            assertThat(file).hasContent("open");
        } finally {
            permit(folder, "rwxrwxrwx");
        }
    }
}
