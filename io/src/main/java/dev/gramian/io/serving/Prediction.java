package dev.gramian.io.serving;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.Schema;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.variable.Variable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One row's prediction, with what may make it unreliable. Whatever takes more work is computed when it is asked for.
 * Instances are immutable.
 *
 * @param <P> the type of a class, or {@code Double}
 */
public final class Prediction<P> {
    private final ServedModel<P> model;
    private final Object raw;
    private final Object input;
    private final double[] outputs;

    Prediction(ServedModel<P> model, Object raw, Object input, double[] outputs) {
        this.model = model;
        this.raw = raw;
        this.input = input;
        this.outputs = outputs;
    }

    /** {@return the class or the number} A one-class model gives {@code inlier} or {@code outlier}. */
    public P value() {
        return model.decide(outputs);
    }

    /** {@return each class's score, or nothing for a number} They are probabilities if the model has them. */
    public Map<P, Double> scores() {
        Map<P, Double> scores = new LinkedHashMap<>();
        model.classes.forEach(label -> scores.put(label, outputs[scores.size()]));
        return Collections.unmodifiableMap(scores);
    }

    /** {@return the standard deviation of a new observation, if the model is a Gaussian process} */
    @SuppressWarnings("unchecked") // The input is the machine's own.
    public OptionalDouble deviation() {
        return model.machine instanceof ProbabilisticRegressor<?> process
                ? OptionalDouble.of(
                        Math.sqrt(((ProbabilisticRegressor<Object>) process).variance(input) + process.noise()))
                : OptionalDouble.empty();
    }

    /** {@return the columns that had no value} */
    public List<String> missing() {
        return model.columns(raw, (variable, value) -> value.isNaN());
    }

    /** {@return the columns whose category wasn't seen in training} */
    public List<String> unseen() {
        return model.columns(raw, (variable, value) -> variable.isCategory() && value == Variable.OTHER);
    }

    /**
     * {@return how far the row is from the training rows, where more than 1 is far} That is the {@linkplain InputSpace#distance
     * model's own measure} if it has one. Otherwise it is the most by which a number passes its {@linkplain Schema#ranges range}
     * in training, in widths of that range. It is empty if neither is known.
     */
    public OptionalDouble distance() {
        return model.distance(raw, input);
    }

    /** {@return whether the {@link #distance} is more than 1} */
    public boolean isFar() {
        return distance().orElse(0) > 1;
    }

    /** {@return a few words on each of the missing values, the unseen categories and the distance that applies} */
    public List<String> warnings() {
        double distance = distance().orElse(0);
        return Stream.of(
                        missing().stream().map(name -> "'" + name + "' is missing"),
                        unseen().stream().map(name -> "'" + name + "' has a category that training never saw"),
                        DoubleStream.of(distance)
                                .filter(value -> value > 1)
                                .mapToObj(value -> "it is far from the training rows, at a distance of "
                                        + Numbers.rounded(value, 3)))
                .flatMap(texts -> texts)
                .toList();
    }

    @Override
    public String toString() {
        return String.valueOf(value());
    }
}
