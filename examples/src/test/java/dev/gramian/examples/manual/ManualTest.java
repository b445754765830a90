package dev.gramian.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.kernels.internal.proof.InferenceRule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The README and the pages under docs. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    static Stream<Snippet> snippets() throws IOException {
        // The Spark module compiles its own page.
        return pages().stream().filter(page -> !page.endsWith("spark.md")).flatMap(Snippet::in);
    }

    @ParameterizedTest
    @MethodSource("snippets")
    void eachBlockOfJavaCompilesAndPrintsWhatThePageShows(Snippet snippet, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve(Snippet.CLASS + ".java"), snippet.source());
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-Xlint:unchecked",
                        "-Werror",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());
        assertThat(status)
                .as("%s%n%s", snippet, messages.toString(StandardCharsets.UTF_8))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Class<?> sample = loader.loadClass(Snippet.CLASS);
            Runnable block = sample.asSubclass(Runnable.class).getConstructor().newInstance();
            assertThat(printedBy(block)).as("%s", snippet).isEqualToNormalizingNewlines(snippet.output());
            Stream.of(sample.getDeclaredClasses())
                    .filter(type -> type.getName().endsWith("Test"))
                    .forEach(ManualTest::assertPasses);
        }
    }

    /** The manual's numbers have decimal points, whatever the locale of the machine that runs the test. */
    private static String printedBy(Runnable block) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream usualOut = System.out;
        Locale usualLocale = Locale.getDefault(Locale.Category.FORMAT);
        System.setOut(new PrintStream(bytes, true, StandardCharsets.UTF_8));
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        try {
            block.run();
        } finally {
            System.setOut(usualOut);
            Locale.setDefault(Locale.Category.FORMAT, usualLocale);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static void assertPasses(Class<?> test) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(test))
                                .build(),
                        listener);
        assertThat(listener.getSummary().getFailures())
                .extracting(failure -> failure.getException().toString())
                .isEmpty();
        assertThat(listener.getSummary().getTestsSucceededCount()).isPositive();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachLinkLeadsSomewhere(Path page) {
        LINK.matcher(Snippet.read(page)).results().forEach(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Snippet.read(target)
                                .lines()
                                .filter(line -> line.startsWith("#"))
                                .map(heading -> heading.toLowerCase(Locale.ROOT)
                                        .replaceAll("^#+ |[^\\p{L}\\d -]", "")
                                        .replace(' ', '-')))
                        .as("%s", link.group())
                        .contains(link.group(2));
            }
        });
    }

    @Test
    void everyRuleOfTheProverIsListed() {
        assertThat(Snippet.read(Path.of("docs/verification.md")))
                .contains(Stream.of(InferenceRule.values())
                        .map(rule -> "`" + rule + "`")
                        .toList());
    }

    @Test
    void everyPublicPackageIsListed() {
        String page = Snippet.read(Path.of("docs/library.md"));
        assertThat(Snippet.publicPackages())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(page).contains("`" + name.replace("dev.gramian.", "") + "`"));
    }
}
