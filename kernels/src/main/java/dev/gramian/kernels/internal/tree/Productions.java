package dev.gramian.kernels.internal.tree;

import dev.gramian.kernels.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A tree prepared for the tree kernels. A node's production is its label with its children's labels. The inner nodes
 * are numbered so that children come after their parents, and grouped by production, so that only pairs that match need
 * be visited (Moschitti, 2006).
 */
final class Productions {
    final List<Tree> nodes = new ArrayList<>();

    /** For each node, its label and its children's, with those of inner children in brackets. */
    final List<String> names = new ArrayList<>();

    /** For each node, the numbers of its inner children. */
    final List<int[]> children = new ArrayList<>();

    final Map<String, List<Integer>> groups = new HashMap<>();

    /** For each node, its place in its group. */
    final int[] ranks;

    Productions(Tree root) {
        if (!root.isLeaf()) {
            nodes.add(root);
        }
        IntStream.Builder places = IntStream.builder();
        for (int i = 0; i < nodes.size(); i++) {
            int first = nodes.size();
            StringBuilder name = new StringBuilder(nodes.get(i).label());
            for (Tree child : nodes.get(i).children()) {
                name.append(child.isLeaf() ? " " + child.label() : " (" + child.label() + ")");
                if (!child.isLeaf()) {
                    nodes.add(child);
                }
            }
            names.add(name.toString());
            children.add(IntStream.range(first, nodes.size()).toArray());
            List<Integer> group = groups.computeIfAbsent(names.get(i), unused -> new ArrayList<>());
            places.add(group.size());
            group.add(i);
        }
        ranks = places.build().toArray();
    }
}
