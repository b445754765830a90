package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.DenseSpace;
import dev.gramian.core.internal.algebra.KernelSpace;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.SparseSpace;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.MedianDistance;
import dev.gramian.core.sparse.SparseVector;
import java.util.ArrayList;
import java.util.List;

/**
 * A space in which inputs have inner products, norms and distances: dense vectors, sparse vectors, or the feature space
 * of a kernel. A radial or dot-product kernel can be put over any of them.
 *
 * <p>Its inputs can't be added or scaled. For elements that can, see {@link dev.gramian.core.space.HilbertSpace}.
 *
 * @param <T> the type of the inputs
 */
public final class InnerProductSpace<T> {
    private static final InnerProductSpace<double[]> DENSE = new InnerProductSpace<>(DenseSpace.INSTANCE);
    private static final InnerProductSpace<SparseVector> SPARSE = new InnerProductSpace<>(SparseSpace.INSTANCE);

    final Space<T> space;
    private final Node<T> innerProduct;
    private final Node<T> squaredDistance;

    private InnerProductSpace(Space<T> space) {
        this.space = space;
        this.innerProduct = space.kernel().orElseGet(() -> new OpaqueNode<>("inner product", space.innerProduct()));
        this.squaredDistance = new OpaqueNode<>("squared distance", space.squaredDistance());
    }

    /** {@return arrays of finite doubles, all of one length, with the dot product} */
    public static InnerProductSpace<double[]> dense() {
        return DENSE;
    }

    /** {@return sparse vectors with the dot product, where work costs by the non-zeros} */
    public static InnerProductSpace<SparseVector> sparse() {
        return SPARSE;
    }

    /**
     * {@return the feature space of a kernel, where {@code ⟨x, z⟩ = k(x, z)}} Kernels over it inherit that kernel's
     * domain, assumptions and hyperparameters.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> InnerProductSpace<T> of(Kernel<T> kernel) {
        return new InnerProductSpace<>(new KernelSpace<>(kernel.node));
    }

    /**
     * {@return {@code ⟨x, z⟩}}
     *
     * @param x an input
     * @param z another
     */
    public double innerProduct(T x, T z) {
        return Inputs.apply(innerProduct, x, z);
    }

    /**
     * {@return {@code √⟨x, x⟩}}
     *
     * @param x an input
     */
    public double norm(T x) {
        return Math.sqrt(Math.max(0, innerProduct(x, x)));
    }

    /**
     * {@return {@code ‖x − z‖}}
     *
     * @param x an input
     * @param z another
     */
    public double distance(T x, T z) {
        return Math.sqrt(Inputs.apply(
                squaredDistance, Inputs.requireInDomain(innerProduct, x), Inputs.requireInDomain(innerProduct, z)));
    }

    /**
     * {@return the median of the non-zero distances between rows, or 1 if they are all zero} It is the usual first
     * guess at a length scale. Of more than 1500 rows, that many are taken at even steps.
     *
     * @param rows the inputs
     * @throws InvalidInputException if a row is malformed or outside the domain
     */
    public double medianDistance(List<? extends T> rows) {
        Inputs.check(innerProduct, rows);
        return MedianDistance.of(squaredDistance, true, new ArrayList<>(rows));
    }

    @Override
    public String toString() {
        return space.kernel()
                .map(node -> "the feature space of " + node)
                .orElse(space.equals(DenseSpace.INSTANCE) ? "dense vectors" : "sparse vectors");
    }
}
