package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;

/**
 * A positive semi-definite kernel of the catalogue that takes one type of input, such as strings. A formula that holds
 * in any inner-product space is a {@link Profile} instead.
 */
public abstract class NamedNode<T> extends Node<T> {
    private final Signature signature;

    protected NamedNode(Signature signature, Evaluator<T> evaluator, List<Restriction<T>> domain) {
        super(evaluator, Validity.POSITIVE, List.of(), domain);
        this.signature = signature;
    }

    protected NamedNode(Signature signature, Evaluator<T> evaluator) {
        this(signature, evaluator, List.of());
    }

    @Override
    public final Expr expression() {
        return signature.call();
    }

    @Override
    public final List<Hyperparameter> parameters() {
        return signature.hyperparameters();
    }
}
