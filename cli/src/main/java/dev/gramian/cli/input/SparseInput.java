package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Table;
import dev.gramian.verification.Verifier;
import java.util.List;
import java.util.function.Function;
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
    public boolean takesLengthFromData(String expression) {
        Function<Double, Object> onProbe = distance -> parse(
                        expression, List.of(SparseVector.fromDense(0), SparseVector.fromDense(distance)), List.of())
                .hyperparameters();
        return !onProbe.apply(1.0).equals(onProbe.apply(3.0));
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
    public Similarity<SparseVector> parse(String expression, List<SparseVector> rows, List<?> classes) {
        return Defaults.CATALOGUE.parser(SparseVector.class).withRows(rows).parse(expression);
    }

    @Override
    public Verifier<SparseVector> verifier(List<SparseVector> prepared) {
        return Verifier.overSample(prepared);
    }
}
