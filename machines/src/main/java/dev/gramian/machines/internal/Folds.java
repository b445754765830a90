package dev.gramian.machines.internal;

import dev.gramian.core.error.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A stratified assignment of rows to the folds of a cross-validation. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record Folds(int[] foldOf, int count) {

    /** Deals each shuffled stratum round the folds, carrying on from where the last one stopped. */
    public static Folds deal(int[][] strata, int count, long seed) {
        int n = Arrays.stream(strata).mapToInt(stratum -> stratum.length).sum();
        if (count > n) {
            throw new InvalidInputException(
                    count + " folds need at least as many rows, but the number of rows is " + n + ".");
        }
        Random random = new Random(seed);
        int[] foldOf = new int[n];
        int dealt = 0;
        for (int[] stratum : strata) {
            List<Integer> shuffled = Arrays.stream(stratum).boxed().collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(shuffled, random);
            for (int row : shuffled) {
                foldOf[row] = dealt++ % count;
            }
        }
        return new Folds(foldOf, count);
    }

    public static <E> List<E> pick(List<E> values, int[] rows) {
        return Arrays.stream(rows).mapToObj(values::get).toList();
    }

    public int[] held(int fold) {
        return IntStream.range(0, foldOf.length)
                .filter(row -> foldOf[row] == fold)
                .toArray();
    }

    public int[] training(int fold) {
        return IntStream.range(0, foldOf.length)
                .filter(row -> foldOf[row] != fold)
                .toArray();
    }
}
