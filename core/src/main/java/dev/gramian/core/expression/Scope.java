package dev.gramian.core.expression;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.sparse.SparseVector;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The context in which one part of an expression is interpreted: the type of its inputs, the feature space that an
 * enclosing {@code over} chose, and the training data after any enclosing {@code on} or {@code transform}.
 */
record Scope<T>(
        Class<T> type, @Nullable InnerProductSpace<T> over, List<T> rows, List<String> columnNames, List<?> labels) {
    @SuppressWarnings("unchecked") // The class has just shown what T is.
    Optional<InnerProductSpace<T>> space() {
        if (over != null) {
            return Optional.of(over);
        }
        if (type == double[].class) {
            return Optional.of((InnerProductSpace<T>) InnerProductSpace.dense());
        }
        return type == SparseVector.class
                ? Optional.of((InnerProductSpace<T>) InnerProductSpace.sparse())
                : Optional.empty();
    }

    static String describe(Class<?> type) {
        if (type == double[].class) {
            return "dense vectors";
        }
        if (type == SparseVector.class) {
            return "sparse vectors";
        }
        return type == String.class ? "strings" : "inputs of type " + type.getSimpleName();
    }

    String describe() {
        return over != null ? "a kernel's feature space" : describe(type);
    }
}
