package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Labels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The methods behind the built-in {@link Splitter}s. */
final class Folds {
    private Folds() {}

    static void requireCount(int folds) {
        Require.atLeast("The number of folds", folds, 2);
    }

    static List<Split> suiting(Dataset<?> data, int count, long seed) {
        if (data.times().isPresent()) {
            return forward(data, count);
        }
        return data.groups().isPresent() ? byGroup(data, count, seed) : dealt(strata(data), count, seed);
    }

    static List<Split> atMost(Dataset<?> data, int most, long seed) {
        if (data.times().isPresent()) {
            int count = Math.min(most, distinct(ranks(data)) - 1);
            List<Split> forward = count < 1
                    ? List.of()
                    : blocks(data, count).stream().flatMap(Optional::stream).toList();
            if (!forward.isEmpty() || data.groups().isEmpty()) {
                return forward;
            }
        }
        int count = Math.min(
                most, data.groups().map(Folds::codes).map(Folds::distinct).orElse(data.rowCount()));
        return count < 2
                ? List.of()
                : data.groups().isPresent() ? byGroup(data, count, seed) : dealt(strata(data), count, seed);
    }

    /** Numbers each row's class in the classes' order. With no classes, all are 0. */
    static int[] strata(Dataset<?> data) {
        return data instanceof Dataset.Labeled<?, ?> labeled ? strata(labeled) : new int[data.rowCount()];
    }

    private static <L extends Comparable<? super L>> int[] strata(Dataset.Labeled<?, L> data) {
        return codes(data.labels(), new TreeSet<>(new HashSet<>(data.labels())));
    }

    private static int[] codes(List<?> values) {
        return codes(values, values);
    }

    /** Numbers some values from 0, in the order in which a collection first has them. */
    private static int[] codes(List<?> values, Collection<?> order) {
        Map<Object, Integer> numbers = new HashMap<>();
        order.forEach(value -> numbers.putIfAbsent(value, numbers.size()));
        return values.stream().mapToInt(value -> numbers.getOrDefault(value, 0)).toArray();
    }

    private static int distinct(int[] codes) {
        return IntStream.of(codes).max().orElseThrow() + 1;
    }

    private static int[][] members(int[] codes) {
        return Labels.rowsByCode(codes, distinct(codes));
    }

    /** Deals each shuffled stratum round the folds, carrying on from where the last one stopped. */
    static List<Split> dealt(int[] strata, int count, long seed) {
        requireEnough(count, "as many rows", "rows", strata.length, count);
        Random random = new Random(seed);
        int[] foldOf = new int[strata.length];
        int dealt = 0;
        for (int[] stratum : members(strata)) {
            List<Integer> shuffled = Arrays.stream(stratum).boxed().collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(shuffled, random);
            for (int row : shuffled) {
                foldOf[row] = dealt++ % count;
            }
        }
        return partition(foldOf, count);
    }

    private static void requireEnough(int folds, String need, String things, int found, int least) {
        if (found < least) {
            throw new InvalidInputException(
                    folds + " folds need at least " + need + ", but the number of " + things + " is " + found + ".");
        }
    }

    /** Makes each split when it is read, because leaving one out has n of them, of n rows each. */
    private static List<Split> partition(int[] foldOf, int count) {
        return new ComputedRows<>(
                count,
                fold -> Split.of(
                        where(foldOf.length, row -> foldOf[row] != fold),
                        where(foldOf.length, row -> foldOf[row] == fold)));
    }

    private static int[] where(int rows, IntPredicate test) {
        return IntStream.range(0, rows).filter(test).toArray();
    }

    static List<Split> leaveOneOut(Dataset<?> data, long seed) {
        if (data.groups().isEmpty()) {
            return dealt(strata(data), Math.max(2, data.rowCount()), seed);
        }
        int[] groups = codes(data.groups().get());
        requireEnough(2, "as many groups", "groups", distinct(groups), 2);
        return partition(groups, distinct(groups));
    }

