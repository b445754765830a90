package dev.gramian.kernels.internal.random;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.hipparchus.random.RandomDataGenerator;

/**
 * Fastfood (Le, Sarlós and Smola, 2013): blocks of frequencies {@code S·H·G·Π·H·B}, for the Hadamard matrix {@code H},
 * a permutation {@code Π}, and diagonal signs {@code B}, normals {@code G} and lengths {@code S}. Each frequency has
 * the kernel's spectral distribution, though those of a block aren't independent.
 *
 * <p>Inputs are padded to a power of two. Blocks are done in groups, with every array in {@link Hadamard}'s layout, and
 * that is also the order of the frequencies.
 */
public final class Fastfood extends RandomFourierMap {
    private static final int RUN = Hadamard.RUN;

    /** Lines are at most 256 long, so that a place in a group is its line and then one byte. */
    private static final int LINE_BITS = 8;

    private static final int MOST_BLOCKS = (1 << LINE_BITS) / RUN;
    private static final int MOST_DIMENSION = 1 << 22;

    /** The arrays of some blocks, by line. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Group(double[][] signs, int[][] sources, double[][] normals, double[][] lengths) {
        int width() {
            return signs[0].length;
        }
    }

    private final int padded;
    private final List<Group> groups;

    private Fastfood(int dimension, int features, double mass, List<Group> groups) {
        super(dimension, features, mass);
        this.groups = groups;
        padded = pad(dimension);
    }

    private static int pad(int dimension) {
        return Math.max(RUN, Integer.highestOneBit(2 * dimension - 1));
    }

    public static Fastfood draw(Node<double[]> kernel, int dimension, int features, long seed) {
        Require.between("Fastfood's dimension", dimension, 1, MOST_DIMENSION);
        Spectrum law = law(kernel, dimension, features);
        ToDoubleFunction<RandomDataGenerator> spread = law.spread()
                .orElseThrow(
                        () -> new InvalidInputException(
                                Values.brief(kernel.toString())
                                        + " isn't a known mixture of round Gaussians, so Fastfood can't draw its frequencies. Use Fourier features."));
        int d = pad(dimension);
        RandomDataGenerator random = new RandomDataGenerator(seed);
        List<Group> groups = new ArrayList<>();
        for (int left = Parallel.blocks(frequencies(features), d); left > 0; left -= MOST_BLOCKS) {
            int width = RUN * Math.min(MOST_BLOCKS, left);
            Group group = new Group(
                    new double[d / RUN][width],
                    new int[d / RUN][width],
                    new double[d / RUN][width],
                    new double[d / RUN][width]);
            for (int offset = 0; offset < width; offset += RUN) {
                drawBlock(group, offset, d, spread, random);
            }
            groups.add(group);
        }
        return new Fastfood(dimension, features, law.mass(), groups);
    }

    private static void drawBlock(
            Group group, int offset, int d, ToDoubleFunction<RandomDataGenerator> spread, RandomDataGenerator random) {
        int[] permutation = random.nextPermutation(d, d);
        double[] normals = DoubleStream.generate(random::nextGaussian).limit(d).toArray();
        // Each row of H·G·Π·H·B has this length.
        double rowLength = Math.sqrt(d * Loops.dot(normals, normals, d));
        for (int k = 0; k < d; k++) {
            int at = offset + k % RUN;
            group.signs[k / RUN][at] = random.nextBoolean() ? 1 : -1;
            group.sources[k / RUN][at] = ((permutation[k] / RUN) << LINE_BITS) + offset + permutation[k] % RUN;
            group.normals[k / RUN][at] = normals[k];
            group.lengths[k / RUN][at] =
                    inTurns(spread.applyAsDouble(random) * Math.sqrt(random.nextGamma(d / 2.0, 2))) / rowLength;
        }
    }

    @Override
    public void fill(List<? extends double[]> inputs, double[][] out, Workspace workspace) {
        int lines = padded / RUN;
        double[][] first = workspace.borrow(lines, groups.get(0).width()).rows();
        double[][] second = workspace.borrow(lines, groups.get(0).width()).rows();
        double[] input = new double[padded];
        for (int i = 0; i < inputs.size(); i++) {
            check(inputs.get(i));
            System.arraycopy(inputs.get(i), 0, input, 0, inputLength);
            int done = 0;
            for (Group group : groups) {
                int width = group.width();
                transform(group, input, first, second);
                for (int r = 0; r < lines && done < frequencies(dimension()); r++, done += width) {
                    Loops.multiply(second[r], group.lengths[r], width);
                    emit(second[r], done, Math.min(width, frequencies(dimension()) - done), first[0], out[i]);
                }
            }
            requireFinite(inputs.get(i), out[i], dimension());
        }
        workspace.release(2);
    }

    private static void transform(Group group, double[] input, double[][] first, double[][] second) {
        int lines = group.signs.length;
        for (int r = 0; r < lines; r++) {
            flip(input, r * RUN, group.signs[r], first[r]);
        }
        Hadamard.acrossLines(first, 0, lines, group.width());
        for (int r = 0; r < lines; r++) {
            shuffle(first, group.sources[r], group.normals[r], second[r]);
        }
        Hadamard.acrossLines(second, 0, lines, group.width());
    }

    /** Applies each block's signs to one run of the input, and starts the transform. */
    private static void flip(double[] x, int from, double[] s, double[] out) {
        double a = x[from];
        double b = x[from + 1];
        double c = x[from + 2];
        double d = x[from + 3];
        double e = x[from + 4];
        double f = x[from + 5];
        double g = x[from + 6];
        double h = x[from + 7];
        for (int j = 0; j < s.length - 7; j += RUN) {
            Hadamard.run(
                    out,
                    j,
                    a * s[j],
                    b * s[j + 1],
                    c * s[j + 2],
                    d * s[j + 3],
                    e * s[j + 4],
                    f * s[j + 5],
                    g * s[j + 6],
                    h * s[j + 7]);
        }
    }

