package dev.gramian.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launch scripts, with a real JVM where that matters, and otherwise with a script in its place. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherTest {
    private static final Path SCRIPTS = Path.of("src/main/bin");
    private static final List<String> VARIABLES =
            List.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    @TempDir
    Path folder;

    private String javaHome = System.getProperty("java.home");

    @BeforeEach
    void layOutADistribution() throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        for (String name : List.of("gramian", "jvm.options")) {
            Files.copy(SCRIPTS.resolve(name), bin.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(System.getProperty("java.class.path"))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(joining(" ")));
        Path lib = Files.createDirectory(folder.resolve("lib"));
        new JarOutputStream(Files.newOutputStream(lib.resolve("all.jar")), manifest).close();
    }

    private void replaceJava(String script) throws IOException {
        javaHome = folder.toString();
        Path java = Files.writeString(folder.resolve("bin/java"), "#!/bin/sh\n" + script);
        assertThat(java.toFile().setExecutable(true)).isTrue();
    }

    /** A build in the background ignores some signals, and so would its children. */
    private ProcessBuilder shell(String script) {
        ProcessBuilder builder = new ProcessBuilder("env", "--default-signal", "sh", "-c", script);
        builder.environment().keySet().removeAll(VARIABLES);
        builder.environment().put("JAVA_HOME", javaHome);
        return builder.directory(folder.toFile()).redirectErrorStream(true);
    }

    private String run(int status, String script) throws IOException, InterruptedException {
        Process process = shell(script).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    @Test
    void runsWithAnotherCollector() throws Exception {
        assertThat(run(0, "_JAVA_OPTIONS=-XX:+UseG1GC JAVA_OPTS=-XX:TieredStopAtLevel=1 bin/gramian verify linear"))
                .containsIgnoringCase("proved");
    }

    @Test
    void aRefutationGivesOneAndItsPlotLeavesNoFolderForAUserWithNoHome() throws Exception {
        run(
                1,
                "unset HOME; JAVA_OPTS='-Duser.home=? -XX:TieredStopAtLevel=1' bin/gramian verify -linear --dim 1 --plot p.png");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("bin", "lib", "p.png");
    }

    @Test
    void withoutTheScriptTheStatusesAreTheSame() throws Exception {
        assertThat(
                        run(
                                1,
                                "\"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -cp lib/all.jar dev.gramian.cli.Main verify -linear --dim 1"))
                .containsIgnoringCase("refuted");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS=-Xunknown", "JAVA_OPTS=-Xmx1k", "rm lib/all.jar;", "JAVA_HOME=missing"})
    void aFailedStartGivesThree(String fault) throws Exception {
        assertThat(run(3, fault + " bin/gramian verify linear >out")).contains("JAVA_HOME");
        assertThat(folder.resolve("out")).isEmptyFile();
    }

    /** A Java that is too old exits with 1, and one that can't find its own libraries with 2. */
    @ParameterizedTest
    @CsvSource({"100, 0", "101, 1", "102, 2", "103, 3", "0, 3", "1, 3", "2, 3", "127, 3", "137, 137", "255, 3"})
    void onlyGramianGivesAVerdict(int java, int status) throws Exception {
        replaceJava("exit " + java);
        run(status, "bin/gramian");
    }

    @Test
    void aWorkbookThatUnpacksPastTheTableLimitIsRefusedInASmallHeap() throws Exception {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("large.xlsx")))) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            byte[] strings = "<si><t>a</t></si>".repeat(60_000).getBytes(UTF_8);
            for (int k = 0; k < 60; k++) {
                zip.write(strings);
            }
        }
        assertThat(run(2, "JAVA_OPTS=-Xmx256m bin/gramian train large.xlsx --label y"))
                .contains("unpacked", "a quarter of the heap");
    }

    @Test
    void aFileTooLargeForTheHeapIsStreamed() throws Exception {
        try (Writer rows = Files.newBufferedWriter(folder.resolve("rows.csv"))) {
            for (int i = 0; i < 600_000; i++) {
                rows.append(i % 7 + "," + i % 11 + "," + (i % 7 + i % 11) + "\n");
            }
        }
        assertThat(
                        run(
                                0,
                                "JAVA_OPTS=-Xmx32m bin/gramian train rows.csv --label 2 --task regression --approximate nystroem --features 20 --engine portable --kernel 'gaussian(5)'"))
                .contains("600,000 rows", "Streamed");
    }

    @Test
    void aCollectorIsLeftToAnyOptionsThatMayNameOne() throws Exception {
        replaceJava("echo \"$@\"; exit 100");
        for (String variable : VARIABLES) {
            assertThat(run(0, variable + "=-Xmx1g bin/gramian")).contains("UseParallelGC");
            for (String option : List.of("-XX:+UseZGC", "@options", "-XX:VMOptionsFile=options")) {
                assertThat(run(0, variable + "=" + option + " bin/gramian")).doesNotContain("UseParallelGC");
            }
        }
    }

    @Test
    void inputAndOtherDescriptorsReachJava() throws Exception {
        replaceJava("cat - /dev/fd/9; exit 100");
        assertThat(run(0, "echo nine >file; echo zero | bin/gramian 9<file; bin/gramian <&- 9<file"))
                .isEqualTo("zero\nnine\nnine\n");
    }

    @ParameterizedTest
    @CsvSource({"HUP, 129", "INT, 130", "TERM, 143"})
    void aSignalStopsJavaBeforeTheScriptEnds(String signal, int status) throws Exception {
        replaceJava(
                "trap 'sleep 0.05; touch stopped; exit 143' TERM; echo ready; for i in $(seq 5000); do sleep 0.02; done");
        Process script = shell("exec bin/gramian").start();
        assertThat(script.inputReader(UTF_8).readLine()).isEqualTo("ready");
        run(0, "kill -s " + signal + " " + script.pid());
        assertThat(script.waitFor()).isEqualTo(status);
        assertThat(folder.resolve("stopped")).exists();
    }

    @Test
    void quitListsTheThreadsAndKillEndsJavaToo() throws Exception {
        run(0, "mkfifo rows.csv");
        // The pipe to cat stays open for as long as Java lives.
        List<Process> pipeline = ProcessBuilder.startPipeline(
                List.of(shell("exec bin/gramian gram rows.csv --kernel linear --engine portable"), shell("exec cat")));
        Process script = pipeline.get(0);
        BufferedReader output = pipeline.get(1).inputReader(UTF_8);
        // This opens once the command is reading, and keeps it waiting.
        try (OutputStream unused = Files.newOutputStream(folder.resolve("rows.csv"))) {
            run(0, "kill -s QUIT " + script.pid());
            assertThat(output.lines().anyMatch(line -> line.startsWith("Full thread dump")))
                    .isTrue();
            run(0, "kill -s KILL " + script.pid());
            assertThat(script.waitFor()).isEqualTo(137);
            assertThat(output.lines().toList()).noneMatch(line -> line.startsWith("Error"));
        }
    }

    /** The Windows script can only be read here. */
    @Test
    void bothScriptsNameTheSameOptionsAndStatuses() throws IOException {
        Pattern option = Pattern.compile(
                "-XX:\\+?\\w+|-Dgramian[.\\w]+=\\d*|jvm\\.options|\\w*JAVA\\w*_OPT\\w+|dev\\.gramian[.\\w]+");
        Pattern bound = Pattern.compile("(?<= -ge | geq | -le | leq )\\d+");
        for (Pattern pattern : List.of(option, bound)) {
            assertThat(find(pattern, "gramian.cmd")).isNotEmpty().isEqualTo(find(pattern, "gramian"));
        }
    }

    private static List<String> find(Pattern pattern, String script) throws IOException {
        try (Stream<String> lines = Files.lines(SCRIPTS.resolve(script))) {
            return lines.filter(line -> !line.matches("(#|rem ).*"))
                    .flatMap(line -> pattern.matcher(line).results())
                    .map(MatchResult::group)
                    .distinct()
                    .toList();
        }
    }
}
