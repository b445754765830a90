package dev.gramian.cli.hypothesis;

import dev.gramian.cli.console.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code gramian test}, which only holds its tests. */
@Command(
        name = "test",
        description = "Runs a permutation test.",
        footer = {"", "Example:", "  gramian test space-time earthquakes.csv --space east_km,north_km --time hour"})
public final class TestCommand {
    public static CommandLine withTests(Terminal terminal) {
        return new CommandLine(new TestCommand())
                .addSubcommand(new IndependenceCommand(terminal))
                .addSubcommand(new TwoSampleCommand(terminal))
                .addSubcommand(new SpaceTimeCommand(terminal));
    }

    private TestCommand() {}
}
