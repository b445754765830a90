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
    private static final int PANEL = 256;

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
            for (int j = 0; j < count; j++) {
                for (int i = 0; i < rows.length; i++) {
                    angles.row(i)[j] = Loops.dot(rows[i], panel.rows()[j], inputLength);
                }
            }
        } else {
            workspace.multiply(rows, panel.rows(), 0, inputLength, angles);
        }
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
