package dev.gramian.verification.laws;

import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.verification.internal.search.GeneratedSet;
import dev.gramian.verification.internal.search.InputSet;
import dev.gramian.verification.internal.search.Search;
import dev.gramian.verification.internal.search.Shrinker;
import dev.gramian.verification.internal.witness.CounterexampleText;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.List;
import java.util.function.BiConsumer;

/** Checks symmetry, the Cauchy–Schwarz inequality and definiteness. A failure prints a counterexample. */
record DefinitenessChecks<T>(LawRun<T> run) {

    void symmetry() {
        run.forAll("symmetry", 3, sample -> run.claim.asymmetry(sample).map(CounterexampleText::of));
    }

    /** On two points, the inequality is the same as being positive semi-definite. */
    void cauchySchwarz() {
        run.forAll(
                "Cauchy-Schwarz",
                2,
                sample -> run.claim
                        .examine(sample)
                        .map(found -> CounterexampleText.of(Shrinker.shrink(run.claim, found))));
    }

    void search(boolean conditional, BiConsumer<String, String> report) {
        String name = conditional ? "conditional positive definiteness" : "positive semi-definiteness";
        List<SeededInputs.Drawn<T>> drawn = run.generated.draw(Math.max(16, 2 * run.setting.tries()));
        List<T> inputs = SeededInputs.values(drawn);
        Inputs.check(Nodes.of(run.similarity), inputs);
        InputSet<T> set = new GeneratedSet<>(
                inputs, run.generated.shrunk(drawn.subList(0, drawn.size() / 5)), run.setting.neighbors());
        Search<T> search = new Search<>(
                new DefinitenessClaim<>(run.claim.evaluator(), run.claim.accuracy(), conditional), run.setting.seed());
        set.explore(search);
        search.counterexample().ifPresent(found -> {
            throw run.generated.failure(name, CounterexampleText.of(Shrinker.shrink(search.claim(), found, set)));
        });
        if (!search.hasEvaluated()) {
            throw LawRun.noValues();
        }
        if (!search.wasInformative()) {
            report.accept(
                    "weak evidence for " + name,
                    String.join(" ", search.account()) + " Override neighbors(), or generate closer inputs.");
        }
    }
}
