package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.Pairwise;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** A function of two inputs that is known only by its values, such as a user's lambda. It isn't taken for a kernel. */
public final class OpaqueNode<T> extends Node<T> {
    private final Expr expression;

    /** Two nodes of one owner are the same function. */
    public OpaqueNode(String description, ToDoubleBiFunction<T, T> function, Object owner) {
        this(new Expr.Opaque(description, owner), new Pairwise<>(function, List.of()));
    }

    public OpaqueNode(String description, Evaluator<T> evaluator) {
        this(new Expr.Opaque(description, evaluator), evaluator);
    }

    private OpaqueNode(Expr expression, Evaluator<T> evaluator) {
        super(evaluator, Validity.UNKNOWN, List.of());
        this.expression = expression;
    }

    @Override
    public Expr expression() {
        return expression;
    }

    @Override
    public String reason() {
        return "nothing is known of it";
    }
}
