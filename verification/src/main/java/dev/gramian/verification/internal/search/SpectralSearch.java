package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Looks for a frequency at which a stationary similarity's Fourier transform is negative, which by Bochner's theorem
 * refutes it. It works on grids too large for an eigensolver.
 *
 * <p>The weights are a product, over the axes, of a sine window times a wave. If the similarity is stationary and even
 * in each coordinate, {@code u'Gu} is then a separable transform of one value for each grid point, so every frequency
 * is tried at once. A hit is certified by direct summation, so it does no harm if the similarity is neither.
 */
final class SpectralSearch {
    /** The sides of the grids to try, by rank. */
    private static final int[][] SIDES = {{8, 32, 128, 400}, {6, 12, 24, 40}, {4, 6, 8, 12}, {3, 4, 5, 6, 7}, {3, 4}};

    private final Lattice lattice;

    /** For each frequency, its weights along one axis, of unit length. */
    private final double[][] waves;

    /** For each frequency and gap, the sum of the products of weights that are that far apart. */
    private final double[][] correlations;

    private SpectralSearch(Lattice lattice) {
        this.lattice = lattice;
        int side = lattice.side();
        waves = new double[2 * side + 1][side];
        correlations = new double[waves.length][side];
        for (int f = 0; f < waves.length; f++) {
            double[] wave = waves[f];
            for (int j = 0; j < side; j++) {
                wave[j] = Math.sin(Math.PI * (j + 1) / (side + 1)) * Math.cos(Math.PI * f * j / (2 * side));
            }
            Loops.affine(wave, 1 / Math.sqrt(Loops.dot(wave, wave, side)), 0, side);
            for (int gap = 0; gap < side; gap++) {
                correlations[f][gap] =
                        (gap == 0 ? 1 : 2) * Loops.dot(wave, Arrays.copyOfRange(wave, gap, side), side - gap);
            }
        }
    }

    static void explore(Search<double[]> search, int rank, int dimension, double length) {
        for (int side : SIDES[rank - 1]) {
            if (!search.isOver() && looksStationary(search, dimension, length)) {
                new SpectralSearch(new Lattice(rank, side, dimension)).tryBestSpacing(search, length);
            }
        }
    }

    private static boolean looksStationary(Search<double[]> search, int dimension, double length) {
        double[] origin = new double[dimension];
        double[] gap = search.random()
                .doubles(dimension)
                .map(u -> u * length / Math.sqrt(dimension))
                .toArray();
        double[] shift = search.random().doubles(dimension).map(u -> u * length).toArray();
        double[] far = shift.clone();
        Loops.addScaled(far, 1, gap, dimension);
        double here = search.value(origin, gap);
        double tolerance = Math.max(1e-6, 100 * search.claim().accuracy());
        return Math.abs(search.value(shift, far) - here)
                <= tolerance * (Math.abs(here) + Math.abs(search.value(origin, origin)));
    }

    private void tryBestSpacing(Search<double[]> search, double length) {
        double lowest = -search.claim().accuracy();
        double bestSpacing = 0;
        int bestFrequencies = 0;
        // A short side can tune to a negative band only through its spacing, and the band may be 2% wide.
        DoubleStream spacings =
                lattice.rank() <= 2 ? Lattice.spacings(length, 0.125, 16) : Lattice.spacings(length, 0.5, 64);
        for (double spacing : spacings.toArray()) {
            Parallel.checkInterrupt();
            if (search.claim().effort() < 1 && search.isOver()) {
                return;
            }
            search.count("wave grid");
            List<double[]> points = lattice.points(spacing);
            double[] forms = points.stream()
                    .mapToDouble(point -> search.value(points.get(0), point))
                    .toArray();
            double unit = Arrays.stream(forms).map(Math::abs).max().orElseThrow();

            for (int axis = 0; axis < lattice.rank(); axis++) {
                forms = transformSlowestAxis(forms);
            }
            for (int frequencies = 0; frequencies < forms.length; frequencies++) {
                if (forms[frequencies] < lowest * unit
                        && (!search.claim().conditional() || isNearlyBalanced(frequencies))) {
                    lowest = forms[frequencies] / unit;
                    bestSpacing = spacing;
                    bestFrequencies = frequencies;
                }
            }
        }
        if (bestSpacing > 0) {
            search.tryWeights(lattice.points(bestSpacing), weights(bestFrequencies));
        }
    }

    /** Replaces the slowest axis of gaps by a fastest axis of frequencies, so that after all of them the order is back. */
    private double[] transformSlowestAxis(double[] values) {
        int rest = values.length / lattice.side();
        double[] out = new double[rest * waves.length];
        double[] line = new double[lattice.side()];
        for (int r = 0; r < rest; r++) {
            for (int gap = 0; gap < line.length; gap++) {
                line[gap] = values[gap * rest + r];
            }
            for (int f = 0; f < waves.length; f++) {
                out[r * waves.length + f] = Loops.dot(correlations[f], line, line.length);
            }
        }
        return out;
    }

    private boolean isNearlyBalanced(int frequencies) {
        double sum = 1;
        for (int axis = 0; axis < lattice.rank(); axis++) {
            sum *= Arrays.stream(wave(frequencies, axis)).sum();
        }
        return Math.abs(sum) < 1e-2;
    }

    private double[] wave(int frequencies, int axis) {
        return waves[frequencies / (int) Math.pow(waves.length, axis) % waves.length];
    }

    private double[] weights(int frequencies) {
        double[] weights = new double[lattice.size()];
        Arrays.setAll(
                weights,
                index -> IntStream.range(0, lattice.rank())
                        .mapToDouble(axis -> wave(frequencies, axis)[lattice.step(index, axis)])
                        .reduce(1, (a, b) -> a * b));
        return weights;
    }
}
