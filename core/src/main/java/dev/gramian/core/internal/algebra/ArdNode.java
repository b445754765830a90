package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FeatureDistance;
import dev.gramian.core.internal.evaluation.PairGeometry;
import dev.gramian.core.internal.evaluation.ParameterSelection;
import dev.gramian.core.internal.evaluation.RescaledSum;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A function of distance or of the inner product, with a length for each coordinate: automatic relevance determination (Neal, 1996).
 * The lengths are hyperparameters, and take the place of any that the function had.
 */
public final class ArdNode extends MappedNode<double[], double[]> {
    private final Lengths lengths;
    private final Node<double[]> operand;

    private ArdNode(Lengths lengths, Node<double[]> operand) {
        super(lengths, operand, rescaled(lengths, operand.evaluator()).orElseThrow(() -> refusal(operand)));
        this.lengths = lengths;
        this.operand = operand;
    }

    public static ArdNode of(Lengths lengths, Node<double[]> function) {
        Node<double[]> operand =
                function instanceof ProfileNode<double[]> profile ? profile.withUnitLength() : function;
        operand.visit(part -> {
            if (part.parameters().stream().anyMatch(parameter -> parameter.lengthPower() != 0)) {
                throw refusal(function);
            }
        });
        return new ArdNode(lengths, operand);
    }

    /** Returns the length scale of a function that has one. A rate {@code γ} counts as the length {@code 1/√(2γ)}. */
    public static OptionalDouble lengthOf(Node<?> function) {
        return function.parameters().stream()
                .filter(parameter -> parameter.lengthPower() != 0)
                .mapToDouble(parameter ->
                        parameter.lengthPower() == 1 ? parameter.value() : Math.sqrt(0.5 / parameter.value()))
                .findFirst();
    }

    private static InvalidInputException refusal(Node<?> function) {
        return new InvalidInputException(
                "A length for each coordinate needs one function of the distance or of the inner product, such as matern, but this is "
                        + Values.brief(function.toString())
                        + ". Give each part of a sum or a product its own, as in 2*ard(gaussian) + linear.");
    }

    /** Divides the coordinates of a function of one homogeneous sum, and puts the lengths before its own hyperparameters. */
    private static Optional<Evaluator<double[]>> rescaled(Lengths lengths, Evaluator<double[]> function) {
        int own = function.parameterCount();
        int[] order = IntStream.concat(IntStream.range(own, own + lengths.values().length), IntStream.range(0, own))
                .toArray();
        return RescaledSum.within(
                        function, sum -> new RescaledSum(sum, lengths::apply, lengths.values(), lengths.owners()))
                .map(evaluator -> new ParameterSelection<>(evaluator, order));
    }

    public Lengths lengths() {
        return lengths;
    }

    @Override
    public String reason() {
        return "each coordinate of both inputs divided by its length";
    }

    @Override
    public List<Hyperparameter> parameters() {
        return IntStream.range(0, lengths.values().length)
                .mapToObj(k -> Parameters.LENGTH.describe(Lengths.RULE + "." + lengths.name(k), lengths.values()[k]))
                .toList();
    }

    @Override
    public Node<double[]> rebuild(PrimitiveIterator.OfDouble values) {
        Lengths others = lengths.withValues(DoubleStream.generate(values::nextDouble)
                .limit(lengths.values().length)
                .toArray());
        return new ArdNode(others, operand.rebuild(values));
    }

    @Override
    public Node<double[]> withOperands(Rewriter rewriter) {
        return new ArdNode(lengths, rewriter.apply(operand));
    }

    @Override
    public Evaluator<double[]> squaredDistance() {
        return new PairGeometry<>(new FeatureDistance(Double.POSITIVE_INFINITY), evaluator());
    }

    @Override
    public Evaluator<double[]> stableDistance(double resolution) {
        return rescaled(lengths, operand.stableDistance(resolution))
                .orElseGet(() -> new PairGeometry<>(new FeatureDistance(resolution), evaluator()));
    }
}
