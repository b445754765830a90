package dev.gramian.verification;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.verification.internal.ClassPathAccess;
import dev.gramian.verification.internal.search.AnyDimension;
import dev.gramian.verification.internal.search.InputSet;
import dev.gramian.verification.internal.search.MatrixRows;
import dev.gramian.verification.internal.search.SampleSet;
import dev.gramian.verification.internal.search.SmallTrees;
import dev.gramian.verification.internal.search.StringSet;
import dev.gramian.verification.internal.search.VectorSet;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Decides whether a similarity is a kernel on some set of inputs. It accepts a derivation that holds no assumption, and otherwise looks for a proof or a refutation by theorems, and then for a counterexample. Instances are immutable, and a seed always gives the same verdict.
 *
 * @param <T> the type of the inputs
 */
public final class Verifier<T> {

    static {
        ClassPathAccess.connect();
    }

    private final InputSet<T> inputs;
    private final long seed;
    private final double accuracy;
    private final boolean conditional;

    private Verifier(InputSet<T> inputs, long seed, double accuracy, boolean conditional) {
        this.inputs = inputs;
        this.seed = seed;
        this.accuracy = accuracy;
        this.conditional = conditional;
    }

    private static <T> Verifier<T> over(InputSet<T> inputs) {
        return new Verifier<>(inputs, 0, DefinitenessClaim.DEFAULT_ACCURACY, false);
    }

    /**
     * {@return a verifier over all vectors of one length}
     *
     * @param dimension from 1 to 100,000
     * @throws InvalidInputException if it isn't
     */
    public static Verifier<double[]> overVectors(int dimension) {
        return over(new VectorSet(dimension, false));
    }

    /** {@return a verifier over vectors of every length} Its search tries 1 to 5, 8 and 16 dimensions. */
    public static Verifier<double[]> overVectors() {
        return over(new AnyDimension());
    }

    /**
     * {@return a verifier over the vectors of one length that have no negative coordinate}
     *
     * @param dimension from 1 to 100,000
     * @throws InvalidInputException if it isn't
     */
    public static Verifier<double[]> overNonNegativeVectors(int dimension) {
        return over(new VectorSet(dimension, true));
    }

    /** {@return a verifier over the strings of the letters a, b and c} */
    public static Verifier<String> overStrings() {
        return overStrings("abc");
    }

    /**
     * {@return a verifier over the strings of an alphabet}
     *
     * @param alphabet its letters, at least one
     * @throws InvalidInputException if there are none
     */
    public static Verifier<String> overStrings(String alphabet) {
        return over(new StringSet(alphabet));
    }

    /** {@return a verifier over all trees} Its search uses small trees over two labels and two leaves. */
    public static Verifier<Tree> overTrees() {
        return over(new SmallTrees());
    }

    /**
     * {@return the verifier of every input of a class} It is {@link #overVectors()}, {@link #overStrings()} or
     * {@link #overTrees()}.
     *
     * @param <T> the type of the inputs
     * @param type their class
     * @throws InvalidInputException if it is none of those
     */
    @SuppressWarnings("unchecked") // Each verifier is under its own class.
    public static <T> Verifier<T> overAll(Class<T> type) {
        Verifier<?> found = Map.of(double[].class, overVectors(), String.class, overStrings(), Tree.class, overTrees())
                .get(type);
        if (found == null) {
            throw new InvalidInputException(
                    "Inputs of type " + type.getSimpleName() + " can't be made up. Give some to overSample.");
        }
        return (Verifier<T>) found;
    }

    /**
     * {@return a verifier over some rows of any type} A witness consists of those rows. If they are at most 3000, their whole matrix is factored, which may prove the claim on them.
     *
     * @param <T> the type of the inputs
     * @param rows at least one
     * @throws InvalidInputException if there are none
     */
    public static <T> Verifier<T> overSample(List<? extends T> rows) {
        return overSample(rows, row -> List.of());
    }

    /**
     * {@return a verifier over some rows and the inputs near them} Rows of real data are often so far apart that any
     * Gram matrix of them is nearly diagonal, and faults show only among near neighbours.
     *
     * @param <T> the type of the inputs
     * @param rows at least one
     * @param neighbors gives valid inputs that differ a little from one, such as by one edit
     * @throws InvalidInputException if there are no rows
     */
    public static <T> Verifier<T> overSample(
            List<? extends T> rows, Function<? super T, ? extends List<? extends T>> neighbors) {
        Require.atLeast("The number of sample rows", rows.size(), 1);
        return over(new SampleSet<>(Values.<T>snapshots(rows), row -> List.copyOf(neighbors.apply(row))));
    }

    /**
     * {@return a verifier over the rows of a {@linkplain Similarity#precomputed precomputed} matrix} It factors all of it,
     * however large it is.
     *
     * @param size the number of rows, at least 1
     * @throws InvalidInputException if it is less
     */
    public static Verifier<Integer> overIndices(int size) {
        return over(new MatrixRows(Require.atLeast("The number of rows", size, 1)));
    }

    /**
     * {@return the verdict on a Gram matrix} It is {@code overIndices(n).check(Similarity.precomputed(matrix))}.
     *
     * @param matrix square and finite
     * @throws InvalidInputException if it isn't, or is too large to factor
     */
    public static Verdict<Integer> checkMatrix(double[][] matrix) {
        Similarity<Integer> entries = Similarity.precomputed(matrix);
        return overIndices(matrix.length).check(entries);
    }

    /** {@return this verifier with another seed for its search} The default is 0.
     *
     * @param seed any number
     */
    public Verifier<T> withSeed(long seed) {
        return new Verifier<>(inputs, seed, accuracy, conditional);
    }

    /**
     * {@return this verifier with another accuracy} A witness must hold even if each value is off by this share of its
     * scale. The default is 1e-10; for code that computes in floats, 1e-5 is apt.
     *
     * @param accuracy from 1e-15 to 0.1
     * @throws InvalidInputException if it isn't
     */
    public Verifier<T> withAccuracy(double accuracy) {
        return new Verifier<>(inputs, seed, DefinitenessClaim.requireAccuracy(accuracy), conditional);
    }

    /** {@return this verifier for the weaker claim of conditional positive definiteness, where weights sum to 0} */
    public Verifier<T> conditional() {
        return new Verifier<>(inputs, seed, accuracy, true);
    }

    /**
     * {@return the verdict on a similarity} It looks for a proof or a refutation by theorems, and then makes a {@link #search}.
     *
     * @param similarity the claimed kernel
     * @throws InvalidInputException if it refuses these inputs as malformed
     * @throws NumericalException if it has no value on any set of inputs that was tried
     */
    public Verdict<T> check(Similarity<T> similarity) {
        return inquiry(similarity).check();
    }

    /**
     * {@return the result of a search for a counterexample, whatever the derivation says} It is never a proof. It fails as
     * {@link #check} does.
     *
     * @param similarity the claimed kernel
     */
    public Verdict<T> search(Similarity<T> similarity) {
        return inquiry(similarity).search();
    }

    private Inquiry<T> inquiry(Similarity<T> similarity) {
        return new Inquiry<>(similarity, inputs.suitedTo(Nodes.of(similarity)), conditional, accuracy, seed);
    }
}
