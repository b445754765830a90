package dev.gramian.core.internal.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code k(f(x), f(z))}. A batch applies {@code f} once to each input. */
public record Pullback<S, T>(Function<? super S, ? extends T> map, Evaluator<T> operand) implements Evaluator<S> {
    @Override
    public double apply(S x, S z) {
        T image = map.apply(x);
        // Keeping a pair of one object as such lets a PairGeometry below take its short cut.
        return operand.apply(image, x == z ? image : map.apply(z));
    }

    @Override
    public Batch prepare(List<? extends S> inputs) {
        return operand.prepare(images(inputs));
    }

    @Override
    public int parameterCount() {
        return operand.parameterCount();
    }

    @Override
    public GramEstimate estimate(List<? extends S> points, double accuracy) {
        return operand.estimate(images(points), accuracy);
    }

    private List<T> images(List<? extends S> inputs) {
        List<T> images = new ArrayList<>(inputs.size());
        for (S input : inputs) {
            images.add(map.apply(input));
        }
        return images;
    }
}
