package dev.gramian.core;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Restriction;
import java.util.List;

/**
 * The inputs on which a similarity's derivation holds. Every evaluation checks it.
 *
 * @param <T> the type of the inputs
 */
public final class Domain<T> {
    private final Node<T> node;

    Domain(Node<T> node) {
        this.node = node;
    }

    /**
     * {@return whether an input keeps every rule}
     *
     * @param input a well-formed input
     */
    public boolean contains(T input) {
        return node.violation(input).isEmpty();
    }

    /** {@return the rules in a few words each, which are none if every well-formed input will do} */
    public List<String> rules() {
        return node.domain().stream().map(Restriction::description).distinct().toList();
    }

    @Override
    public String toString() {
        return rules().isEmpty() ? "all inputs" : String.join("; ", rules());
    }
}
