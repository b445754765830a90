package dev.gramian.io;

/** Which comes first in a date such as 01/02/2024. */
public enum DateOrder {
    /** That date is the first of February. */
    DAY_FIRST,

    /** That date is the second of January. */
    MONTH_FIRST;

    /** {@return its name in messages and model files} That is {@code day-first} or {@code month-first}. */
    @Override
    public String toString() {
        return this == DAY_FIRST ? "day-first" : "month-first";
    }
}
