package dev.gramian.hypernet.internal.learn;

/**
 * The sizes and steps of boosting.
 *
 * @param batch the edges that a round grows
 * @param rounds the most rounds
 * @param fewestRounds the rounds that are always tried, since a pattern such as a parity shows no progress until it is hit on
 * @param rate the share of its Newton weight that an edge gets
 * @param spread among how many edges, at most, the last run divides each step
 * @param parts into how many the rows are cut, to hold some out
 * @param crossValidates whether each part is held out in turn, or only the last
 */
record Schedule(int batch, int rounds, int fewestRounds, double rate, int spread, int parts, boolean crossValidates) {
    /** From this many rows on, one part is enough to hold out. */
    private static final int LARGE = 6000;

    private static final int STREAM_EDGES = 3000;
    private static final double MOST_RATE = 0.5;

    /** More rows make a Newton weight surer, so the rate rises with them, and the number of edges doesn't. */
    static Schedule of(int rows, int outputs, NetworkSettings settings, boolean stream) {
        int capacity = stream ? Math.max(STREAM_EDGES, settings.edges()) : settings.edgesFor(outputs);
        int batch = Math.min(capacity / 32, 4 * (int) (4 * StrictMath.pow(outputs / 2.0, 0.9)));
        if (stream) {
            return new Schedule(batch, capacity / batch, 20, 0.3, 1, 5, false);
        }
        double rate = Math.min(MOST_RATE, 0.125 * Math.sqrt(Math.max(1, rows / 1500.0)));
        return new Schedule(batch, capacity / batch, 60, rate, 4, rows < LARGE ? 4 : 8, rows < LARGE);
    }
}
