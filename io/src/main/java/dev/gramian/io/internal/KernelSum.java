package dev.gramian.io.internal;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.ProfileNode;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.IdentityFeatures;
import dev.gramian.core.internal.features.LandmarkFeatures;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.LinearFunctions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Some functions, each an offset plus a weighted sum of kernel values with the same centres.
 *
 * @param weights for each function, one for each centre
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record KernelSum(Node<?> kernel, List<?> centres, double[][] weights, double[] offsets) {
    /** Returns the functions of an expansion, or of a linear model on Nyström's features or on the inputs themselves. */
    public static Optional<KernelSum> of(SavedPart functions) {
        if (functions.part() instanceof DualExpansion<?> expansion) {
            Archive.KernelRows<?> kept = functions.entries().part("centers");
            int outputs = expansion.offsets().length;
            Memory.require(
                    (double) outputs * kept.rows().size(),
                    Execution.defaults(),
                    "Exporting the model's coefficients",
                    "");
            // A model with no centres keeps one row, which then has no weight.
            return Optional.of(new KernelSum(
                    kept.kernel(),
                    kept.rows(),
                    IntStream.range(0, outputs)
                            .mapToObj(o -> Arrays.copyOf(
                                    expansion.coefficients(o), kept.rows().size()))
                            .toArray(double[][]::new),
                    expansion.offsets()));
        }
        if (!(functions.part() instanceof LinearFunctions<?> linear)) {
            return Optional.empty();
        }
        Features<?> features = Nodes.features(linear.map());
        if (features instanceof LandmarkFeatures<?> landmarks) {
            double[][] weights = Vectors.copy(linear.weights());
            landmarks.factor().solveUpper(weights);
            return landmarks
                    .source()
                    .map(source -> new KernelSum((Node<?>) source.kernel(), source.rows(), weights, linear.offsets()));
        }
        int count = linear.offsets().length;
        double[][] identity = new double[count][count];
        IntStream.range(0, count).forEach(o -> identity[o][o] = 1);
        return features instanceof IdentityFeatures
                ? Optional.of(new KernelSum(
                        Nodes.of(Kernels.linear()), List.of(linear.weights()), identity, linear.offsets()))
                : Optional.empty();
    }

    /** Returns the name of a catalogue kernel on plain vectors, or nothing for any other node. */
    public static String family(Node<?> node) {
        return node instanceof ProfileNode<?> leaf && leaf.operands().isEmpty()
                ? leaf.profile().call().name()
                : "";
    }

    /** Returns a setting of such a kernel, or a default if it has none of that name. */
    public static double setting(Node<?> node, String name, double otherwise) {
        return ((ProfileNode<?>) node)
                .profile().call().arguments().stream()
                        .filter(argument -> argument.name().equals(name))
                        .mapToDouble(argument -> argument.value() instanceof Expr.Negation negative
                                ? -((Expr.Literal) negative.operand()).value()
                                : ((Expr.Literal) argument.value()).value())
                        .findFirst()
                        .orElse(otherwise);
    }

    /** Returns the factor of the squared distance in a Gaussian kernel. */
    public static double gamma(Node<?> gaussian) {
        double sigma = setting(gaussian, "sigma", 1);
        return setting(gaussian, "gamma", 0.5 / (sigma * sigma));
    }
}
