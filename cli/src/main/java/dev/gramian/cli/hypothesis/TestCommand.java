package dev.gramian.cli.hypothesis;

import picocli.CommandLine.Command;

/** {@code gramian test}, which only holds its tests. */
@Command(
        name = "test",
        subcommands = {IndependenceCommand.class, TwoSampleCommand.class, SpaceTimeCommand.class},
        description = "Runs a permutation test.",
        footer = {"", "Example:", "  gramian test space-time earthquakes.csv --space east_km,north_km --time hour"})
public final class TestCommand {}
