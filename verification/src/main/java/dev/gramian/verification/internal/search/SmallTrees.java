package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.kernels.internal.proof.Claim;
import dev.gramian.kernels.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All trees, searched among those of depth at most 3 over a few labels, which share many productions. */
public final class SmallTrees implements InputSet<Tree> {
    private static final Tree LEAF = Tree.parse("a");

    @Override
    public String description() {
        return "trees";
    }

    @Override
    public boolean liesInDomainOf(Node<Tree> node) {
        return node.domain().isEmpty();
    }

    @Override
    public void requireAcceptedBy(Node<Tree> node) {
        node.evaluator().apply(LEAF, LEAF);
    }

    @Override
    public void explore(Search<Tree> search) {
        for (int size : new int[] {4, 16, 64}) {
            search.stage(
                    "random set",
                    () -> IntStream.range(0, 12)
                            .mapToObj(trial -> Stream.generate(() -> grow(1 + trial % 3, search.random()))
                                    .limit(size)
                                    .distinct()
                                    .toList()));
        }
    }

    private static Tree grow(int depth, Random random) {
        return depth == 0
                ? Tree.of(random.nextBoolean() ? "a" : "b", List.of())
                : Tree.of(
                        random.nextBoolean() ? "A" : "B",
                        random.ints(1 + random.nextInt(2), 0, depth)
                                .mapToObj(less -> grow(less, random))
                                .toList());
    }

    @Override
    public Optional<Claim.Inputs> kind() {
        return Optional.of(Claim.Inputs.TREES);
    }
}
