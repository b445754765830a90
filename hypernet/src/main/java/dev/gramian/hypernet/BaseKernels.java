package dev.gramian.hypernet;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.hypernet.internal.kernel.BaseKernelList;
import dev.gramian.hypernet.internal.kernel.OrthogonalGaussian;
import java.util.List;

/**
 * The kernels {@code k₀, k₁, …} that are a hypernetwork's variables. They may overlap, or see the whole input.
 * Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class BaseKernels<T> {
    final BaseKernelList<T> bases;

    BaseKernels(BaseKernelList<T> bases) {
        this.bases = bases;
    }

    /**
     * {@return {@code kᵢ = xᵢzᵢ}}
     *
     * @param dimension the length of the vectors, from 1 to 50,000
     */
    public static BaseKernels<double[]> coordinates(int dimension) {
        return new BaseKernels<>(BaseKernelList.coordinates(dimension));
    }

    /**
     * {@return {@code kᵢ = kernel(xᵢ, zᵢ)}} Each copy has hyperparameters of its own.
     *
     * @param kernel a kernel on vectors of length 1
     * @param dimension the number of columns, from 1 to 50,000
     */
    public static BaseKernels<double[]> perColumn(Kernel<double[]> kernel, int dimension) {
        return new BaseKernels<>(BaseKernelList.perColumn(Nodes.of(kernel), dimension));
    }

    /**
     * {@return on each column, a Gaussian kernel with its constant part taken out} On standardised columns, an edge of
     * these holds interactions of its own order alone, so the weights of the orders can be told apart.
     *
     * @param sigma the length that each starts with, from 0.001 to 1000
     * @param dimension the number of columns, from 1 to 50,000
     */
    public static BaseKernels<double[]> orthogonalGaussians(double sigma, int dimension) {
        return new BaseKernels<>(BaseKernelList.perColumn(new OrthogonalGaussian(sigma), dimension));
    }

    /**
     * {@return any kernels}
     *
     * @param <T> the type of the inputs
     * @param kernels from 1 to 50,000 of them
     */
    public static <T> BaseKernels<T> of(List<Kernel<T>> kernels) {
        return new BaseKernels<>(
                new BaseKernelList<>(kernels.stream().map(Nodes::of).toList()));
    }

    /** {@return how many there are} */
    public int size() {
        return bases.size();
    }

    /**
     * {@return an edge's microkernel, {@code h_E = Π_{i∈E} kᵢ}} The edge's weight isn't part of it.
     *
     * @param edge the edge
     * @throws InvalidInputException if it has a variable beyond these
     */
    public Kernel<T> microkernel(Hyperedge edge) {
        return Hypernetwork.ofEdges(List.of(edge.withWeight(1)), this).kernel();
    }
}
