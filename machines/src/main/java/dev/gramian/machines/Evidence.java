package dev.gramian.machines;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** How near a fit came to its optimum. Each machine says what its residual and objective are. It is immutable. */
public final class Evidence {
    /** A way to solve the linear system of ridge or of a Gaussian process. Each fit takes the quickest that has room. */
    public enum Solver {
        /** A Cholesky factor in doubles. */
        CHOLESKY("Cholesky"),
        /** A Cholesky factor in floats, whose solution is then refined in doubles. */
        MIXED_PRECISION("Cholesky in mixed precision"),
        /** Preconditioned conjugate gradients, which need not store the Gram matrix. */
        CONJUGATE_GRADIENTS("conjugate gradients");

        private final String words;

        Solver(String words) {
            this.words = words;
        }
    }

    private final boolean converged;
    private final long iterations;
    private final double residual;
    private final OptionalDouble objective;
    private final OptionalDouble dualityGap;
    private final double jitter;
    private final Optional<Solver> solver;

    private Evidence(
            boolean converged,
            long iterations,
            double residual,
            OptionalDouble objective,
            OptionalDouble dualityGap,
            double jitter,
            Optional<Solver> solver) {
        this.converged = converged;
        this.iterations = iterations;
        this.residual = residual;
        this.objective = objective;
        this.dualityGap = dualityGap;
        this.jitter = jitter;
        this.solver = solver;
    }

    /**
     * {@return the evidence that every fit has}
     *
     * @param converged whether the fit met its tolerance
     * @param iterations the steps that it took, or 0 for a direct method
     * @param residual how far the conditions for an optimum are from holding
     */
    public static Evidence of(boolean converged, long iterations, double residual) {
        return new Evidence(
                converged, iterations, residual, OptionalDouble.empty(), OptionalDouble.empty(), 0, Optional.empty());
    }

    /**
     * {@return this evidence with the value that was optimised}
     *
     * @param objective the value
     */
    public Evidence withObjective(double objective) {
        return new Evidence(converged, iterations, residual, OptionalDouble.of(objective), dualityGap, jitter, solver);
    }

    /**
     * {@return this evidence with a duality gap}
     *
     * @param dualityGap the primal objective less the dual
     */
    public Evidence withDualityGap(double dualityGap) {
        return new Evidence(converged, iterations, residual, objective, OptionalDouble.of(dualityGap), jitter, solver);
    }

    /**
     * {@return this evidence with a jitter}
     *
     * @param jitter what was added to a diagonal so that it could be factored
     */
    public Evidence withJitter(double jitter) {
        return new Evidence(converged, iterations, residual, objective, dualityGap, jitter, solver);
    }

    /**
     * {@return this evidence with a solver}
     *
     * @param solver how the linear system was solved
     */
    public Evidence withSolver(Solver solver) {
        return new Evidence(converged, iterations, residual, objective, dualityGap, jitter, Optional.of(solver));
    }

    /** {@return how the linear system was solved, if the fit had one} A model that an earlier release saved doesn't say. */
    public Optional<Solver> solver() {
        return solver;
    }

    /** {@return whether the fit met its tolerance} If not, the model is the best that was found, and may be poor. */
    public boolean converged() {
        return converged;
    }

    /** {@return the steps that the solver took, or 0 for a direct method} */
    public long iterations() {
        return iterations;
    }

    /** {@return how far the conditions for an optimum are from holding} */
    public double residual() {
        return residual;
    }

    /** {@return the value that was optimised, if the machine reports one} */
    public OptionalDouble objective() {
        return objective;
    }

    /** {@return the primal objective less the dual, which bounds the distance of either from the optimum} */
    public OptionalDouble dualityGap() {
        return dualityGap;
    }

    /** {@return what was added to a diagonal so that it could be factored, which is 0 if nothing was} */
    public double jitter() {
        return jitter;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(converged ? "converged" : "NOT converged");
        if (iterations > 0) {
            text.append(" in ").append(Numbers.count(iterations, "iteration"));
        }
        text.append(", residual ").append(Numbers.rounded(residual, 2));
        dualityGap.ifPresent(gap -> text.append(", duality gap ").append(Numbers.rounded(gap, 2)));
        return text
                + (jitter > 0 ? ", jitter " + Numbers.rounded(jitter, 2) : "")
                + solver.map(used -> ", by " + used.words).orElse("");
    }

    static {
        Kinds.register("evidence", Evidence.class, Evidence::store, Evidence::restore);
    }

    private Archive store() {
        Archive archive = new Archive()
                .put("converged", converged)
                .put("iterations", iterations)
                .put("residual", residual)
                .put("jitter", jitter);
        objective.ifPresent(value -> archive.put("objective", value));
        dualityGap.ifPresent(value -> archive.put("dualityGap", value));
        solver.ifPresent(used -> archive.put("solver", used.name()));
        return archive;
    }

    private static Evidence restore(Archive archive) {
        Function<String, OptionalDouble> optional =
                name -> archive.has(name) ? OptionalDouble.of(archive.number(name)) : OptionalDouble.empty();
        return new Evidence(
                archive.flag("converged"),
                archive.get("iterations", Number.class).longValue(),
                archive.number("residual"),
                optional.apply("objective"),
                optional.apply("dualityGap"),
                archive.number("jitter"),
                // A later release may name a solver that this one lacks.
                Stream.of(Solver.values())
                        .filter(known -> archive.has("solver") && known.name().equals(archive.text("solver")))
                        .findFirst());
    }
}
