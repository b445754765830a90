package dev.gramian.kernels.internal.random;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.evaluation.DenseRows;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.random.RandomDataGenerator;

/** Random Fourier features (Rahimi and Recht, 2007), with independent frequencies that are stored as a dense matrix. */
public final class FourierFeatures extends RandomFourierMap {
    private static final int STREAMS = 8;
    private static final int PANEL = 32 * STREAMS;

    /** The frequencies in turns, a panel at a time, and the same by coordinate for the plain loops. */
    private final List<DenseRows> panels;

    private FourierFeatures(double[][] frequencies, int features, double mass) {
        super(frequencies[0].length, features, mass);
        panels = IntStream.range(0, Parallel.blocks(frequencies.length, PANEL))
                .mapToObj(p -> new DenseRows(
                        Arrays.asList(frequencies).subList(p * PANEL, Math.min(frequencies.length, (p + 1) * PANEL))))
                .toList();
    }

    public static FourierFeatures draw(Node<double[]> kernel, int dimension, int features, long seed) {
        Spectrum law = law(kernel, dimension, features);
        Memory.require(
                2.0 * dimension * frequencies(features),
                Execution.defaults(),
                "A dense map from " + Numbers.count(dimension, "dimension") + " to "
                        + Numbers.count(features, "feature"),
                "Or use Fastfood.");
        RandomDataGenerator random = new RandomDataGenerator(seed);
        double[][] frequencies = new double[frequencies(features)][];
        Arrays.setAll(
                frequencies,
                j -> DoubleStream.of(law.sampler().draw(dimension, random))
                        .map(RandomFourierMap::inTurns)
                        .toArray());
        return new FourierFeatures(frequencies, features, law.mass());
    }

    @Override
    public void fill(List<? extends double[]> inputs, double[][] out, Workspace workspace) {
        inputs.forEach(this::check);
        double[][] rows = inputs.toArray(new double[0][]);
        Tile angles = workspace.borrow(rows.length + 1, PANEL);
        for (int p = 0; p < panels.size(); p++) {
            double[][] frequencies = panels.get(p).rows();
            project(rows, panels.get(p), angles, workspace);
            for (int i = 0; i < rows.length; i++) {
                emit(angles.row(i), p * PANEL, frequencies.length, angles.row(rows.length), out[i]);
            }
        }
        workspace.release(1);
        for (int i = 0; i < rows.length; i++) {
            requireFinite(rows[i], out[i], dimension());
        }
    }

    /** In few dimensions, copying to native memory costs more than its product saves. */
    private void project(double[][] rows, DenseRows panel, Tile angles, Workspace workspace) {
        int count = panel.rows().length;
        if (inputLength < 48) {
            for (int i = 0; i < rows.length; i++) {
                Arrays.fill(angles.row(i), 0, count, 0);
                Loops.addCombination(angles.row(i), rows[i], panel.byCoordinate(), inputLength, count);
            }
        } else if (rows.length < 4) {
            for (int j = 0; j < count; j += STREAMS) {
                for (int i = 0; i < rows.length; i++) {
                    innerProducts(rows[i], panel.rows(), j, angles.row(i));
                }
            }
        } else {
            workspace.multiply(rows, panel.rows(), 0, inputLength, angles);
        }
    }

    /**
     * Multiplies an input by eight frequencies. Memory limits the speed, and eight rows side by side are fetched twice
     * as fast as one after another. Past the end of the panel, its last frequency is repeated.
     */
    private static void innerProducts(double[] x, double[][] frequencies, int from, double[] out) {
        int last = frequencies.length - 1;
        double[] f0 = frequencies[from];
        double[] f1 = frequencies[Math.min(from + 1, last)];
        double[] f2 = frequencies[Math.min(from + 2, last)];
        double[] f3 = frequencies[Math.min(from + 3, last)];
        double[] f4 = frequencies[Math.min(from + 4, last)];
        double[] f5 = frequencies[Math.min(from + 5, last)];
        double[] f6 = frequencies[Math.min(from + 6, last)];
        double[] f7 = frequencies[Math.min(from + 7, last)];
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        double s4 = 0;
        double s5 = 0;
        double s6 = 0;
        double s7 = 0;
        for (int k = 0; k < x.length; k++) {
            s0 += x[k] * f0[k];
            s1 += x[k] * f1[k];
            s2 += x[k] * f2[k];
            s3 += x[k] * f3[k];
            s4 += x[k] * f4[k];
            s5 += x[k] * f5[k];
            s6 += x[k] * f6[k];
            s7 += x[k] * f7[k];
        }
        out[from] = s0;
        out[from + 1] = s1;
        out[from + 2] = s2;
        out[from + 3] = s3;
        out[from + 4] = s4;
        out[from + 5] = s5;
        out[from + 6] = s6;
        out[from + 7] = s7;
    }

    static {
        Kinds.register("fourierFeatures", FourierFeatures.class, FourierFeatures::store, FourierFeatures::restore);
    }

    Archive store() {
        return new Archive()
                .put("features", dimension())
                .put("mass", mass)
                .put(
                        "turns",
                        panels.stream()
                                .flatMap(panel -> Stream.of(panel.rows()))
                                .toArray(double[][]::new));
    }

    static FourierFeatures restore(Archive archive) {
        Archive.require(archive.matrix("turns").length == frequencies(archive.integer("features")), "frequencies");
        return new FourierFeatures(archive.matrix("turns"), archive.integer("features"), archive.number("mass"));
    }
}
