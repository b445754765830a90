package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Table;
import java.util.List;
import java.util.function.UnaryOperator;

/** The features of a file in LIBSVM's format. They stay sparse, and one that is absent is zero. */
public record SparseInput(int columnCount) implements Input<SparseVector> {
    static SparseInput of(Table table) {
        return new SparseInput(
                table.sparseRows().stream().mapToInt(SparseVector::extent).max().orElse(0)
                        - (table.sparseRows().stream().anyMatch(row -> row.get(0) != 0) ? 0 : 1));
    }

    @Override
    public List<SparseVector> read(Table table) {
        return table.sparseRows();
    }

    @Override
    public UnaryOperator<SparseVector> fitPreparation(List<? extends SparseVector> raw, InputOptions.Scale scale) {
        if (scale == InputOptions.Scale.STANDARD) {
            throw new InvalidInputException(
                    "Standardising would make a LIBSVM file's rows dense. Scale the file itself, and leave --scale out.");
        }
        return UnaryOperator.identity();
    }

    @Override
    public KernelParser<SparseVector> parser() {
        return Defaults.CATALOGUE.parser(SparseVector.class);
    }
}
