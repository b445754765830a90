package dev.gramian.core.internal.node;

import dev.gramian.core.internal.evaluate.Evaluator;
import dev.gramian.core.internal.evaluate.Pairwise;
import dev.gramian.core.internal.text.Expr;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.ToDoubleBiFunction;

/** A function of two inputs of which nothing is known. */
public final class OpaqueNode<T> extends Node<T> {
    private final String description;

    public OpaqueNode(String description, ToDoubleBiFunction<T, T> function) {
        this(description, new Pairwise<>(function, List.of()));
    }

    public OpaqueNode(String description, Evaluator<T> evaluator) {
        super(evaluator, Validity.UNKNOWN, List.of());
        this.description = description;
    }

    @Override
    public Expr expression() {
        return new Expr.Opaque(description, evaluator());
    }

    @Override
    public String reason() {
        return "nothing is known of it";
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return this;
    }
}
