package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.algebra.Node;
import java.util.List;
import java.util.stream.Stream;

/**
 * The set of inputs on which a similarity is claimed to be a kernel, such as all vectors of one length. It knows where
 * among them to look for a counterexample, and how to simplify one.
 */
public interface InputSet<T> {
    String description();

    /** Says whether every input is known to keep the rules of a domain. */
    boolean liesInDomainOf(Node<T> node);

    /** Throws what a similarity throws if it refuses these inputs as malformed. */
    void requireAcceptedBy(Node<T> node);

    /** Runs the stages of a search, from those that give the smallest witnesses. */
    void explore(Search<T> search);

    /** Returns simpler lists of as many points, the boldest first. Each is simpler by a measure that can't fall for ever. */
    default Stream<List<T>> simpler(List<T> points) {
        return Stream.empty();
    }
}
