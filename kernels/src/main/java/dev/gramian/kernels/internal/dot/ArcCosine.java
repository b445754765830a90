package dev.gramian.kernels.internal.dot;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.PairGeometry;
import dev.gramian.core.internal.evaluation.PairGeometryFunction;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/**
 * The arc-cosine kernel (Cho and Saul, 2009), {@code (‖x‖‖z‖)ⁿ·Aₙ(θ)/π} for {@code n} = 0, 1 or 2. It is 0 at the zero
 * vector.
 *
 * <p>It is the mean product of the features {@code √2·1[g·x > 0]·(g·x)ⁿ} over a normal {@code g}: one infinitely wide
 * layer of a network. Over a kernel's own space it stacks into a deep kernel.
 */
public final class ArcCosine extends Profile implements PairGeometryFunction {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces("arc_cosine", ArcCosine::create)
            .withDescription(
                    "(|x| |z|)^order A(angle) / pi: an infinitely wide layer of steps, ramps or squared ramps",
                    "a kernel on all inputs")
            .withParameter("order", "0, 1 or 2")
            .withParameter("layers", "how many to stack, each in the feature space of the last; 1 by default")
            .withExamples(
                    "arc_cosine(order=1)",
                    "arc_cosine(order=1, layers=3)",
                    "arc_cosine(order=0)",
                    "arc_cosine(order=2)");

    /** Within this share of a half turn from 0 or π, an angle from a cosine has lost too many digits. */
    private static final double NEARLY_PARALLEL = 0.005;

    private static final int MOST_LAYERS = 50;

    private final int order;

    public ArcCosine(int order) {
        super(
                Signature.of("arc_cosine").fixed("order", Require.between("arc_cosine's order", order, 0, 2)),
                "a mean of products of random features (Cho and Saul)");
        this.order = order;
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return new ArcCosine(arguments.integer("order"))
                .stack(arguments.has("layers") ? arguments.integer("layers") : 1, space);
    }

    public <T> Kernel<T> stack(int layers, InnerProductSpace<T> space) {
        Kernel<T> kernel = (Kernel<T>) Nodes.over(this, space);
        for (int layer = 1; layer < Require.between("arc_cosine's layers", layers, 1, MOST_LAYERS); layer++) {
            kernel = (Kernel<T>) Nodes.over(this, InnerProductSpace.of(kernel));
        }
        return kernel;
    }

    /** Orders 1 and 2 are smooth in the cosine. Order 0 isn't, and takes small angles from coordinates where it can. */
    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        Evaluator<T> byCosine =
                new PairGeometry<>(this, order == 0 ? space.accurateInnerProduct() : space.innerProduct());
        return order > 0 || space.kernel().isPresent() ? byCosine : new SmallAngles<>(byCosine, space);
    }

    @Override
    public double value(double xx, double xz, double zz) {
        double lengths = Math.sqrt(xx) * Math.sqrt(zz);
        return lengths == 0 ? 0 : Math.pow(lengths, order) * angular(order, cosine(xx, xz, zz)) / Math.PI;
    }

    private static double cosine(double xx, double xz, double zz) {
        return Math.max(-1, Math.min(1, PairGeometryFunction.COSINE.value(xx, xz, zz)));
    }

    private static double angular(int order, double cosine) {
        double rest = Math.acos(-cosine);
        double sine = Math.sqrt((1 - cosine) * (1 + cosine));
        return order == 0
                ? rest
                : order == 1 ? sine + rest * cosine : 3 * sine * cosine + rest * (1 + 2 * cosine * cosine);
    }

    @Override
    public void slopes(double xx, double xz, double zz, double[] out) {
        double lengths = Math.sqrt(xx) * Math.sqrt(zz);
        double cosine = cosine(xx, xz, zz);
        double sine = Math.sqrt((1 - cosine) * (1 + cosine));
        double byCosine = order > 0 ? order * order * angular(order - 1, cosine) : sine == 0 ? 0 : 1 / sine;
        out[1] = lengths == 0 ? 0 : Math.pow(lengths, order - 1) * byCosine / Math.PI;
        double byLogLength = order * value(xx, xz, zz) - xz * out[1];
        out[0] = lengths == 0 ? 0 : byLogLength / (2 * xx);
        out[2] = lengths == 0 ? 0 : byLogLength / (2 * zz);
    }

    @Override
    public boolean isDelicate(double xx, double xz, double zz) {
        return order == 0 && Math.abs(cosine(xx, xz, zz)) > 1 - 1e-4;
    }

    /** Order 0, with nearly parallel pairs redone as {@code θ = 2·atan2(‖x̂ − ẑ‖, ‖x̂ + ẑ‖)}. */
    private record SmallAngles<T>(Evaluator<T> rough, Space<T> space) implements Evaluator<T> {
        @Override
        public double apply(T x, T z) {
            return refine(rough.apply(x, z), x, z);
        }

        private double refine(double value, T x, T z) {
            if (!(value < NEARLY_PARALLEL || value > 1 - NEARLY_PARALLEL)) {
                return value;
            }
            double xLength = Math.sqrt(space.innerProduct().apply(x, x));
            double zLength = Math.sqrt(space.innerProduct().apply(z, z));
            if (xLength == 0 || zLength == 0) {
                return 0;
            }
            return 1 - 2 / Math.PI * Math.atan2(chord(x, xLength, z, zLength), chord(x, xLength, z, -zLength));
        }

        private double chord(T x, double xLength, T z, double zLength) {
            CoordinateTerm term = (a, b) -> (a / xLength - b / zLength) * (a / xLength - b / zLength);
            return Math.sqrt(space.coordinateSum(term, "arc_cosine").apply(x, z));
        }

        @Override
        public Batch prepare(List<? extends T> inputs) {
            return new Prepared<>(this, inputs, rough.prepare(inputs));
        }
    }

    private record Prepared<T>(SmallAngles<T> owner, List<? extends T> inputs, Batch rough) implements Batch {
        @Override
        @SuppressWarnings("unchecked") // Both batches come from the same evaluator.
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared<T> other = (Prepared<T>) columns;
            rough.fill(other.rough, out, workspace);
            for (int i = 0; i < out.height(); i++) {
                for (int j = 0; j < out.width(); j++) {
                    out.row(i)[j] = owner.refine(out.row(i)[j], inputs.get(i), other.inputs.get(j));
                }
            }
        }
    }
}
