package dev.gramian.kernels.tree;

import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An immutable, ordered tree with a label on each node. No method recurses, so a tree can be of any depth. */
public final class Tree {
    private static final Pattern TOKEN = Pattern.compile("[()]|[^\\s()]++");
    private static final Pattern LABEL = Pattern.compile("[^\\s()]++");

    private final String label;
    private final List<Tree> children;
    private final int hash;

    private Tree(String label, List<Tree> children) {
        this.label = label;
        this.children = List.copyOf(children);
        this.hash = 31 * label.hashCode() + this.children.hashCode();
    }

    /**
     * {@return a node over some children, or with none, a leaf}
     *
     * @param label at least one character, with no white space or round bracket
     * @param children in order
     * @throws InvalidInputException if the label is unfit
     */
    public static Tree of(String label, List<Tree> children) {
        if (!LABEL.matcher(label).matches()) {
            throw new InvalidInputException(
                    "A tree's label can't be empty, or have white space or a round bracket, but is '" + label + "'.");
        }
        return new Tree(label, children);
    }

    /**
     * {@return the tree in bracketed text, such as {@code (NP (D a) (N cat))}} A bare word is a leaf. A pair of brackets
     * with no label round the whole, as treebanks have, is dropped.
     *
     * @param text one tree
     * @throws ExpressionException if it isn't one; the message points at the fault
     */
    public static Tree parse(String text) {
        record Open(String label, int at, List<Tree> children) {}
        Deque<Open> stack = new ArrayDeque<>(List.of(new Open("", 0, new ArrayList<>())));
        Matcher token = TOKEN.matcher(text);
        boolean labelNext = false;
        while (token.find()) {
            if (stack.size() == 1 && !stack.element().children.isEmpty()) {
                throw new ExpressionException("The tree has ended, but the text goes on.", text, token.start());
            }
            if (token.group().equals("(")) {
                stack.push(new Open("", token.start(), new ArrayList<>()));
            } else if (token.group().equals(")")) {
                Open done = stack.pop();
                if (stack.isEmpty() || (done.label.isEmpty() && (stack.size() > 1 || done.children.size() != 1))) {
                    throw new ExpressionException(
                            stack.isEmpty() ? "This bracket closes nothing." : "This bracket has no label.",
                            text,
                            stack.isEmpty() ? token.start() : done.at);
                }
                stack.element()
                        .children
                        .add(done.label.isEmpty() ? done.children.get(0) : new Tree(done.label, done.children));
            } else if (labelNext) {
                stack.push(new Open(token.group(), stack.pop().at, new ArrayList<>()));
            } else {
                stack.element().children.add(new Tree(token.group(), List.of()));
            }
            labelNext = token.group().equals("(");
        }
        if (stack.size() > 1 || stack.element().children.isEmpty()) {
            throw new ExpressionException(
                    stack.size() > 1 ? "This bracket is never closed." : "Expected a tree, but the text is empty.",
                    text,
                    stack.element().at);
        }
        return stack.element().children.get(0);
    }

    /** {@return the root's label} */
    public String label() {
        return label;
    }

    /** {@return the root's children, in order} */
    public List<Tree> children() {
        return children;
    }

    /** {@return whether it has no children} */
    public boolean isLeaf() {
        return children.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tree that && hash == that.hash && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** {@return the bracketed text, which {@link #parse} reads back} */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        Deque<Iterator<Tree>> stack = new ArrayDeque<>(List.of(List.of(this).iterator()));
        while (!stack.isEmpty()) {
            if (!stack.element().hasNext()) {
                stack.pop();
                text.append(stack.isEmpty() ? "" : ")");
                continue;
            }
            Tree next = stack.element().next();
            text.append(text.isEmpty() ? "" : " ")
                    .append(next.isLeaf() ? "" : "(")
                    .append(next.label);
            if (!next.isLeaf()) {
                stack.push(next.children.iterator());
            }
        }
        return text.toString();
    }
}
