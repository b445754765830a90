package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.numerics.Vectors;
import java.io.Serializable;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** A feature map's values at one fixed input, which tell it from another map of the same dimension. */
final class MapProbe implements Serializable {
    private static final long serialVersionUID = 1;

    /** Two JVMs may round differently, and nearly dependent landmarks magnify that. */
    private static final double AGREEMENT = 1e-6;

    /** The length of a random map's vectors, or 0 if it isn't known. */
    final int length;

    /** The values, or none if no input is known to suit the map. */
    private final double[] values;

    MapProbe(int length, double[] values) {
        this.length = length;
        this.values = values;
    }

    /** Takes a map's own last row if it has any, and otherwise a vector of some length. */
    @SuppressWarnings("unchecked") // The map has said that it takes vectors.
    static <T> MapProbe of(FeatureMap<T> map, int length) {
        Features<T> features = Nodes.features(map);
        Optional<T> input = features.source()
                .map(source -> source.rows().get(source.rows().size() - 1))
                .or(() -> Optional.of((T) IntStream.range(0, length)
                                .mapToDouble(k -> 0.3 + 0.5 / (k + 1))
                                .toArray())
                        .filter(any -> length > 0 && features.takesVectors()));
        return new MapProbe(length, input.map(map::apply).orElse(new double[0]));
    }

    void requireSame(MapProbe other) {
        if (values.length > 0
                && values.length == other.values.length
                && MathArrays.distance(values, other.values) > AGREEMENT * Vectors.norm(values)) {
            throw new InvalidInputException(
                    "The sums are over different feature maps. Make each map with the same kernel, seed and landmarks.");
        }
    }

    boolean isEmpty() {
        return values.length == 0;
    }
}
