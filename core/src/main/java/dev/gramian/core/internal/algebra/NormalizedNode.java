package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.PairGeometry;
import dev.gramian.core.internal.evaluation.PairGeometryFunction;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code k(x, z) / √(k(x, x)·k(z, z))}: the kernel of {@code φ/‖φ‖}. */
public final class NormalizedNode<T> extends Node<T> {
    private final Node<T> operand;

    public NormalizedNode(Node<T> operand) {
        super(
                new PairGeometry<>(PairGeometryFunction.COSINE, operand.withAccurateLengths()),
                operand.validity().ifPositive(),
                List.of(operand));
        this.operand = operand;
    }

    @Override
    public Expr expression() {
        return Expr.call("normalize", operand.expression());
    }

    @Override
    public String reason() {
        return validity() == Validity.POSITIVE
                ? "a kernel with its features scaled to unit length"
                : "no rule covers normalising what isn't positive semi-definite";
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new NormalizedNode<>(operand.rebuild(values));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return operand.features(sample).map(plan -> normalize(plan, operand.evaluator()));
    }

    /** The length comes from the kernel, so it counts any features that the sample's vocabulary lacks. */
    public static <T> FeaturePlan<T> normalize(FeaturePlan<T> plan, Evaluator<T> kernel) {
        return plan.weighted(x -> {
            double squaredLength = kernel.apply(x, x);
            return squaredLength == 0 ? 0 : Math.sqrt(squaredLength) / squaredLength;
        });
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return operand.spectrum().map(law -> law.withMass(Math.signum(law.mass())));
    }

    @Override
    public Node<T> withOperands(Rewriter rewriter) {
        return new NormalizedNode<>(rewriter.apply(operand));
    }
}
