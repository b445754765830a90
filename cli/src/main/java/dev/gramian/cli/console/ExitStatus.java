package dev.gramian.cli.console;

/** What the command tells the shell. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int REFUTED = 1;
    public static final int BAD_INPUT = 2;
    public static final int FAILED = 3;

    private ExitStatus() {}
}
