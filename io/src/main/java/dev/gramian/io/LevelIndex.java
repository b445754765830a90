package dev.gramian.io;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.Spelling;
import dev.gramian.machines.variable.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a value among a category's levels. One that is no level is taken for the only level that it looks like. */
final class LevelIndex {
    private static final int OTHER = (int) Variable.OTHER;

    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<Double, Integer> byNumber = new HashMap<>();
    private final Map<String, Integer> folded = new HashMap<>();

    private int standard;

    LevelIndex(List<String> levels) {
        for (String level : levels) {
            int code = exact.size();
            exact.put(level, code);
            folded.merge(Spelling.folded(level), code, (first, second) -> OTHER);
            double number = Decimals.parse(level);
            if (Math.abs(number) < ColumnBuilder.LONG_NUMBER) {
                standard += Numbers.exact(number).equals(level) ? 1 : 0;
                byNumber.merge(number + 0.0, code, (first, second) -> OTHER);
            }
        }
    }

    boolean has(String text) {
        return exact.containsKey(text);
    }

    /** Returns a value's level or {@link Variable#OTHER}. The number is NaN if the value is none. */
    int code(String text, double number) {
        Integer code = exact.get(text);
        code = code != null ? code : byNumber.get(number + 0.0);
        return code != null ? code : folded.getOrDefault(Spelling.folded(text), OTHER);
    }

    /** Says whether every level is a number in its standard spelling, so that spellings say nothing. */
    boolean areNumbers() {
        return standard == exact.size();
    }
}
