package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.Pairwise;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Suggestions;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a similarity of your own that has more than values: hyperparameters with their derivatives, a faster way to
 * fill a block, or a feature map that you claim for it. Each claim can be put under the law kit. For values alone, a
 * lambda is enough.
 *
 * <pre>{@code
 * Similarity<Double> bump = CustomSimilarity.<Double>of("bump", (p, x, z) -> Math.exp(-p.get("rate") * Math.abs(x - z)))
 *         .withHyperparameter("rate", 2)
 *         .build();
 * }</pre>
 *
 * <p>The builder is immutable. The result is a plain similarity; {@link Kernel#assume} makes it a kernel.
 *
 * @param <T> the type of the inputs
 */
public final class CustomSimilarity<T> {
    /** The current values of a similarity's hyperparameters. */
    public static final class Parameters {
        private final String owner;
        private final Map<String, Double> values;

        private Parameters(String owner, Map<String, Double> values) {
            this.owner = owner;
            this.values = values;
        }

        /**
         * {@return one value}
         *
         * @param name as it was given to {@link CustomSimilarity#withHyperparameter}
         * @throws InvalidInputException if it wasn't
         */
        public double get(String name) {
            Double value = values.get(name);
            if (value == null) {
                throw new InvalidInputException(
                        owner + " has no hyperparameter '" + name + "'. " + Suggestions.offer(name, values.keySet()));
            }
            return value;
        }

        private Parameters with(String name, double value) {
            Map<String, Double> changed = new LinkedHashMap<>(values);
            changed.put(name, value);
            return new Parameters(owner, changed);
        }
    }

    /**
     * A function of the hyperparameters and a pair.
     *
     * @param <T> the type of the inputs
     */
    @FunctionalInterface
    public interface PairFunction<T> {
        /**
         * {@return the value}
         *
         * @param hyperparameters the current values
         * @param x the first input
         * @param z the second input
         */
        double apply(Parameters hyperparameters, T x, T z);
    }

    /**
     * A way to compute many values at once.
     *
     * @param <T> the type of the inputs
     */
    @FunctionalInterface
    public interface BlockFunction<T> {
        /**
         * {@return the matrix with one row for each of {@code rows}, and one column for each of {@code columns}}
         *
         * @param hyperparameters the current values
         * @param rows the first inputs
         * @param columns the second inputs
         */
        double[][] apply(Parameters hyperparameters, List<T> rows, List<T> columns);
    }

    /** As a share of a value, the step that balances the rounding of a central difference against its truncation. */
    private static final double STEP = 1e-5;

    private final String name;
    private final PairFunction<T> function;
    private final List<Hyperparameter> parameters;
    private final List<PairFunction<T>> partials;
    private final @Nullable BlockFunction<T> block;
    private final @Nullable Function<Parameters, FeatureMap<T>> featureMap;

    private CustomSimilarity(
            String name,
            PairFunction<T> function,
            List<Hyperparameter> parameters,
            List<PairFunction<T>> partials,
            @Nullable BlockFunction<T> block,
            @Nullable Function<Parameters, FeatureMap<T>> featureMap) {
        this.name = name;
        this.function = function;
        this.parameters = List.copyOf(parameters);
        this.partials = partials;
        this.block = block;
        this.featureMap = featureMap;
    }

    /**
     * {@return a builder} The similarity prints as {@code name(hyperparameter=value, …)}, which a catalogue with a
     * matching entry can parse.
     *
     * @param <T> the type of the inputs
     * @param name letters, digits and underscores, not starting with a digit
     * @param function the value on a pair
     * @throws InvalidInputException if the name couldn't be written in an expression
     */
    public static <T> CustomSimilarity<T> of(String name, PairFunction<T> function) {
        return new CustomSimilarity<>(SyntaxParser.requireName(name), function, List.of(), List.of(), null, null);
    }

    /**
     * {@return this builder with one more hyperparameter, whose derivative comes from central differences} They cost two
     * values, at 1e-5 of the hyperparameter each way, so the function must be smooth and compute in doubles.
     *
     * @param parameter its name, value, role and range, which are all that tuning needs
     * @throws InvalidInputException if the name is taken, or couldn't be written in an expression
     */
    public CustomSimilarity<T> withHyperparameter(Hyperparameter parameter) {
        String own = parameter.name();
        return withHyperparameter(parameter, (p, x, z) -> {
            double at = p.get(own);
            double step = STEP * (at == 0 ? 1 : Math.abs(at));
            double above = Math.min(at + step, parameter.most());
            double below = Math.max(at - step, parameter.least());
            return above == below
                    ? 0
                    : (function.apply(p.with(own, above), x, z) - function.apply(p.with(own, below), x, z))
                            / (above - below);
        });
    }

    /**
     * {@return this builder with one more hyperparameter, which has no range} Its role follows the catalogue's names:
     * {@code sigma} is a length, {@code gamma} a rate and {@code period} a period, and {@code nu} is held. Its derivative
     * comes from central differences.
     *
     * @param parameter its name
     * @param value its value
     * @throws InvalidInputException if the name is taken or the value isn't finite
     */
    public CustomSimilarity<T> withHyperparameter(String parameter, double value) {
        return withHyperparameter(conventional(parameter, value));
    }

    /**
     * {@return this builder with one more hyperparameter, and its derivative} Its role follows its name, as in
     * {@link #withHyperparameter(String, double)}.
     *
     * @param parameter its name
     * @param value its value
     * @param derivative the derivative of the similarity by it
     * @throws InvalidInputException if the name is taken or the value isn't finite
     */
    public CustomSimilarity<T> withHyperparameter(String parameter, double value, PairFunction<T> derivative) {
        return withHyperparameter(conventional(parameter, value), derivative);
    }

    private Hyperparameter conventional(String parameter, double value) {
        Hyperparameter.Role role = switch (parameter) {
            case "sigma" -> Hyperparameter.Role.LENGTH;
            case "gamma" -> Hyperparameter.Role.RATE;
            case "period" -> Hyperparameter.Role.PERIOD;
            default -> Hyperparameter.Role.SHAPE;
        };
        Hyperparameter plain = Hyperparameter.of(parameter, 1, role)
                .withBounds(-Double.MAX_VALUE, Double.MAX_VALUE)
                .withValue(Require.finite(name + "'s " + parameter, value));
        return parameter.equals("nu") ? plain.withFixed(true) : plain;
    }

    /**
     * {@return this builder with one more hyperparameter, and its derivative} Tuning trusts that, so put it under the law kit.
     *
     * @param parameter its name, value, role and range
     * @param derivative the derivative of the similarity by it
     * @throws InvalidInputException if the name is taken, or couldn't be written in an expression
     */
    public CustomSimilarity<T> withHyperparameter(Hyperparameter parameter, PairFunction<T> derivative) {
        if (current().values.containsKey(SyntaxParser.requireName(parameter.name()))) {
            throw new InvalidInputException(name + " already has the hyperparameter '" + parameter.name() + "'.");
        }
        return new CustomSimilarity<>(
                name,
                function,
                Stream.concat(parameters.stream(), Stream.of(parameter)).toList(),
                Stream.concat(partials.stream(), Stream.of(derivative)).toList(),
                block,
                featureMap);
    }

    /**
     * {@return this builder with a block path, which Gram matrices and machines then use}
     *
     * @param block gives the same values as the pair function
     */
    public CustomSimilarity<T> withBlock(BlockFunction<T> block) {
        return new CustomSimilarity<>(name, function, parameters, partials, block, featureMap);
    }

    /**
     * {@return this builder with a feature map whose inner product is claimed to be the similarity}
     *
     * @param featureMap gives the map for the current hyperparameters
     */
    public CustomSimilarity<T> withFeatureMap(Function<Parameters, FeatureMap<T>> featureMap) {
        return new CustomSimilarity<>(name, function, parameters, partials, block, featureMap);
    }

    /** {@return the similarity} */
    public Similarity<T> build() {
        return Wrappers.wrap(new CustomNode());
    }

    private Parameters current() {
        Map<String, Double> values = new LinkedHashMap<>();
        parameters.forEach(parameter -> values.put(parameter.name(), parameter.value()));
        return new Parameters(name, values);
    }

    private ToDoubleBiFunction<T, T> bind(PairFunction<T> pair) {
        Parameters current = current();
        return (x, z) -> pair.apply(current, x, z);
    }

    private final class CustomEvaluator extends Pairwise<T> {
        CustomEvaluator() {
            super(
                    bind(function),
                    partials.stream().map(CustomSimilarity.this::bind).toList());
        }

        @Override
        protected void fill(List<T> rows, List<T> columns, Tile out) {
            if (block == null) {
                super.fill(rows, columns, out);
                return;
            }
            double[][] matrix = block.apply(current(), rows, columns);
            if (matrix.length != rows.size() || Arrays.stream(matrix).anyMatch(row -> row.length != columns.size())) {
                throw new InvalidInputException("The block path of " + name + " was asked for a matrix of "
                        + rows.size() + " by " + columns.size() + ", but returned another shape.");
            }
            out.copyFrom(new Tile(matrix, rows.size(), columns.size()));
        }
    }

    private final class CustomNode extends Node<T> {
        CustomNode() {
            super(new CustomEvaluator(), Validity.UNKNOWN, List.of());
        }

        @Override
        public Expr expression() {
            Expr.Call call = Expr.call(name);
            for (Hyperparameter parameter : parameters) {
                call = call.with(parameter.name(), parameter.value());
            }
            return new Expr.Custom(call, function);
        }

        @Override
        public String reason() {
            return "custom code, of which nothing is proved";
        }

        @Override
        public List<Hyperparameter> parameters() {
            return parameters.stream()
                    .map(parameter -> parameter.withName(name + "." + parameter.name()))
                    .toList();
        }

        @Override
        public Node<T> rebuild(PrimitiveIterator.OfDouble replacements) {
            List<Hyperparameter> changed = new ArrayList<>(parameters);
            changed.replaceAll(
                    old -> old.withValue(Require.finite(name + "'s " + old.name(), replacements.nextDouble())));
            return Wrappers.node(new CustomSimilarity<>(name, function, changed, partials, block, featureMap).build());
        }

        @Override
        public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
            return Optional.ofNullable(featureMap)
                    .flatMap(claim -> claim.apply(current()).kernel().node.features(sample));
        }
    }
}
