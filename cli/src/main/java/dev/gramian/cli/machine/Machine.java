package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.Label;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import java.util.List;

/** A machine with its options, as {@code train} runs it. */
public interface Machine {
    /** Sets a machine up. */
    interface Factory {
        Machine create(MachineOptions options);
    }

    /** Reads the label as the kind of target that this machine predicts from it. */
    default Target target(Column label) {
        return Defaults.isClassLabel(label)
                ? new Target.Classes(Label.all(label))
                : new Target.Quantities(label.numbers());
    }

    /** Returns the kernel's expression, which settles the type of the inputs. It is empty if there is no kernel. */
    String expression();

    /** Fits to raw rows, from the start: nothing is kept from an earlier fit. */
    <T> FittedModel<T> fit(Input<T> input, List<? extends T> raw, Target target, Execution execution);
}
