package dev.gramian.cli.input;

import dev.gramian.cli.console.Wording;
import dev.gramian.io.Column;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.variable.Variable;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    /** Takes a name as it is, so that {@code 250.1} and {@code 250.10} are two classes. */
    public static Label written(String text) {
        return new Label(text, of(text).number);
    }

    /** Returns the class that a user's text names: as it is written, or else as a number. */
    public static Label among(Collection<Label> classes, String text) {
        Label typed = written(text.strip());
        List<Label> equal =
                classes.stream().filter(label -> label.number == typed.number).toList();
        return equal.size() == 1 ? equal.get(0) : typed;
    }

    /** Reads a test file's labels. One that only looks like a class of the training rows is taken for it. */
    public static List<Label> matching(Collection<Label> classes, Table table, String column, Consumer<String> note) {
        List<Label> known = List.copyOf(classes);
        Schema schema = Schema.of(List.of(
                Variable.category(column, known.stream().map(Label::toString).toList())));
        schema.warnings(table).forEach(note);
        List<double[]> codes = schema.rows(table);
        List<Label> own = all(table.column(column));
        return IntStream.range(0, own.size())
                .mapToObj(row -> codes.get(row)[0] >= 0 ? known.get((int) codes.get(row)[0]) : own.get(row))
                .toList();
    }

    public static List<Label> all(Column column) {
        Map<String, Label> known = new HashMap<>();
        return column.texts().stream()
                .map(text -> known.computeIfAbsent(text, Label::written))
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
