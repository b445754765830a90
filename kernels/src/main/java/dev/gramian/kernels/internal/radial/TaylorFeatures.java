package dev.gramian.kernels.internal.radial;

import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.features.Concatenation;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.IdentityFeatures;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.kernels.internal.dot.Monomials;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.special.Gamma;

/**
 * The Gaussian's Taylor features (Cotter, Keshet and Srebro, 2011), {@code exp(−‖x‖²/2σ²)·xⁱ/(σ^s·√(i₁!…i_d!))}, for
 * the monomials of degree {@code s} up to a cut-off.
 */
public final class TaylorFeatures {
    private TaylorFeatures() {}

    public static Features<double[]> of(double sigma, int dimension, int degree) {
        Parameters.LENGTH.require("gaussian's sigma", sigma);
        Require.between("The Taylor map's degree", degree, 0, 300);
        FeaturePlan<double[]> scaled = FeaturePlan.of(
                        new IdentityFeatures(Require.atLeast("The dimension", dimension, 1)))
                .scaled(1 / sigma);
        List<FeaturePlan<double[]>> degrees = new ArrayList<>();
        for (int s = 0; s <= degree; s++) {
            // Sharing 1/√(s!) out among the s factors keeps each monomial near its final size.
            degrees.add(Monomials.of(scaled.scaled(s == 0 ? 1 : Math.exp(-Gamma.logGamma(s + 1) / (2 * s))), s));
        }
        return Concatenation.of(degrees)
                .weighted(x -> Math.exp(-Loops.dot(x, x, x.length) / (2 * sigma * sigma)))
                .build();
    }
}
