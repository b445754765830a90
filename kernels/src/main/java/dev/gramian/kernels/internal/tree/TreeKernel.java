package dev.gramian.kernels.internal.tree;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Pairwise;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.kernels.internal.string.CountFeatures;
import dev.gramian.kernels.tree.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.Collectors;

/**
 * The subtree kernel (Vishwanathan and Smola, 2002) and the subset-tree kernel (Collins and Duffy, 2001): {@code ΣΔ}
 * over pairs of nodes, where {@code Δ} is 0 if their productions differ and otherwise {@code λ·Π(b + Δ(children))} over
 * the inner children. A subtree runs down to the leaves ({@code b = 0}), and a subset tree may stop at any node
 * ({@code b = 1}).
 */
public final class TreeKernel extends NamedNode<Tree> {
    public static final CatalogueEntry SUBTREE = entry(false, "subtrees, down to the leaves");
    public static final CatalogueEntry SUBSET_TREE = entry(true, "fragments that keep productions whole");

    private final boolean subsets;
    private final double decay;

    public TreeKernel(boolean subsets, double decay) {
        super(
                Signature.of(name(subsets)).with("decay", decay, Parameters.POSITIVE),
                new Pullback<Tree, Productions>(
                        Productions::new,
                        new Pairwise<>(
                                (a, b) -> sum(a, b, subsets, decay)[0],
                                List.of((a, b) -> sum(a, b, subsets, decay)[1]))));
        this.subsets = subsets;
        this.decay = decay;
    }

    private static String name(boolean subsets) {
        return subsets ? "subset_tree" : "subtree";
    }

    private static CatalogueEntry entry(boolean subsets, String parts) {
        return CatalogueEntry.of(
                        name(subsets), Tree.class, given -> Nodes.wrap(new TreeKernel(subsets, given.number("decay"))))
                .withDescription("the sum of decay^productions over pairs of equal " + parts, "a kernel on all trees")
                .withParameter("decay", "> 0")
                .withExamples(name(subsets) + "(decay=0.5)");
    }

    /** Returns the kernel and its derivative. Only pairs with one production are visited, and a row is dropped once used. */
    private static double[] sum(Productions a, Productions b, boolean subsets, double decay) {
        double[] total = new double[2];
        double[][] rows = new double[a.nodes.size()][];
        double[] none = {};
        for (int i = rows.length - 1; i >= 0; i--) {
            List<Integer> matches = b.groups.getOrDefault(a.names.get(i), List.of());
            int[] own = a.children.get(i);
            rows[i] = new double[2 * matches.size()];
            for (int m = 0; m < matches.size(); m++) {
                int[] theirs = b.children.get(matches.get(m));
                double delta = decay;
                double derivative = 1;
                for (int c = 0; c < own.length; c++) {
                    boolean same = a.names.get(own[c]).equals(b.names.get(theirs[c]));
                    double factor = (subsets ? 1 : 0) + (same ? rows[own[c]][2 * b.ranks[theirs[c]]] : 0);
                    derivative = derivative * factor + (same ? delta * rows[own[c]][2 * b.ranks[theirs[c]] + 1] : 0);
                    delta *= factor;
                }
                rows[i][2 * m] = delta;
                rows[i][2 * m + 1] = derivative;
                total[0] += delta;
                total[1] += derivative;
            }
            for (int child : own) {
                rows[child] = none;
            }
        }
        return total;
    }

    @Override
    public String reason() {
        return "the inner product of weighted fragment counts (Collins and Duffy)";
    }

    @Override
    public Node<Tree> rebuild(PrimitiveIterator.OfDouble values) {
        return new TreeKernel(subsets, values.nextDouble());
    }

    @Override
    public Optional<FeaturePlan<Tree>> features(List<? extends Tree> sample) {
        return Optional.of(new CountFeatures<>(this::fragments).vocabulary(sample));
    }

    /** Lists the fragments in bracketed text, where {@code (NP)} is a node at which one stops. */
    private Map<String, Double> fragments(Tree tree) {
        Productions productions = new Productions(tree);
        Map<String, Double> all = new HashMap<>();
        List<Map<String, Double>> rooted = new ArrayList<>(Collections.nCopies(productions.nodes.size(), Map.of()));
        double listed = 0;
        for (int i = rooted.size() - 1; i >= 0; i--) {
            Map<String, Double> heads = Map.of("(" + productions.nodes.get(i).label(), Math.sqrt(decay));
            int inner = 0;
            for (Tree child : productions.nodes.get(i).children()) {
                Map<String, Double> options = new HashMap<>(
                        child.isLeaf()
                                ? Map.of(child.label(), 1.0)
                                : rooted.get(productions.children.get(i)[inner++]));
                if (subsets && !child.isLeaf()) {
                    options.put("(" + child.label() + ")", 1.0);
                }
                // Long names weigh as many features, so that a deep tree is refused too.
                listed += (double) heads.size()
                        * options.keySet().stream()
                                .mapToDouble(option -> 1 + option.length() / 50.0)
                                .sum();
                CountFeatures.requireListable(listed);
                Map<String, Double> longer = new HashMap<>();
                heads.forEach((head, weight) ->
                        options.forEach((option, factor) -> longer.put(head + " " + option, weight * factor)));
                heads = longer;
            }
            Map<String, Double> own = heads.entrySet().stream()
                    .collect(Collectors.toMap(head -> head.getKey() + ")", Map.Entry::getValue));
            own.forEach((fragment, weight) -> all.merge(fragment, weight, Double::sum));
            rooted.set(i, own);
        }
        return all;
    }
}
