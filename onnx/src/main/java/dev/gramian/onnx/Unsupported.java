package dev.gramian.onnx;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.runtime.Values;

/** The error for a part of a model that has no graph. */
final class Unsupported {
    private Unsupported() {}

    static InvalidInputException part(String name, String whatIs) {
        return new InvalidInputException("ONNX export doesn't cover " + name + ". " + whatIs);
    }

    static InvalidInputException kernel(Node<?> kernel) {
        return part(
                "the kernel " + Values.brief(kernel.toString()),
                "It covers linear, polynomial, gaussian, laplacian, laplacian_l1 and matern with nu of 0.5, 1.5 and so on, with their sums, products, lengths, on(...) and transform(...).");
    }
}
