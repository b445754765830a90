package dev.gramian.core.internal.map;

import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.evaluate.Evaluable;
import dev.gramian.core.internal.feature.Features;
import dev.gramian.core.internal.feature.KernelDerived;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.store.Archive;
import dev.gramian.core.sparse.SparseVector;
import java.util.List;

/** A kernel's exact map for inputs like a sample, which checks the kernel's domain. It is rebuilt from those two. */
public final class ExactFeatures<T> extends Features<T> implements KernelDerived<T> {
    private final Node<T> node;
    private final List<T> sample;
    private final Features<T> inner;

    public ExactFeatures(Node<T> node, List<T> sample, Features<T> inner) {
        super(inner.dimension(), inner.isSparse(), inner::name);
        this.node = node;
        this.sample = sample;
        this.inner = inner;
    }

    @Override
    public double[] dense(T input) {
        return inner.dense(Inputs.requireInDomain(node, input));
    }

    @Override
    public SparseVector sparse(T input) {
        return inner.sparse(Inputs.requireInDomain(node, input));
    }

    @Override
    public Evaluable<T> kernel() {
        return node;
    }

    @Override
    public List<T> rows() {
        return sample;
    }

    Archive store() {
        return new Archive().put("sample", new Archive.KernelRows<>(node, sample, false));
    }

    static <T> ExactFeatures<T> restore(Archive archive) {
        Archive.KernelRows<T> kept = archive.part("sample");
        return new ExactFeatures<>(
                kept.kernel(),
                kept.rows(),
                kept.kernel().features(kept.rows()).orElseThrow().build());
    }
}
