package dev.gramian.core.internal.algebra;

import java.util.Comparator;
import java.util.List;

/**
 * What is known of a similarity's Gram matrices, from the weakest claim to the strongest: nothing, that they are
 * conditionally positive definite, or that they are positive semi-definite.
 */
public enum Validity {
    UNKNOWN,
    CONDITIONAL,
    POSITIVE;

    public boolean isAtLeast(Validity other) {
        return compareTo(other) >= 0;
    }

    public static Validity weakest(List<? extends Node<?>> nodes) {
        return nodes.stream().map(Node::validity).min(Comparator.naturalOrder()).orElse(POSITIVE);
    }

    /** Returns the validity that survives a rule which holds for positive semi-definite operands only. */
    public Validity ifPositive() {
        return this == POSITIVE ? POSITIVE : UNKNOWN;
    }
}
