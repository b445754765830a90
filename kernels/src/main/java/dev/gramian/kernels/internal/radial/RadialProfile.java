package dev.gramian.kernels.internal.radial;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import java.util.function.DoubleFunction;

/**
 * A function of {@code t = r/σ}, evaluated from the squared distance. A subclass gives the function and its
 * derivative, and the length scale's gradient follows from those.
 */
public abstract class RadialProfile extends Profile implements ScalarFunction {
    /** How an entry describes the length scale. */
    public static final String SIGMA = "the length scale, > 0; with data, the median distance by default";

    protected final double sigma;

    protected RadialProfile(String name, double sigma, String reason) {
        this(Signature.of(name), sigma, reason);
    }

    /** Takes the arguments that come before the length scale. */
    protected RadialProfile(Signature others, double sigma, String reason) {
        super(others.with("sigma", sigma, Parameters.LENGTH), reason);
        this.sigma = sigma;
    }

    /** Returns the length scale that an expression gives or, failing that, the median distance in its data. */
    public static <T> double sigma(Arguments<T> arguments, InnerProductSpace<T> space) {
        return arguments.has("sigma") || arguments.rows().isEmpty()
                ? arguments.number("sigma")
                : space.medianDistance(arguments.rows());
    }

    /** Returns the catalogue entry of a profile whose only argument is its length scale. */
    static CatalogueEntry entry(String name, DoubleFunction<Profile> ofSigma) {
        CatalogueEntry.SpaceFactory factory = new CatalogueEntry.SpaceFactory() {
            @Override
            public <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
                return Nodes.over(ofSigma.apply(sigma(arguments, space)), space);
            }
        };
        return CatalogueEntry.overSpaces(name, factory).withParameter("sigma", SIGMA);
    }

    protected abstract double shape(double t);

    /** Returns the derivative of {@link #shape}. */
    protected abstract double shapeSlope(double t);

    @Override
    public final <T> Evaluator<T> evaluator(Space<T> space) {
        return space.ofSquaredDistance(this);
    }

    @Override
    public final double value(double squaredDistance) {
        return shape(Math.sqrt(squaredDistance) / sigma);
    }

    /** Where the distance is 0 it is at its least, so nothing that it depends on moves it, and 0 will do. */
    @Override
    public final double slope(double squaredDistance) {
        double r = Math.sqrt(squaredDistance);
        return r == 0 ? 0 : shapeSlope(r / sigma) / (2 * r * sigma);
    }

    @Override
    public double partial(int parameter, double squaredDistance) {
        double t = Math.sqrt(squaredDistance) / sigma;
        return t == 0 ? 0 : -shapeSlope(t) * t / sigma;
    }
}
