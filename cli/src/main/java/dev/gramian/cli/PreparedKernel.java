package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.pipeline.Standardizer;
import java.util.List;
import java.util.function.UnaryOperator;

/** A kernel expression, fitted to some rows: their scaling, the scaled rows, and any length or table that came from them. */
record PreparedKernel(UnaryOperator<double[]> scaling, List<double[]> rows, Similarity<double[]> similarity) {
    /** The classes are none unless the rows are for a classifier. */
    static PreparedKernel fit(
            String expression,
            List<String> columns,
            List<? extends double[]> raw,
            List<?> classes,
            InputOptions.Scale scale) {
        UnaryOperator<double[]> scaling =
                scale == InputOptions.Scale.STANDARD ? Standardizer.fit(raw) : UnaryOperator.identity();
        List<double[]> rows = raw.stream().map(scaling).toList();
        KernelParser<double[]> parser = Kernels.catalogue()
                .parser(double[].class)
                .withColumnNames(columns)
                .withRows(rows)
                .withLabels(classes);
        return new PreparedKernel(scaling, rows, parser.parse(expression));
    }

    List<double[]> prepare(List<? extends double[]> raw) {
        return raw.stream().map(scaling).toList();
    }
}
