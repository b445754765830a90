package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.List;

/** The additive χ² kernel, {@code Σ 2xᵢzᵢ/(xᵢ + zᵢ)} with {@code 0/0 = 0}, on vectors with no negative coordinate. */
public final class ChiSquared extends Profile implements CoordinateTerm {
    public static final CatalogueEntry ENTRY = ProfileEntries.of("chi2", given -> new ChiSquared())
            .withDescription("sum_i 2 x_i z_i / (x_i + z_i), with 0/0 = 0", "a kernel where no coordinate is negative")
            .withExamples("chi2");

    /** Added to a denominator, this makes 0/0 into 0 without a branch, and changes no other quotient that matters. */
    static final double TINY = Double.MIN_NORMAL;

    public ChiSquared() {
        super(
                Signature.of("chi2"),
                "a sum of harmonic means, each an integral of products, for non-negative coordinates");
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return space.coordinateSum(this, name);
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.nonNegative(name));
    }

    @Override
    public double term(double x, double z) {
        return 2 * x * (z / (x + TINY + z));
    }

    @Override
    public void addOne(double[] out, double x, double[] z, int n) {
        for (int j = 0; j < n; j++) {
            out[j] += 2 * x * (z[j] / (x + TINY + z[j]));
        }
    }
}
