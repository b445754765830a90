package dev.gramian.core.internal.profile;

import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.evaluate.Evaluator;
import dev.gramian.core.internal.feature.FeaturePlan;
import dev.gramian.core.internal.map.IdentityFeatures;
import dev.gramian.core.internal.node.Restriction;
import dev.gramian.core.internal.vector.CoordinateTerm;
import dev.gramian.core.internal.vector.DenseRows;
import dev.gramian.core.internal.vector.DenseSum;
import java.util.List;
import java.util.Optional;

/** Arrays of doubles, with the dot product. */
public enum DenseSpace implements Space<double[]> {
    INSTANCE;

    @Override
    public Evaluator<double[]> innerProduct() {
        return new DenseSum(CoordinateTerm.PRODUCT);
    }

    @Override
    public Evaluator<double[]> squaredDistance() {
        return new DenseSum(CoordinateTerm.SQUARED_DIFFERENCE);
    }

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
                x -> x.length <= most
                        ? Optional.empty()
                        : Optional.of(kernel + " is a kernel in " + rule + ", but the input has " + x.length
                                + ". Use matern or gaussian, or pick columns with on(...)."));
    }
}
