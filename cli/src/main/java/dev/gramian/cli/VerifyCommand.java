package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;
import dev.gramian.verification.Witness;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian verify}. */
@Command(
        name = "verify",
        description = "Proves a kernel, or searches for a counterexample.",
        footer = {"", "Example:", "  gramian verify 'gaussian(sigma=1) - gaussian(sigma=2)' --dim 2"})
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "KERNEL", description = "An expression, such as '2*gaussian(sigma=1) + linear'.")
    private String expression = "";

    @Option(names = "--dim", paramLabel = "D", description = "Check vectors of this length. Default: every length.")
    private @Nullable Integer dimension;

    @Option(names = "--data", paramLabel = "FILE", description = "Check the rows of a CSV file.")
    private @Nullable Path data;

    @Option(names = "--conditional", description = "Check conditional positive definiteness: the weights sum to 0.")
    private boolean conditional;

    @Option(
            names = "--accuracy",
            paramLabel = "TAU",
            description = "The relative accuracy assumed of each value. Default: 1e-10.")
    private @Nullable Double accuracy;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the search. Default: 0.")
    private long seed;

    @Option(names = "--json", description = "Report as JSON.")
    private boolean json;

    @Mixin
    private final InputOptions inputs = new InputOptions();

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (data == null) {
            return check(
                    dimension == null ? Verifier.overVectors() : Verifier.overVectors(dimension),
                    Kernels.parse(expression));
        }
        if (dimension != null) {
            throw new InvalidInputException("Give --dim or --data, not both: the data has its own dimension.");
        }
        Table table = terminal.read(data);
        List<String> columns = inputs.columns(table);
        PreparedKernel prepared = PreparedKernel.fit(
                expression, columns, table.vectors(columns), inputs.scale().orElse(InputOptions.Scale.NONE));
        return check(Verifier.overSample(prepared.rows()), prepared.similarity());
    }

    private <T> int check(Verifier<T> base, Similarity<T> similarity) {
        Verifier<T> verifier = (accuracy == null ? base : base.withAccuracy(accuracy)).withSeed(seed);
        Verdict<T> verdict = (conditional ? verifier.conditional() : verifier).check(similarity);
        if (json) {
            Json.print(
                    terminal.out(),
                    Json.object(
                            "kernel", similarity,
                            "verdict", word(verdict),
                            "claim", verdict.claim(),
                            "derivation", verdict.derivation(),
                            "witness", verdict.witness().map(VerifyCommand::describe),
                            "accuracy", verdict.accuracy(),
                            "notes", verdict.notes()));
        } else {
            terminal.out().println(verdict);
        }
        return verdict.isRefuted() ? Main.REFUTED : Main.DONE;
    }

    static String word(Verdict<?> verdict) {
        return verdict.status().name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Object> describe(Witness<?> witness) {
        return Json.object(
                "kind",
                witness.isAsymmetry() ? "asymmetric" : "negative",
                "points",
                witness.points(),
                "weights",
                witness.weights(),
                "value",
                witness.value());
    }
}
