package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The rows that one fold trains on, and those that it holds out. It is immutable. */
public final class Split {
    private final int[] training;
    private final int[] heldOut;

    private Split(int[] training, int[] heldOut) {
        this.training = training;
        this.heldOut = heldOut;
    }

    /**
     * {@return a split} A row may be on neither side.
     *
     * @param training the numbers of the rows to fit, from 0, in any order
     * @param heldOut those of the rows to predict
     * @throws InvalidInputException if a side is empty, or a number is negative or is given twice
     */
    public static Split of(int[] training, int[] heldOut) {
        Require.atLeast("The number of a split's training rows", training.length, 1);
        Require.atLeast("The number of a split's held-out rows", heldOut.length, 1);
        BitSet seen = new BitSet();
        return new Split(sorted(training, seen), sorted(heldOut, seen));
    }

    private static int[] sorted(int[] rows, BitSet seen) {
        int[] sorted = rows.clone();
        Arrays.sort(sorted);
        Require.atLeast("A row's number", sorted[0], 0);
        for (int row : sorted) {
            if (seen.get(row)) {
                throw new InvalidInputException("A split has row " + row + " twice. A row is on one side, once.");
            }
            seen.set(row);
        }
        return sorted;
    }

    /** {@return the numbers of the training rows, in increasing order} */
    public int[] training() {
        return training.clone();
    }

    /** {@return the numbers of the held-out rows, in increasing order} */
    public int[] heldOut() {
        return heldOut.clone();
    }

    int lastRow() {
        return Math.max(training[training.length - 1], heldOut[heldOut.length - 1]);
    }

    /** Returns the split of some of the rows, unless a side has none of them. */
    Optional<Split> only(IntPredicate kept) {
        return Optional.of(new Split(
                        IntStream.of(training).filter(kept).toArray(),
                        IntStream.of(heldOut).filter(kept).toArray()))
                .filter(split -> split.training.length > 0 && split.heldOut.length > 0);
    }

    @Override
    public String toString() {
        return Numbers.count(training.length, "training row") + " and " + Numbers.count(heldOut.length) + " held out";
    }
}
