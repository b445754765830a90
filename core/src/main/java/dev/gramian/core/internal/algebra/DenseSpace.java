package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.DenseRows;
import dev.gramian.core.internal.evaluation.DenseSum;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.IdentityFeatures;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.Optional;

/** Arrays of doubles, with the dot product. */
public enum DenseSpace implements Space<double[]> {
    INSTANCE;

    @Override
    public Evaluator<double[]> coordinateSum(CoordinateTerm term, String kernel) {
        return new DenseSum(term);
    }

    @Override
    public Optional<FeaturePlan<double[]>> coordinates(List<? extends double[]> sample) {
        return Optional.of(FeaturePlan.of(new IdentityFeatures(new DenseRows(sample).dimension())));
    }

    @Override
    public double leastCoordinate(double[] input) {
        double least = 0;
        for (double coordinate : input) {
            least = coordinate < least ? coordinate : least;
        }
        return least;
    }

    @Override
    public Restriction<double[]> atMostDimensions(int most, String kernel) {
        String rule = "at most " + Numbers.count(most, "dimension");
        return new Restriction<>(
                Restriction.Kind.DIMENSION,
                rule,
                most,
                x -> x.length <= most
                        ? Optional.empty()
                        : Optional.of(kernel + " is a kernel in " + rule + ", but the input has " + x.length
                                + ". Use matern or gaussian, or pick columns with on(...)."));
    }
}
