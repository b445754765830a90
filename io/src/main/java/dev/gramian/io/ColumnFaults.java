package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reports the faults of several columns at once, so that a user needn't meet them one run at a time. */
final class ColumnFaults {
    private static final int MOST_SHOWN = 10;

    private ColumnFaults() {}

    /**
     * Returns the result for each column, or throws one error for all that fail.
     *
     * @param optional whether the columns could be left out
     */
    static <C, R> List<R> map(List<C> columns, Function<C, String> name, Function<C, R> work, boolean optional) {
        List<R> results = new ArrayList<>();
        Map<String, InvalidInputException> faults = new LinkedHashMap<>();
        for (C column : columns) {
            try {
                results.add(work.apply(column));
            } catch (InvalidInputException e) {
                faults.put(name.apply(column), e);
            }
            if (!optional && faults.size() > MOST_SHOWN) {
                break;
            }
        }
        if (faults.isEmpty()) {
            return results;
        }
        if (faults.size() == 1) {
            throw faults.values().iterator().next();
        }
        String names = faults.keySet().stream()
                .map(each -> each.contains(",") ? '"' + each + '"' : each)
                .collect(Collectors.joining(","));
        throw new InvalidInputException("Several columns can't be used.\n"
                + faults.values().stream()
                        .limit(MOST_SHOWN)
                        .map(e -> "  " + e.getMessage())
                        .collect(Collectors.joining("\n"))
                + (faults.size() > MOST_SHOWN ? "\n  And more." : "")
                + (optional
                        ? "\nTo go on without them, leave them out (of Schema.infer's columns: " + names + ")."
                        : ""));
    }
}
