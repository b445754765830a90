package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FixedFactor;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code a·k} for {@code a ≥ 0}, which is as valid as {@code k}. */
public final class ScaleNode<T> extends Node<T> {
    private static final Parameters.Type FACTOR = Parameters.NON_NEGATIVE.as(Hyperparameter.Role.AMPLITUDE);

    private final double factor;
    private final Node<T> operand;

    public ScaleNode(double factor, Node<T> operand) {
        super(
                new Transform<>(new Scaling(FACTOR.require("A scale", factor)), operand.evaluator()),
                operand.validity(),
                List.of(operand));
        this.factor = factor;
        this.operand = operand;
    }

    @Override
    public Expr expression() {
        return Expr.Product.of(List.of(Expr.number(factor), operand.expression()));
    }

    @Override
    public String reason() {
        return validity() == Validity.UNKNOWN ? "a multiple of something that isn't proved" : "a non-negative multiple";
    }

    @Override
    public List<Hyperparameter> parameters() {
        return List.of(FACTOR.describe("scale", factor));
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new ScaleNode<>(values.nextDouble(), operand.rebuild(values));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return operand.features(sample).map(plan -> plan.scaled(Math.sqrt(factor)));
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return operand.spectrum().map(law -> law.withMass(factor * law.mass()));
    }

    @Override
    public Node<T> withOperands(Rewriter rewriter) {
        return new ScaleNode<>(factor, rewriter.apply(operand));
    }

    @Override
    public Evaluator<T> stableDistance(double resolution) {
        return new Transform<>(new Scaling(factor), operand.stableDistance(resolution / factor));
    }

    public double factor() {
        return factor;
    }

    /** The same multiplication, with the factor as its hyperparameter. */
    private static final class Scaling extends FixedFactor {
        Scaling(double factor) {
            super(factor);
        }

        @Override
        public int parameterCount() {
            return 1;
        }

        @Override
        public void addPartials(
                double[] arguments, double[] weights, int n, double[] sums, int offset, double[][] scratch) {
            sums[offset] += Loops.dot(arguments, weights, n);
        }
    }
}
