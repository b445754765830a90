package dev.gramian.examples;

import dev.gramian.kernels.Kernels;
import dev.gramian.machines.components.KernelIca;
import dev.gramian.machines.components.KernelIcaModel;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Recovers a sine wave and a sawtooth from two mixtures of them, without knowing how they were mixed. */
public final class Unmixing {
    private Unmixing() {}

    public static void main(String[] arguments) {
        List<double[]> sources = IntStream.range(0, 1000)
                .mapToObj(t -> new double[] {Math.sin(t / 7.0), t % 61 / 30.0 - 1})
                .toList();
        List<double[]> heard = sources.stream()
                .map(s -> new double[] {s[0] + s[1], s[0] - 2 * s[1]})
                .toList();

        KernelIcaModel ica = KernelIca.of(Kernels.gaussian(1)).fit(heard);
        List<double[]> unmixed = List.of(ica.transformAll(heard));

        System.out.println(ica);
        List<String> names = List.of("sine", "sawtooth");
        for (int s = 0; s < 2; s++) {
            double[] source = column(sources, s);
            System.out.printf(
                    Locale.ROOT, "Correlation with the %s, mixed: %.3f%n", names.get(s), likeness(source, heard));
            System.out.printf(
                    Locale.ROOT, "Correlation with the %s, unmixed: %.3f%n", names.get(s), likeness(source, unmixed));
        }
    }

    /** Sources come back in any order and with either sign, so this takes the column that is most like one. */
    private static double likeness(double[] source, List<double[]> signals) {
        return IntStream.range(0, 2)
                .mapToDouble(k -> Math.abs(Kernels.cosine().apply(source, column(signals, k))))
                .max()
                .orElseThrow();
    }

    /** Returns a column less its mean, so that a cosine is a correlation. */
    private static double[] column(List<double[]> rows, int k) {
        double mean = rows.stream().mapToDouble(row -> row[k]).average().orElseThrow();
        return rows.stream().mapToDouble(row -> row[k] - mean).toArray();
    }
}
