package dev.gramian.cli.input;

import dev.gramian.cli.console.Wording;
import dev.gramian.io.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A class's name. Numbers sort by value, ahead of words. */
public final class Label implements Comparable<Label> {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d{1,15}(\\.\\d*)?|\\.\\d+)");

    private final String text;
    private final double number;

    private Label(String text, double number) {
        this.text = text;
        this.number = number;
    }

    /** Reads a name, so that {@code +1} and {@code 1.0} are both the class {@code 1}. */
    public static Label of(String text) {
        if (!NUMBER.matcher(text).matches()) {
            return new Label(text, Double.NaN);
        }
        double number = Double.parseDouble(text) + 0.0;
        return new Label(Wording.exact(number), number);
    }

    public static List<Label> all(Column column) {
        Map<String, Label> known = new HashMap<>();
        return column.texts().stream()
                .map(text -> known.computeIfAbsent(text, Label::of))
                .toList();
    }

    /** Returns the value, or NaN for a word. */
    public double number() {
        return number;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Label that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public int compareTo(Label other) {
        int order = Double.compare(number, other.number);
        return order != 0 ? order : text.compareTo(other.text);
    }

    @Override
    public String toString() {
        return text;
    }
}
