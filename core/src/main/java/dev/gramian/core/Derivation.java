package dev.gramian.core;

import dev.gramian.core.internal.algebra.AssumedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.runtime.Values;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** The tree of theorems, closure rules and assumptions behind a similarity. It prints as a short proof. */
public final class Derivation {
    private final Node<?> node;

    Derivation(Node<?> node) {
        this.node = node;
    }

    /** {@return the expression that this step is about} */
    public String subject() {
        return node.toString();
    }

    /** {@return the theorem or rule of this step, or why none applies} */
    public String reason() {
        return node.reason();
    }

    /** {@return the steps that this one rests on} An assumption rests on nothing. */
    public List<Derivation> premises() {
        return node instanceof AssumedNode
                ? List.of()
                : node.operands().stream().map(Derivation::new).toList();
    }

    /** {@return the names of the assumptions anywhere in the tree} */
    public List<String> assumptions() {
        Set<String> names = new LinkedHashSet<>();
        node.visit(step -> {
            if (step instanceof AssumedNode<?> assumed) {
                names.add(assumed.name());
            }
        });
        return List.copyOf(names);
    }

    /** {@return whether theorems and rules alone make the subject at least conditionally positive definite} */
    public boolean isProof() {
        return node.validity() != Validity.UNKNOWN && assumptions().isEmpty();
    }

    /** {@return one line a step, each indented under the step that it supports} */
    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner("\n");
        write(lines, "");
        return lines.toString();
    }

    private void write(StringJoiner lines, String indent) {
        lines.add(indent + Values.brief(subject()) + ": " + reason());
        premises().forEach(premise -> premise.write(lines, indent + "  "));
    }
}
