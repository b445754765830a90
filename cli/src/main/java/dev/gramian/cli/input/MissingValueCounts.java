package dev.gramian.cli.input;

import dev.gramian.cli.console.Wording;
import dev.gramian.machines.variable.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts, by column, the values that are missing and the categories that training never saw. */
public final class MissingValueCounts {
    private final Map<String, Long> missing = new LinkedHashMap<>();
    private final Map<String, Long> unseen = new LinkedHashMap<>();

    void count(List<Variable> variables, List<double[]> rows) {
        long[][] counts = new long[2][variables.size()];
        for (double[] row : rows) {
            for (int v = 0; v < row.length; v++) {
                counts[0][v] += Double.isNaN(row[v]) ? 1 : 0;
                counts[1][v] += row[v] == Variable.OTHER && variables.get(v).isCategory() ? 1 : 0;
            }
        }
        for (int v = 0; v < variables.size(); v++) {
            missing.merge(variables.get(v).name(), counts[0][v], Long::sum);
            unseen.merge(variables.get(v).name(), counts[1][v], Long::sum);
        }
    }

    public List<String> notes() {
        return Stream.of(note(missing, "missing value"), note(unseen, "unseen category value"))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> note(Map<String, Long> counts, String noun) {
        String places = counts.entrySet().stream()
                .filter(count -> count.getValue() > 0)
                .map(count -> count.getKey() + " " + count.getValue())
                .collect(Collectors.joining(", "));
        return places.isEmpty()
                ? Optional.empty()
                : Optional.of(Wording.count(
                                counts.values().stream()
                                        .mapToLong(Long::longValue)
                                        .sum(),
                                noun) + " (" + Wording.brief(places) + ")");
    }
}
