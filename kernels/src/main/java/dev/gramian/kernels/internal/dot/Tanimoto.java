package dev.gramian.kernels.internal.dot;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.PairGeometry;
import dev.gramian.core.internal.evaluation.PairGeometryFunction;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;

/**
 * The Tanimoto kernel, {@code ⟨x, z⟩/(‖x‖² + ‖z‖² − ⟨x, z⟩)}, which is 1 on two zero vectors.
 *
 * <p>It is a geometric series in the kernel {@code ⟨x, z⟩/(‖x‖² + ‖z‖²)}.
 */
public final class Tanimoto extends Profile implements PairGeometryFunction {
    public static final CatalogueEntry ENTRY = ProfileEntries.of("tanimoto", given -> new Tanimoto())
            .withDescription("<x,z> / (|x|^2 + |z|^2 - <x,z>), and 1 if both are 0", "a kernel on all inputs")
            .withExamples("tanimoto");

    public Tanimoto() {
        super(Signature.of("tanimoto"), "a geometric series of kernels");
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return new PairGeometry<>(this, space.accurateInnerProduct());
    }

    @Override
    public double value(double xx, double xz, double zz) {
        return xx + zz == 0 ? 1 : xz / 2 / (xx / 2 + zz / 2 - xz / 2);
    }

    @Override
    public void slopes(double xx, double xz, double zz, double[] out) {
        double inverse = xx + zz == 0 ? 0 : 1 / (xx + zz - xz);
        out[0] = -value(xx, xz, zz) * inverse;
        out[1] = (1 + value(xx, xz, zz)) * inverse;
        out[2] = out[0];
    }
}
