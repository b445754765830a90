package dev.gramian.hypernet.internal.learn;

import java.util.BitSet;

/**
 * What an edge may look like.
 *
 * @param orders the numbers of variables that it may have. Never changed
 * @param ranges whether it may bound a number on both sides
 * @param levelSets whether it may admit several levels of a category
 */
record EdgeShape(BitSet orders, boolean ranges, boolean levelSets) {
    boolean allows(int order) {
        return orders.get(order);
    }

    int highest() {
        return orders.length() - 1;
    }
}
