package dev.gramian.core.internal.runtime;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/**
 * Rows that are made afresh each time that they are read. They take no memory, and a reader can't change them, so they
 * need no defensive copy.
 */
public final class ComputedRows<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> row;

    /** Takes a deterministic, thread-safe function that returns a new object at each call. */
    public ComputedRows(int size, IntFunction<T> row) {
        this.size = size;
        this.row = row;
    }

    /** Returns a shallow copy of some rows that later changes to their list can't reach. Computed rows are their own. */
    @SuppressWarnings("unchecked") // The list is only read.
    public static <T> List<T> copyOf(List<? extends T> rows) {
        return rows instanceof ComputedRows ? (List<T>) rows : new ArrayList<>(rows);
    }

    @Override
    public T get(int index) {
        return row.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
