package dev.gramian.examples;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.validation.CrossValidation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Finds promoters in DNA with three string kernels, each scored by leaving one sequence out. */
public final class Promoters {
    private Promoters() {}

    public static void main(String[] arguments) {
        Table genes = Table.read(Path.of("examples/data/promoters.csv"));
        List<String> sequences = genes.column("sequence").texts();
        List<String> labels = genes.column("promoter").texts();

        for (Kernel<String> kernel :
                List.of(Kernels.spectrum(4), Kernels.mismatch(5, 1, "acgt"), Kernels.subsequence(4, 0.5))) {
            // Each fold would compute the same values again, so compute them once, and learn on row numbers.
            Kernel<Integer> byNumber = Kernel.assume(
                    "a kernel's matrix",
                    Similarity.precomputed(kernel.normalize().gram(sequences).toArray()));
            List<Integer> numbers = IntStream.range(0, sequences.size()).boxed().toList();
            System.out.println(kernel + ": "
                    + CrossValidation.leaveOneOut()
                            .evaluate(Svm.of(byNumber), numbers, labels)
                            .score());
        }
    }
}
