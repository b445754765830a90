package dev.gramian.machines.internal;

import dev.gramian.core.internal.evaluate.Evaluator;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.text.Expr;
import java.util.List;
import java.util.PrimitiveIterator;

/** A kernel's name, validity and domain, over other arithmetic. It serves within one machine, and has no hyperparameters. */
public final class Substitute<T> extends Node<T> {
    private final Node<T> original;

    public Substitute(Node<T> original, Evaluator<T> evaluator) {
        super(evaluator, original.validity(), List.of(), original.domain());
        this.original = original;
    }

    @Override
    public Expr expression() {
        return original.expression();
    }

    @Override
    public String reason() {
        return original.reason();
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return this;
    }

    Node<T> original() {
        return original;
    }
}
