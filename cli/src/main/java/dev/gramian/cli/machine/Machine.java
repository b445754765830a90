package dev.gramian.cli.machine;

import dev.gramian.cli.input.Input;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.machines.Dataset;

/** A machine with its options, as {@code train} runs it. */
public interface Machine {
    /** Sets a machine up. */
    interface Factory {
        Machine create(MachineOptions options);
    }

    /** Returns the task that this machine does with a label, given the one that was asked for or that the label suggests. */
    default Task task(Column label, Task wanted) {
        return wanted;
    }

    /** Returns the kernel's expression, which settles the type of the inputs. It is empty if there is no kernel. */
    String expression();

    /** Fits to raw rows, from the start: nothing is kept from an earlier fit. */
    <T> FittedModel<T> fit(Input<T> input, Dataset<T> raw, Execution execution);
}
