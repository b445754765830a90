package dev.gramian.cli.console;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has: the standard streams, and a JSON form of its result. */
public abstract class Subcommand implements Callable<Integer> {
    /** The command at the root, which owns the streams. */
    public interface Root {
        Terminal terminal();
    }

    @Spec
    protected CommandSpec spec = CommandSpec.create();

    @Option(names = "--json", description = "Give the result as JSON.")
    protected boolean json;

    protected final Terminal terminal() {
        return ((Root) spec.root().userObject()).terminal();
    }
}
