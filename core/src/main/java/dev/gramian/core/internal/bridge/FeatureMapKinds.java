package dev.gramian.core.internal.bridge;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.features.ExactFeatures;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.IdentityFeatures;
import dev.gramian.core.internal.features.LandmarkFeatures;
import dev.gramian.core.internal.numerics.Cholesky;

/** Registers with {@link Kinds} how core's feature maps are saved and loaded. */
public final class FeatureMapKinds {
    private FeatureMapKinds() {}

    public static void register() {
        Kinds.register(
                "identityFeatures",
                IdentityFeatures.class,
                map -> new Archive().put("dimension", map.dimension()),
                archive -> new IdentityFeatures(archive.integer("dimension")));
        Kinds.register(
                "exactFeatures",
                ExactFeatures.class,
                map -> new Archive().put("sample", kept((Features<?>) map)),
                archive -> exact(archive.<Archive.KernelRows<Object>>part("sample")));
        Kinds.register(
                "landmarkFeatures",
                LandmarkFeatures.class,
                map -> new Archive()
                        .put("landmarks", kept((Features<?>) map))
                        .put("factor", map.factor().rows()),
                FeatureMapKinds::landmarks);
    }

    private static <T> Archive.KernelRows<T> kept(Features<T> map) {
        Features.Source<T> source = map.source().orElseThrow();
        return new Archive.KernelRows<>((Node<T>) source.kernel(), source.rows(), false);
    }

    private static <T> ExactFeatures<T> exact(Archive.KernelRows<T> kept) {
        return new ExactFeatures<>(
                kept.kernel(),
                kept.rows(),
                kept.kernel().features(kept.rows()).orElseThrow().build());
    }

    private static <T> LandmarkFeatures<T> landmarks(Archive archive) {
        Archive.KernelRows<T> kept = archive.part("landmarks");
        return new LandmarkFeatures<>(
                kept.kernel(),
                kept.rows(),
                Cholesky.of(archive.triangle("factor", kept.rows().size())));
    }
}
