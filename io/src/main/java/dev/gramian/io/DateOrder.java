package dev.gramian.io;

import java.util.Locale;

/** Which comes first in a date such as 01/02/2024. */
public enum DateOrder {
    /** That date is the first of February. */
    DAY_FIRST,

    /** That date is the second of January. */
    MONTH_FIRST,

    /** A date such as 24/02/01, whose year has two digits, is the first of February. */
    YEAR_FIRST;

    /** {@return its name in messages and model files} That is {@code day-first} and so on. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
