package dev.gramian.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an example prints. */
record Output(String text) {
    static Output of(BiConsumer<Path, PrintStream> example) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        example.accept(Path.of("data"), new PrintStream(out, true, StandardCharsets.UTF_8));
        return new Output(out.toString(StandardCharsets.UTF_8));
    }

    /** Returns the first number after some words. */
    double after(String words) {
        Matcher number = Pattern.compile(Pattern.quote(words) + "\\s*(-?[\\d,]*\\.?\\d+(e-?\\d+)?)")
                .matcher(text);
        assertThat(number.find()).as("'%s' in %s", words, text).isTrue();
        return Double.parseDouble(number.group(1).replace(",", ""));
    }
}
