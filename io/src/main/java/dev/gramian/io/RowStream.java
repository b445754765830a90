package dev.gramian.io;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table, one at a time. */
interface RowStream {
    /** Returns the next row that isn't blank, or null at the end. */
    @Nullable
    Row next();

    /**
     * Lets later rows hold their plain numbers as numbers, which spares a string for each.
     *
     * @param spellings whether a fraction needs its text as well
     */
    default void parseNumbers(char mark, boolean spellings) {}

    /** Returns the warnings since the last call. */
    default List<String> takeWarnings() {
        return List.of();
    }

    /** Takes back a row that the caller has finished with, so that a later row can use its memory. */
    default void recycle(Row row) {}
}
