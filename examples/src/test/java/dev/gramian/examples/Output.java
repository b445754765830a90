package dev.gramian.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an example prints. */
record Output(String text) {
    static Output of(Consumer<String[]> main) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream usual = System.out;
        System.setOut(new PrintStream(bytes, true, StandardCharsets.UTF_8));
        try {
            main.accept(new String[0]);
        } finally {
            System.setOut(usual);
        }
        return new Output(bytes.toString(StandardCharsets.UTF_8));
    }

    /** Returns the first number after some words. */
    double after(String words) {
        Matcher number = Pattern.compile(Pattern.quote(words) + "\\s*(-?[\\d,]*\\.?\\d+(e[-+]?\\d+)?)")
                .matcher(text);
        assertThat(number.find()).as("'%s' in %s", words, text).isTrue();
        return Double.parseDouble(number.group(1).replace(",", ""));
    }
}
