package dev.gramian.examples.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A block of Java in the manual, as a class. Lines that declare a class become a member of it, and the rest its
 * {@code run} method. A block with imports gets no others, and none of {@link Givens}.
 *
 * @param output the block of {@code text} that directly follows, or the empty string if there is none
 */
record Snippet(Path page, int line, String code, String output) {
    static final String CLASS = "Sample";

    private static final Pattern BLOCK =
            Pattern.compile("^```java\\R(.*?)^```(?:\\s*^```text\\R(.*?)^```)?", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern IMPORT = Pattern.compile("^import .*\\R", Pattern.MULTILINE);
    private static final Pattern TYPE = Pattern.compile("^class .*?^}", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");
    private static final List<String> MODULES =
            List.of("core", "kernels", "machines", "hypernet", "verification", "io");

    static Stream<Snippet> in(Path page) {
        String text = read(page);
        return BLOCK.matcher(text)
                .results()
                .map(block -> new Snippet(
                        page,
                        (int) text.substring(0, block.start(1)).lines().count(),
                        block.group(1),
                        Objects.requireNonNullElse(block.group(2), "")));
    }

    /** Returns the packages that the modules export to everyone. */
    static Stream<String> publicPackages() {
        return MODULES.stream()
                .flatMap(module -> EXPORT.matcher(read(Path.of(module, "src/main/java/module-info.java")))
                        .results())
                .map(export -> export.group(1));
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String source() {
        String imports = matches(IMPORT, "");
        boolean whole = !imports.isEmpty();
        String usual = Stream.concat(
                        publicPackages(),
                        Stream.of("java.nio.file", "java.time", "java.util", "java.util.stream", "net.jqwik.api"))
                .map(name -> "import " + name + ".*;\n")
                .collect(Collectors.joining());
        return (whole ? imports : usual + "import dev.gramian.core.Shape;\nimport dev.gramian.io.Table;\n")
                + "public class " + CLASS + (whole ? "" : " extends " + Givens.class.getName())
                + " implements Runnable {\n"
                + matches(TYPE, "static ")
                + "\npublic void run() {\n"
                + TYPE.matcher(IMPORT.matcher(code).replaceAll("")).replaceAll("") + "}\n}\n";
    }

    private String matches(Pattern pattern, String prefix) {
        return pattern.matcher(code)
                .results()
                .map(match -> prefix + match.group())
                .collect(Collectors.joining("\n"));
    }

    @Override
    public String toString() {
        return page + ":" + line;
    }
}
