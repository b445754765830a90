package dev.gramian.cli.kernel;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Table;
import dev.gramian.io.TextType;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;
import dev.gramian.verification.Witness;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
public final class VerifyCommand extends Subcommand {

    @Parameters(paramLabel = "KERNEL", description = "An expression, such as '2*gaussian(sigma=1) + linear'.")
    private String expression = "";

    @Option(names = "--dim", paramLabel = "D", description = "Check vectors of this length. Default: every length.")
    private @Nullable Integer dimension;

    @Option(names = "--non-negative", description = "With --dim, check only vectors with no negative coordinate.")
    private boolean nonNegative;

    @Option(names = "--alphabet", paramLabel = "LETTERS", description = "Check the strings of these letters.")
    private @Nullable String alphabet;

    @Option(names = "--data", paramLabel = "FILE", description = "Check the rows of a table.")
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

    @Mixin
    private final InputOptions inputs = new InputOptions();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Override
    public Integer call() {
        if (Stream.of(data, dimension, alphabet).filter(Objects::nonNull).count() > 1) {
            throw new InvalidInputException("Give only one of --dim, --data and --alphabet.");
        }
        plot.check(Stream.ofNullable(data).toList());
        if (nonNegative && dimension == null) {
            throw new InvalidInputException("--non-negative needs --dim.");
        }
        if (data != null) {
            Table table = terminal().read(data, inputs.format);
            return check(KernelOnData.read(Input.of(expression, table, inputs), expression, table, inputs, terminal()));
        }
        Class<?> type =
                Input.textTypeOf(expression).<Class<?>>map(TextType::type).orElse(double[].class);
        if ((dimension != null && type != double[].class) || (alphabet != null && type != String.class)) {
            throw new InvalidInputException("--dim is for kernels on vectors, and --alphabet for kernels on strings.");
        }
        if (type == String.class) {
            Similarity<String> similarity = Defaults.CATALOGUE.parse(expression, String.class);
            return check(Verifier.overStrings(alphabet == null ? lettersFor(similarity) : alphabet), similarity);
        }
        if (dimension == null) {
            return checkAll(type);
        }
        return check(
                nonNegative ? Verifier.overNonNegativeVectors(dimension) : Verifier.overVectors(dimension),
                Defaults.CATALOGUE.parse(expression, double[].class));
    }

    private <T> int checkAll(Class<T> type) {
        return check(Verifier.overAll(type), Defaults.CATALOGUE.parse(expression, type));
    }

    /** Returns the letters of the kernel's own alphabet, which are somewhere in its text, or else a, b and c. */
    private String lettersFor(Similarity<String> similarity) {
        String own = expression
                .codePoints()
                .distinct()
                .sorted()
                .mapToObj(Character::toString)
                .filter(similarity.domain()::contains)
                .collect(Collectors.joining());
        return similarity.domain().rules().isEmpty() ? "abc" : own;
    }

    private <T> int check(KernelOnData<T> loaded) {
        return check(Verifier.overSample(loaded.rows()), loaded.similarity());
    }

    private <T> int check(Verifier<T> base, Similarity<T> similarity) {
        Verifier<T> verifier = (accuracy == null ? base : base.withAccuracy(accuracy)).withSeed(seed);
        Verdict<T> verdict = (conditional ? verifier.conditional() : verifier).check(similarity);
        if (json) {
            Json.print(
                    terminal().out(),
                    Json.object("kernel", similarity)
                            .with("verdict", word(verdict))
                            .with("claim", verdict.claim())
                            .with("derivation", verdict.derivation())
                            .with("witness", verdict.witness().map(VerifyCommand::describe))
                            .with("accuracy", verdict.accuracy())
                            .with("notes", verdict.notes()));
        } else {
            terminal().out().println(verdict);
        }
        verdict.witness().ifPresent(witness -> plot.write(() -> DataPlots.witness(witness, similarity)));
        if (plot.isGiven() && !verdict.isRefuted()) {
            terminal().say("There is no witness to --plot.");
        }
        return verdict.isRefuted() ? ExitStatus.REFUTED : ExitStatus.DONE;
    }

    static String word(Verdict<?> verdict) {
        return verdict.status().name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Object> describe(Witness<?> witness) {
        return Json.object("kind", witness.isAsymmetry() ? "asymmetric" : "negative")
                .with("points", witness.points())
                .with("weights", witness.weights())
                .with("value", witness.value());
    }
}