    /** Applies the permutation and the normals to one line, and starts the transform. */
    private static void shuffle(double[][] x, int[] p, double[] g, double[] out) {
        for (int j = 0; j < p.length - 7; j += RUN) {
            Hadamard.run(
                    out,
                    j,
                    g[j] * at(x, p[j]),
                    g[j + 1] * at(x, p[j + 1]),
                    g[j + 2] * at(x, p[j + 2]),
                    g[j + 3] * at(x, p[j + 3]),
                    g[j + 4] * at(x, p[j + 4]),
                    g[j + 5] * at(x, p[j + 5]),
                    g[j + 6] * at(x, p[j + 6]),
                    g[j + 7] * at(x, p[j + 7]));
        }
    }

    private static double at(double[][] lines, int place) {
        return lines[place >> LINE_BITS][place & (1 << LINE_BITS) - 1];
    }

    static {
        Kinds.register("fastfoodFeatures", Fastfood.class, Fastfood::store, Fastfood::restore);
    }

    Archive store() {
        return new Archive()
                .put("dimension", inputLength)
                .put("features", dimension())
                .put("mass", mass)
                .put(
                        "groups",
                        groups.stream()
                                .map(group -> new Archive()
                                        .put("signs", group.signs)
                                        .put("sources", group.sources)
                                        .put("normals", group.normals)
                                        .put("turns", group.lengths))
                                .toList());
    }

    static Fastfood restore(Archive archive) {
        List<Group> groups = archive.list("groups", Archive.class).stream()
                .map(group -> new Group(
                        group.matrix("signs"),
                        group.intMatrix("sources"),
                        group.matrix("normals"),
                        group.matrix("turns")))
                .toList();
        int padded = pad(archive.integer("dimension"));
        Archive.require(
                groups.stream().allMatch(group -> group.signs.length == padded / RUN)
                        && groups.stream()
                                        .mapToLong(group -> (long) group.width() * padded / RUN)
                                        .sum()
                                >= frequencies(archive.integer("features")),
                "blocks");
        return new Fastfood(archive.integer("dimension"), archive.integer("features"), archive.number("mass"), groups);
    }
}
