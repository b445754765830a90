package dev.gramian.io;

import dev.gramian.io.internal.Spelling;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a user or a model has said of how cells are written. Whatever is null is left to the defaults, or to the cells.
 *
 * @param missing the words that stand for no value, besides an empty cell
 */
record Conventions(@Nullable List<String> missing, @Nullable DateOrder dateOrder) {
    static final Conventions NONE = new Conventions(null, null);

    Conventions withMissing(List<String> words) {
        return new Conventions(
                words.stream()
                        .map(String::strip)
                        .filter(word -> !word.isEmpty())
                        .toList(),
                dateOrder);
    }

    Conventions withDateOrder(DateOrder order) {
        return new Conventions(missing, Objects.requireNonNull(order, "order"));
    }

    /** Returns these, with whatever they leave open taken from some others. */
    Conventions orElse(Conventions others) {
        return new Conventions(
                missing == null ? others.missing : missing, dateOrder == null ? others.dateOrder : dateOrder);
    }

    boolean isMissing(String cell) {
        return missing == null ? Spelling.isMissing(cell) : cell.isEmpty() || missing.contains(cell);
    }

    /** Returns the numbers among the missing words, such as -999. */
    double[] missingNumbers() {
        return missing == null
                ? new double[0]
                : missing.stream()
                        .mapToDouble(Decimals::parse)
                        .filter(Double::isFinite)
                        .toArray();
    }
}
