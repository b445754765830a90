package dev.gramian.kernels.internal.proof;

import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.kernels.internal.symbolic.Undecided;
import dev.gramian.kernels.tree.Tree;
import java.util.Arrays;
import java.util.List;

/**
 * What a certificate says of a kernel.
 *
 * @param proved whether it says that the property holds, and not that it fails
 * @param dimension of the vectors, or {@link Finding#ALL}, which other inputs have too
 */
public record Claim(String kernel, boolean proved, Property property, Inputs inputs, int dimension) {
    /** A kernel that takes vectors of this length is taken to accept any. */
    private static final int LONG = 100_000;

    /** The sets of inputs that a claim can be about. */
    public enum Inputs {
        VECTORS("vectors", double[].class),
        NON_NEGATIVE_VECTORS("non-negative vectors", double[].class),
        STRINGS("strings", String.class),
        TREES("trees", Tree.class);

        private final String words;
        private final Class<?> type;

        Inputs(String words, Class<?> type) {
            this.words = words;
            this.type = type;
        }

        public boolean isOfVectors() {
            return type == double[].class;
        }

        /** Says whether all these inputs keep a rule, or it is one of dimension. */
        public boolean keeps(Restriction<?> rule) {
            return rule.kind() == Restriction.Kind.DIMENSION
                    || (rule.kind() == Restriction.Kind.NON_NEGATIVE && this == NON_NEGATIVE_VECTORS);
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** Returns what the steps show, and throws {@link Undecided} with the reason unless that includes this claim. */
    Finding check(List<Step> steps, Catalogue catalogue) {
        Node<?> node = Nodes.of(catalogue.parse(kernel, inputs.type));
        Lemma last = Checker.check(node, steps);
        Finding found = last.about(property);
        Undecided.unless(
                property == Property.POSITIVE || property == Property.CONDITIONAL, "that can't be claimed of a kernel");
        Undecided.unless(
                proved ? found.holdsUpTo() >= dimension : inputs == Inputs.VECTORS && found.refutes(dimension),
                "the steps don't show the claim, but that the kernel " + last.finding());
        for (Restriction<?> rule : proved ? node.domain() : List.<Restriction<?>>of()) {
            Undecided.unless(inputs.keeps(rule), "the kernel's domain has the rule: " + rule.description());
        }
        if (inputs.isOfVectors() && (proved || dimension != Finding.ALL)) {
            double[] ones = new double[Math.min(dimension, LONG)];
            Arrays.fill(ones, 1);
            // This throws if the kernel is for vectors of another length.
            Nodes.of(catalogue.parse(kernel, double[].class)).evaluator().apply(ones, ones);
        }
        return found;
    }

    @Override
    public String toString() {
        return (proved ? "" : "not ") + property + " on " + inputs
                + (!inputs.isOfVectors()
                        ? ""
                        : " of "
                                + (dimension == Finding.ALL
                                        ? "every dimension"
                                        : Numbers.count(dimension, "dimension")));
    }
}
