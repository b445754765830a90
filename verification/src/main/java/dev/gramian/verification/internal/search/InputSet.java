package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.kernels.internal.proof.Claim;
import dev.gramian.kernels.internal.proof.Finding;
import java.util.List;
import java.util.Optional;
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

    /** Returns the length of the vectors, or {@link Finding#ALL} for any length and for other inputs. */
    default int dimension() {
        return Finding.ALL;
    }

    /** Returns a set that includes this one, and that a certificate can speak of. */
    Optional<Claim.Inputs> kind();

    /** Says whether it is all the vectors of its dimension, so that any counterexample among those is in it. */
    default boolean isAllVectors() {
        return false;
    }

    /** Returns the same set, without the inputs that a similarity is plainly not meant for. */
    default InputSet<T> suitedTo(Node<T> node) {
        return this;
    }

    /** Returns its inputs, if they are a finite list. */
    default Optional<List<T>> rows() {
        return Optional.empty();
    }

    /** Runs the stages of a search, from those that give the smallest witnesses. */
    void explore(Search<T> search);

    /** Returns simpler lists of as many points, the boldest first. Each is simpler by a measure that can't fall for ever. */
    default Stream<List<T>> simpler(List<T> points) {
        return Stream.empty();
    }
}
