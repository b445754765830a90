package dev.gramian.cli.kernel;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.CertificateFile;
import dev.gramian.io.MatrixFile;
import dev.gramian.io.Table;
import dev.gramian.io.internal.TextType;
import dev.gramian.kernels.Certificate;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;
import dev.gramian.verification.Witness;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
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
        description = "Proves or refutes a kernel, or a Gram matrix.",
        footer = {"", "Example:", "  gramian verify 'radial(max(1-r,0)^4*(4*r+1))' --dim 3"})
public final class VerifyCommand extends Subcommand {
    private static final double FLOAT_ACCURACY = 1e-5;
    /** The hint for a rounded matrix suggests no finer accuracy than this, since it may have been computed in floats. */
    private static final int FLOAT_DIGITS = 5;

    private static final int MOST_ROUNDED_DIGITS = 10;

    @Parameters(
            arity = "0..1",
            paramLabel = "KERNEL",
            description = "An expression, such as '2*gaussian(sigma=1) + linear'.")
    private String expression = "";

    @Option(names = "--dim", paramLabel = "D", description = "Check vectors of this length. Default: every length.")
    private @Nullable Integer dimension;

    @Option(names = "--non-negative", description = "With --dim, check only vectors with no negative coordinate.")
    private boolean nonNegative;

    @Option(names = "--alphabet", paramLabel = "LETTERS", description = "Check the strings of these letters.")
    private @Nullable String alphabet;

    @Option(names = "--data", paramLabel = "FILE", description = "Check the rows of a table.")
    private @Nullable Path data;

    @Option(
            names = "--matrix",
            paramLabel = "FILE",
            description = "Check a Gram matrix, from CSV or .npy, in place of a kernel.")
    private @Nullable Path matrix;

    @Option(names = "--require-proof", description = "Exit with 1 unless it is proved.")
    private boolean requireProof;

    @Option(names = "--certificate", paramLabel = "FILE", description = "Write the proof as JSON, for 'gramian check'.")
    private @Nullable Path certificate;

    @Option(names = "--conditional", description = "Check conditional positive definiteness: the weights sum to 0.")
    private boolean conditional;

    @Option(
            names = "--accuracy",
            paramLabel = "TAU",
            description =
                    "The relative accuracy assumed of each value. Default: 1e-10, or 1e-5 for a matrix of floats.")
    private @Nullable Double accuracy;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the search. Default: 0.")
    private long seed;

    @Mixin
    private final InputOptions inputs = new InputOptions();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Override
    public Integer call() {
        if (Stream.of(data, dimension, alphabet, matrix)
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new InvalidInputException("Give only one of --dim, --data, --alphabet and --matrix.");
        }
        if ((matrix == null) == expression.isEmpty()) {
            throw new InvalidInputException("Give either a KERNEL or --matrix FILE.");
        }
        List<Path> read = Stream.of(data, matrix).filter(Objects::nonNull).toList();
        plot.check(read);
        if (certificate != null) {
            if (Terminal.isStandard(certificate)) {
                throw new InvalidInputException(
                        "--certificate needs a file. For standard output, use --json, which has it too.");
            }
            OutputOption.check(
                    certificate, Stream.concat(read.stream(), plot.path()).toList());
        }
        if (nonNegative && dimension == null) {
            throw new InvalidInputException("--non-negative needs --dim.");
        }
        if (matrix != null) {
            return check(
                    Terminal.isStandard(matrix)
                            ? MatrixFile.read(terminal().in(), "standard input", inputs.format.format())
                            : MatrixFile.read(matrix, inputs.format.format()));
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

    private int check(MatrixFile file) {
        double[][] entries = file.entries();
        Verifier<Integer> verifier = Verifier.overIndices(entries.length);
        Verdict<Integer> verdict = report(
                file.isSinglePrecision() ? verifier.withAccuracy(FLOAT_ACCURACY) : verifier,
                Similarity.precomputed(entries));
        int digits = digits(entries);
        if (verdict.isRefuted() && accuracy == null && digits > 2 && digits <= MOST_ROUNDED_DIGITS) {
            terminal()
                    .note("no entry has more than " + digits
                            + " digits. If they were rounded, say how accurate they are, as with --accuracy 1e-"
                            + Math.min(digits - 1, FLOAT_DIGITS) + ".");
        }
        return status(verdict);
    }

    /** Returns the most significant digits of any entry that isn't whole, counting no further than one past a rounded matrix's. */
    private static int digits(double[][] entries) {
        int digits = 0;
        for (int i = 0; i < entries.length && digits <= MOST_ROUNDED_DIGITS; i += 1 + entries.length / 50) {
            for (double entry : entries[i]) {
                digits = Math.max(
                        digits,
                        entry == Math.rint(entry)
                                ? 0
                                : BigDecimal.valueOf(entry).stripTrailingZeros().precision());
            }
        }
        return digits;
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

    private <T> int check(Verifier<T> verifier, Similarity<T> similarity) {
        return status(report(verifier, similarity));
    }

    private int status(Verdict<?> verdict) {
        return verdict.isRefuted() || (requireProof && !verdict.isProved()) ? ExitStatus.REFUTED : ExitStatus.DONE;
    }

    private <T> Verdict<T> report(Verifier<T> base, Similarity<T> similarity) {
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
                            .with("certificate", verdict.certificate().map(Certificate::toMap))
                            .with(
                                    "greatestDimension",
                                    verdict.greatestDimension().stream()
                                            .<Object>mapToObj(d -> d == Integer.MAX_VALUE ? "all" : d)
                                            .findFirst())
                            .with("accuracy", verdict.accuracy())
                            .with("notes", verdict.notes()));
        } else {
            terminal().out().println(verdict);
        }
        verdict.witness().ifPresent(witness -> plot.write(() -> DataPlots.witness(witness, similarity)));
        if (plot.isGiven() && verdict.witness().isEmpty()) {
            terminal().say("There is no witness to --plot.");
        }
        Path file = certificate;
        if (file != null) {
            verdict.certificate()
                    .ifPresentOrElse(
                            found -> CertificateFile.write(found, file),
                            () -> terminal().warn("This verdict has no certificate, so " + file + " wasn't written."));
        }
        return verdict;
    }

    private static String word(Verdict<?> verdict) {
        return verdict.status().name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Object> describe(Witness<?> witness) {
        return Json.object("kind", witness.isAsymmetry() ? "asymmetric" : "negative")
                .with("points", witness.points())
                .with("weights", witness.weights())
                .with("value", witness.value());
    }
}
