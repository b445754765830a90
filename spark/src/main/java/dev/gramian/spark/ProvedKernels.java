package dev.gramian.spark;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a stage's kernel, and admits it only with a proof. */
final class ProvedKernels {
    /** In more dimensions than this, a search of all vectors takes too long. */
    private static final int MOST_SEARCHED = 1000;

    /** An expression that picks columns, or gives each a length, can't be judged without the vectors' length. */
    private static final Pattern PER_COLUMN = Pattern.compile("\\bon\\s*\\(|\\[");

    private ProvedKernels() {}

    static <T> KernelParser<T> parser(Class<T> type, List<String> names) {
        return Hypernetwork.catalogue().parser(type).withColumnNames(names);
    }

    /**
     * Refuses, with no rows, a kernel that will be refused whatever they are. If the vectors' length isn't known, it is tried at
     * length 1, where a kernel of any length is one too.
     */
    static void requireProvable(String expression, List<String> names) {
        SyntaxParser.parse(expression);
        int length = Math.max(1, names.size());
        List<double[]> probes = Stream.of(1, 2)
                .map(size -> IntStream.range(0, length)
                        .mapToDouble(k -> size * Math.sqrt(k + 1.0))
                        .toArray())
                .toList();
        boolean tooEarly = names.isEmpty() && PER_COLUMN.matcher(expression).find();
        Similarity<double[]> similarity;
        try {
            similarity = parser(double[].class, names).withRows(probes).parse(expression);
        } catch (InvalidInputException e) {
            if (tooEarly) {
                return;
            }
            throw new InvalidInputException("The stage's kernel can't be read. " + e.getMessage(), e);
        }
        if (!tooEarly) {
            proved(similarity, probes);
        }
    }

    @SuppressWarnings("unchecked") // The sample shows that the inputs are dense.
    static <T> Kernel<T> proved(Similarity<T> similarity, List<T> sample) {
        if (similarity instanceof Kernel<T> kernel && kernel.derivation().isProof()) {
            return kernel;
        }
        Verifier<T> verifier = sample.get(0) instanceof double[] row && row.length <= MOST_SEARCHED
                ? (Verifier<T>) Verifier.overVectors(row.length)
                : Verifier.overSample(sample);
        Verdict<T> verdict = verifier.check(similarity);
        // A kernel that is proved by the matrix of these rows has no text, and takes no other rows.
        return verdict.kernel()
                .filter(kernel ->
                        kernel.expression().isPresent() && kernel.derivation().isProof())
                .orElseThrow(() -> new InvalidInputException(
                        "The stage's kernel isn't proved to be positive semi-definite.\n\n" + verdict));
    }
}
