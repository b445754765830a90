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
import net.jqwik.api.Shrinkable;

/** The laws that a witness refutes. */
record DefinitenessChecks<T>(LawRun<T> trial) {

    void symmetry() {
        trial.forAll("symmetry", 3, sample -> trial.subject.asymmetry(sample).map(CounterexampleText::of));
    }

    /** On two points, the inequality is the same as being positive semi-definite. */
    void cauchySchwarz() {
        trial.forAll(
                "Cauchy-Schwarz",
                2,
                sample -> trial.subject
                        .examine(sample)
                        .map(found -> CounterexampleText.of(Shrinker.shrink(trial.subject, found))));
    }

    void search(boolean conditional, BiConsumer<String, String> report) {
        String name = conditional ? "conditional positive definiteness" : "positive semi-definiteness";
        List<Shrinkable<T>> drawn = trial.draws.draw(Math.max(16, 2 * trial.laws.tries()));
        List<T> inputs = SeededInputs.values(drawn);
        Inputs.check(Nodes.of(trial.similarity), inputs);
        InputSet<T> set = new GeneratedSet<>(
                inputs, trial.draws.shrunk(drawn.subList(0, drawn.size() / 5)), trial.laws::neighbors);
        Search<T> search = new Search<>(
                new DefinitenessClaim<>(trial.subject.evaluator(), trial.subject.accuracy(), conditional),
                trial.laws.seed());
        set.explore(search);
        search.finding().ifPresent(found -> {
            throw trial.draws.failure(name, CounterexampleText.of(Shrinker.shrink(search.subject(), found, set)));
        });
        if (!search.wasTelling()) {
            report.accept(
                    "weak evidence for " + name,
                    String.join(" ", search.account()) + " Override neighbors(), or generate closer inputs.");
        }
    }
}
