package dev.gramian.io.internal.parts;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.store.Archive;
import dev.gramian.machines.pipeline.PipelineModel;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Looks through what a model would store. A part that exists only as code has nothing in it. */
public final class Parts {
    private static final Set<String> ON_DENSE_VECTORS = Set.of(
            "identityFeatures",
            "fourierFeatures",
            "fastfoodFeatures",
            "encoder",
            "standardizer",
            "ica",
            "vocabulary",
            "gradedVote");

    private Parts() {}

    /** Returns a model's kernel with the rows that it keeps, if it has one. */
    public static Optional<Archive.KernelRows<?>> kernelRows(Object part) {
        if (part instanceof Archive.KernelRows<?> kept) {
            return Optional.of(kept);
        }
        return contents(part).stream()
                .flatMap(archive -> archive.entries().values().stream())
                .flatMap(inner -> kernelRows(inner).stream())
                .findFirst();
    }

    /** Returns the class of some input of a model, unless only code knows it. */
    public static Optional<Class<?>> inputClass(Object part) {
        if (part instanceof PipelineModel<?, ?> pipeline) {
            return inputClass(isIdentity(pipeline.preparation()) ? pipeline.model() : pipeline.preparation());
        }
        if (part instanceof Archive.KernelRows<?> kept) {
            return Optional.of(kept.rows().get(0).getClass());
        }
        return contents(part).flatMap(archive -> {
            if (ON_DENSE_VECTORS.contains(archive.text("kind"))) {
                return Optional.of(double[].class);
            }
            if (archive.entries().get("rows") instanceof Archive.Values<?> rows) {
                return Optional.of(rows.list().get(0).getClass());
            }
            return archive.entries().values().stream()
                    .flatMap(inner -> inputClass(inner).stream())
                    .findFirst();
        });
    }

    public static boolean isIdentity(Object preparation) {
        return preparation == Function.identity() || preparation == UnaryOperator.identity();
    }

    private static Optional<Archive> contents(Object part) {
        return Kinds.store(part instanceof FeatureMap<?> map ? Nodes.features(map) : part);
    }
}
