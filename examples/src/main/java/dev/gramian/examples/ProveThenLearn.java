package dev.gramian.examples;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.verification.Verifier;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Refutes a false kernel, proves a true one, and learns to read digits with it. */
public final class ProveThenLearn {
    private ProveThenLearn() {}

    /**
     * Runs the example.
     *
     * @param arguments none
     */
    public static void main(String[] arguments) {
        run(Path.of("examples/data"), System.out);
    }

    static void run(Path data, PrintStream out) {
        Similarity<double[]> doubtful = Kernels.gaussian(1.0).minus(Kernels.gaussian(2.0));
        out.println(Verifier.overVectors(2).check(doubtful) + "\n");

        Kernel<double[]> kernel = Kernels.gaussianWithGamma(0.001);
        out.println(Verifier.overVectors(64).check(kernel) + "\n");

        Table train = Table.read(data.resolve("digits-train.csv"));
        Table test = Table.read(data.resolve("digits-test.csv"));
        List<String> pixels = train.columnNames().subList(0, 64);
        SvmModel<double[], String> model =
                Svm.of(kernel).fit(train.vectors(pixels), train.column("digit").texts());
        out.println(model);
        out.println(ClassificationScore.of(test.column("digit").texts(), model.predictAll(test.vectors(pixels))));
    }
}
