package dev.gramian.cli;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.hypothesis.TestCommand;
import dev.gramian.cli.kernel.CheckCommand;
import dev.gramian.cli.kernel.FeaturesCommand;
import dev.gramian.cli.kernel.GramCommand;
import dev.gramian.cli.kernel.KernelsCommand;
import dev.gramian.cli.kernel.VerifyCommand;
import dev.gramian.cli.model.ExplainCommand;
import dev.gramian.cli.model.ExportCommand;
import dev.gramian.cli.model.PredictCommand;
import dev.gramian.cli.model.TrainCommand;
import dev.gramian.cli.unsupervised.ClusterCommand;
import dev.gramian.cli.unsupervised.IcaCommand;
import dev.gramian.cli.unsupervised.PcaCommand;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The entry point, which turns every outcome into a message and an exit status. */
@Command(
        name = "gramian",
        description = "Proves or refutes kernels, and learns with them.",
        footer = {
            "",
            "Example:",
            "  gramian train digits-train.csv --label digit --test digits-test.csv",
            "",
            "Exit status: 0 done, 1 refuted, 2 bad input or usage, 3 anything else."
        },
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class Main implements Subcommand.Root {
    private static final List<Class<?>> COMMANDS = List.of(
            VerifyCommand.class,
            CheckCommand.class,
            KernelsCommand.class,
            GramCommand.class,
            FeaturesCommand.class,
            TrainCommand.class,
            PredictCommand.class,
            ExplainCommand.class,
            ExportCommand.class,
            PcaCommand.class,
            ClusterCommand.class,
            IcaCommand.class,
            TestCommand.class);

    private final Terminal terminal;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    /**
     * Runs a command and exits.
     *
     * @param arguments the command and its options
     */
    public static void main(String[] arguments) {
        System.setProperty("java.util.logging.SimpleFormatter.format", "Warning: %5$s%n");
        boolean progress = Boolean.parseBoolean(System.getProperty("gramian.terminal", "false"));
        // For a user with no passwd entry the home is "?", and the font cache would make a folder of that name.
        if (System.getProperty("user.home").equals("?")) {
            System.setProperty("user.home", System.getenv().getOrDefault("HOME", "/dev/null"));
        }
        // The launch scripts ask for an offset, to tell these statuses from the JVM's own.
        int offset = Integer.getInteger("gramian.statusOffset", 0);
        if (offset != 0) {
            // A script can't pass on SIGKILL, so its own end must stop the command.
            Optional<ProcessHandle> script = ProcessHandle.current().parent();
            Thread watch = new Thread(() -> {
                while (ProcessHandle.current().parent().equals(script)) {
                    LockSupport.parkNanos(200_000_000);
                }
                System.exit(ExitStatus.FAILED);
            });
            watch.setDaemon(true);
            watch.start();
        }
        System.exit(offset
                + run(
                        new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, progress),
                        arguments));
    }

    static int run(Terminal terminal, String... arguments) {
        int status;
        try {
            status = commandLine(terminal, arguments).execute(arguments);
        } catch (Error e) {
            status = failure(terminal, e);
        }
        return terminal.finish() ? status : ExitStatus.FAILED;
    }

    static CommandLine commandLine(Terminal terminal, String... arguments) {
        CommandLine line = new CommandLine(new Main(terminal));
        commandsFor(arguments).forEach(line::addSubcommand);
        line.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, unused) -> misuse(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(terminal, e));
        // An expression may start with a minus sign, and is then no option.
        CommandLine verify = line.getSubcommands().get("verify");
        if (verify != null) {
            verify.setUnmatchedOptionsArePositionalParams(
                    Stream.of(arguments).noneMatch(argument -> isMistypedOption(argument, verify.getCommandSpec())));
        }
        return line;
    }

    /** Returns the command that the first argument names, or else all of them. Each takes a while to set up. */
    private static List<Class<?>> commandsFor(String... arguments) {
        for (Class<?> command : COMMANDS) {
            if (arguments.length > 0
                    && command.getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    /** Says whether an argument is dashes and a word, but neither an option of a command nor a negated kernel. */
    private static boolean isMistypedOption(String argument, CommandSpec command) {
        String name = argument.replaceFirst("=.*", "");
        return name.matches("--?[a-zA-Z][\\w-]*")
                && !command.optionsMap().containsKey(name)
                && !command.negatedOptionsMap().containsKey(name)
                && Defaults.CATALOGUE.find(name.replaceAll("^-+|-.*", "")).isEmpty();
    }

    private static int misuse(Terminal terminal, ParameterException found) {
        // A mistyped option is the cause of whatever is then missing.
        List<String> unknown = found.getCommandLine().getUnmatchedArguments();
        ParameterException e = found instanceof CommandLine.MissingParameterException && !unknown.isEmpty()
                ? new CommandLine.UnmatchedArgumentException(found.getCommandLine(), unknown)
                : found;
        terminal.error(e.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err());
        if (e.getCommandLine().getParent() == null) {
            e.getCommandLine().usage(terminal.err());
        } else {
            terminal.err().println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        }
        return ExitStatus.BAD_INPUT;
    }

    private static int failure(Terminal terminal, Throwable e) {
        if (e instanceof InvalidInputException || e instanceof NumericalException) {
            terminal.error(Wording.withFlags(String.valueOf(e.getMessage())));
            return ExitStatus.BAD_INPUT;
        }
        if (e instanceof OutOfMemoryError) {
            terminal.error("Java ran out of memory. Give it more, as with JAVA_OPTS=-Xmx8g.");
        } else if (e instanceof UncheckedIOException) {
            terminal.error(e.getMessage());
        } else {
            terminal.error("This is a fault in Gramian. Please report it, with what follows.");
            e.printStackTrace(terminal.err());
        }
        return ExitStatus.FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "gramian "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
