package dev.gramian.machines.internal;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.machines.InputSpace;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** A fitted function with several outputs. */
public interface Predictor<T> {
    /** Returns the outputs for one row, on the calling thread. */
    double[] apply(T row);

    /** Hands each row's outputs, in a new array, to a sink with the row's number. Calls come from many threads. */
    void stream(List<? extends T> rows, Execution execution, ObjIntConsumer<double[]> sink);

    default InputSpace inputSpace() {
        return InputSpace.unknown();
    }

    default double[][] applyAll(List<? extends T> rows, Execution execution, UnaryOperator<double[]> finish) {
        double[][] results = new double[rows.size()][];
        stream(rows, execution, (outputs, row) -> results[row] = finish.apply(outputs));
        return results;
    }

    default double[] firstOutputs(List<? extends T> rows, Execution execution) {
        return reduceAll(rows, execution, outputs -> outputs[0]);
    }

    /** Returns one number for each row, made from its outputs. */
    default double[] reduceAll(List<? extends T> rows, Execution execution, ToDoubleFunction<double[]> reduce) {
        double[] results = new double[rows.size()];
        stream(rows, execution, (outputs, row) -> results[row] = reduce.applyAsDouble(outputs));
        return results;
    }

    static double[] requireFinite(double[] outputs) {
        for (double output : outputs) {
            if (!Double.isFinite(output)) {
                throw new NumericalException("The prediction overflows. Scale the inputs.");
            }
        }
        return outputs;
    }

    /** Returns the outputs of one input, from a tile that has a row for each output. */
    static double[] column(Tile tile, int j) {
        double[] column = new double[tile.height()];
        for (int i = 0; i < column.length; i++) {
            column[i] = tile.row(i)[j];
        }
        return column;
    }

    /** Returns the space of some kept rows, with the function that compares them if that is a kernel. */
    static <T> InputSpace inputSpace(Node<T> node, List<T> rows) {
        return Nodes.wrap(node) instanceof ConditionalKernel<T> kernel
                ? InputSpace.of(kernel, rows)
                : InputSpace.of(rows.get(0).getClass());
    }
}