    /**
     * Places the groups from the largest down, each in the fold that has least of its classes. That is the greedy way to make the
     * folds' shares of every class equal.
     */
    static List<Split> byGroup(Dataset<?> data, int count, long seed) {
        List<int[]> groups = new ArrayList<>(List.of(members(codes(data.groups()
                .orElseThrow(() -> new InvalidInputException(
                        "Folds by group need a data set with groups (Dataset.withGroups)."))))));
        requireEnough(count, "as many groups", "groups", groups.size(), count);
        Collections.shuffle(groups, new Random(seed));
        groups.sort(Comparator.comparingInt(group -> -group.length));
        int[] strata = strata(data);
        int[][] classes = members(strata);
        double[][] shares = new double[count][classes.length];
        int[] sizes = new int[count];
        int[] foldOf = new int[strata.length];
        for (int[] group : groups) {
            int best = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int fold = 0; fold < count; fold++) {
                double overlap = 0;
                for (int row : group) {
                    overlap += shares[fold][strata[row]] / classes[strata[row]].length;
                }
                if (overlap < least || (overlap == least && sizes[fold] < sizes[best])) {
                    least = overlap;
                    best = fold;
                }
            }
            for (int row : group) {
                foldOf[row] = best;
                shares[best][strata[row]] += 1.0 / classes[strata[row]].length;
            }
            sizes[best] += group.length;
        }
        return partition(foldOf, count);
    }

    /** Numbers the rows' distinct times from the earliest. */
    private static int[] ranks(Dataset<?> data) {
        return data.times()
                .map(times -> {
                    // Adding 0 turns -0 into 0.
                    double[] distinct = DoubleStream.of(times)
                            .map(time -> time + 0.0)
                            .sorted()
                            .distinct()
                            .toArray();
                    return DoubleStream.of(times)
                            .mapToInt(time -> Arrays.binarySearch(distinct, time + 0.0))
                            .toArray();
                })
                .orElseGet(() -> IntStream.range(0, data.rowCount()).toArray());
    }

    static List<Split> forward(Dataset<?> data, int count) {
        requireEnough(
                count, count + 1L + " distinct times", "times", distinct(ranks(data)), Math.max(count, count + 1));
        return blocks(data, count).stream()
                .map(
                        split -> split.orElseThrow(
                                () -> new InvalidInputException(
                                        "A forward fold has nothing to train on, because every earlier row is of a group that it holds out."
                                                + " To predict the same groups at later times, give the times alone. To predict new groups, give the groups alone.")))
                .toList();
    }

    /** Returns each forward fold, unless its groups leave it no training rows. */
    private static List<Optional<Split>> blocks(Dataset<?> data, int count) {
        int[] ranks = ranks(data);
        int[] sorted = IntStream.of(ranks).sorted().toArray();
        int n = ranks.length;
        int times = sorted[n - 1] + 1;
        // The first time of each held-out block. The earliest block takes the rows that are left over.
        int[] starts = new int[count + 1];
        starts[count] = times;
        for (int fold = 0; fold < count; fold++) {
            int even = sorted[n - (count - fold) * (n / (count + 1))];
            starts[fold] = Math.min(Math.max(even, fold == 0 ? 1 : starts[fold - 1] + 1), times - (count - fold));
        }
        int[] groups = data.groups().map(Folds::codes).orElse(ranks);
        return IntStream.range(0, count)
                .mapToObj(fold -> {
                    int[] held = where(n, row -> ranks[row] >= starts[fold] && ranks[row] < starts[fold + 1]);
                    BitSet heldGroups = new BitSet();
                    IntStream.of(held).forEach(row -> heldGroups.set(groups[row]));
                    int[] training = where(n, row -> ranks[row] < starts[fold] && !heldGroups.get(groups[row]));
                    return training.length == 0 ? Optional.<Split>empty() : Optional.of(Split.of(training, held));
                })
                .toList();
    }
}
