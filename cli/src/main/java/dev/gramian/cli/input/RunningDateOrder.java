package dev.gramian.cli.input;

import dev.gramian.io.DateOrder;
import dev.gramian.io.Table;
import java.util.Optional;

/** The order of the dates in the parts of a file, or in several files. The first that shows it settles it for the rest. */
public final class RunningDateOrder {
    private Optional<DateOrder> order = Optional.empty();

    public Table settle(Table part) {
        order = order.or(part::dateOrder);
        return order.map(part::withDateOrder).orElse(part);
    }
}
