package dev.gramian.machines;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.algebra.ArdNode;
import dev.gramian.core.internal.algebra.ColumnSelection;
import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.MatrixMap;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Subset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How much a column counts in a model, such as in its kernel's distance between rows. It says what the model uses, and not what causes the target: columns
 * that say the same thing split their share, or one takes it all.
 *
 * @param column its name, or the number of its coordinate
 * @param share from 0 to 1; those of all the columns add up to 1
 */
public record Relevance(String column, double share) {
    /**
     * {@return each column's share under a kernel with a length for each, the largest first} A column counts by its variance over its
     * squared length. The list is empty if the kernel has no such lengths, and several such parts count equally.
     *
     * @param kernel such as a tuned {@code ard(matern(nu=2.5))}
     * @param rows the training rows, as the kernel takes them
     */
    public static List<Relevance> of(Similarity<double[]> kernel, List<? extends double[]> rows) {
        Map<String, Double> amounts = new LinkedHashMap<>();
        add(Nodes.of(kernel), Subset.frozen(rows), amounts);
        return ranked(amounts);
    }

    @SuppressWarnings("unchecked") // A kernel of vectors passes vectors to its parts.
    private static void add(Node<?> node, List<double[]> rows, Map<String, Double> amounts) {
        if (node instanceof ArdNode ard) {
            Lengths lengths = ard.lengths();
            double[] parts = lengths.variances(rows);
            Arrays.setAll(parts, k -> parts[k] / lengths.values()[k] / lengths.values()[k]);
            double total = DoubleStream.of(parts).sum();
            IntStream.range(0, parts.length)
                    .forEach(k -> amounts.merge(lengths.name(k), total > 0 ? parts[k] / total : 0, Double::sum));
        } else if (!(node instanceof MappedNode<?, ?> mapped)) {
            node.operands().forEach(operand -> add(operand, rows, amounts));
        } else if (mapped.map() instanceof ColumnSelection || mapped.map() instanceof MatrixMap) {
            Function<double[], double[]> map = (Function<double[], double[]>) mapped.map();
            add(node.operands().get(0), new ComputedRows<>(rows.size(), row -> map.apply(rows.get(row))), amounts);
        }
    }

    /** If all the amounts are 0, the shares are equal. */
    private static List<Relevance> ranked(Map<String, Double> amounts) {
        double total =
                amounts.values().stream().mapToDouble(Double::doubleValue).sum();
        return amounts.entrySet().stream()
                .map(each -> new Relevance(each.getKey(), total > 0 ? each.getValue() / total : 1.0 / amounts.size()))
                .sorted(Comparator.comparingDouble(Relevance::share).reversed())
                .toList();
    }
}
