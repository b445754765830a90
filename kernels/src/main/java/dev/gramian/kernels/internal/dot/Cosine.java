package dev.gramian.kernels.internal.dot;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.NormalizedNode;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.PairGeometry;
import dev.gramian.core.internal.evaluation.PairGeometryFunction;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.List;
import java.util.Optional;

/** The cosine kernel, {@code ⟨x, z⟩/(‖x‖‖z‖)}, which is 0 at the zero vector. Its features are {@code x/‖x‖}. */
public final class Cosine extends Profile {
    public static final CatalogueEntry ENTRY = ProfileEntries.of("cosine", given -> new Cosine())
            .withDescription("<x,z> / (|x| |z|), and 0 if either is 0", "a kernel on all inputs")
            .withExamples("cosine");

    public Cosine() {
        super(Signature.of("cosine"), "an inner product of unit vectors");
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return new PairGeometry<>(PairGeometryFunction.COSINE, space.accurateInnerProduct());
    }

    @Override
    public <T> Optional<FeaturePlan<T>> features(Space<T> space, List<? extends T> sample) {
        return space.coordinates(sample).map(plan -> NormalizedNode.normalize(plan, space.innerProduct()));
    }
}
