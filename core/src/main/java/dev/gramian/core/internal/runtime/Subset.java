package dev.gramian.core.internal.runtime;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import java.util.stream.IntStream;

/** An unmodifiable view of some entries of a list, which remembers the list. */
public class Subset<E> extends AbstractList<E> implements RandomAccess {
    private final List<E> all;
    protected final int[] numbers;

    /** Keeps both arguments, which must not change. */
    public Subset(List<E> all, int[] numbers) {
        this.all = all;
        this.numbers = numbers;
    }

    /** Returns a view of some rows, which are still computed if they were. */
    public static <E> List<E> of(List<E> all, int[] numbers) {
        return all instanceof ComputedRows
                ? new ComputedRows<>(numbers.length, row -> all.get(numbers[row]))
                : new Subset<>(all, numbers);
    }

    /** Returns some entries in a list of their own. */
    public static <E> List<E> copy(List<E> all, int[] numbers) {
        return IntStream.of(numbers).mapToObj(all::get).toList();
    }

    /** Returns a list that later changes to the given one can't reach. A subset is its own. */
    @SuppressWarnings("unchecked") // The list is only read.
    public static <E> List<E> frozen(List<? extends E> list) {
        return list instanceof Subset || list instanceof ComputedRows
                ? (List<E>) list
                : Collections.unmodifiableList(new ArrayList<>(list));
    }

    /** Returns the list that one was first taken from, or itself if it is no subset. */
    public static <E> List<E> origin(List<E> list) {
        return list instanceof Subset<E> subset ? origin(subset.all) : list;
    }

    @Override
    public final E get(int index) {
        return all.get(numbers[index]);
    }

    @Override
    public final int size() {
        return numbers.length;
    }
}
