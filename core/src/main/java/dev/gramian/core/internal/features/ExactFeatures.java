package dev.gramian.core.internal.features;

import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.sparse.SparseVector;
import java.util.List;
import java.util.Optional;

/**
 * A kernel's exact feature map, for inputs shaped like a sample. It checks each input against the kernel's domain, and
 * keeps the kernel and the sample, from which a saved map is rebuilt.
 */
public final class ExactFeatures<T> extends Features<T> {
    private final Evaluable<T> kernel;
    private final List<T> sample;
    private final Features<T> inner;

    public ExactFeatures(Evaluable<T> kernel, List<T> sample, Features<T> inner) {
        super(inner.dimension(), inner.isSparse(), inner::name);
        this.kernel = kernel;
        this.sample = sample;
        this.inner = inner;
    }

    @Override
    public double[] dense(T input) {
        return inner.dense(Inputs.requireInDomain(kernel, input));
    }

    @Override
    public SparseVector sparse(T input) {
        return inner.sparse(Inputs.requireInDomain(kernel, input));
    }

    @Override
    public Optional<Source<T>> source() {
        return Optional.of(new Source<>(kernel, sample));
    }
}
