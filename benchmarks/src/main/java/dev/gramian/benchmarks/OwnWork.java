package dev.gramian.benchmarks;

/** The work that only Gramian does here, which is compared with a plain version or with itself at another size. */
final class OwnWork {
    private OwnWork() {}

    static void run(Job job) {
        switch (job.text("work")) {
            case "hypernet" -> HypernetWork.learn(job);
            case "matching" -> HypernetWork.match(job);
            default -> throw new IllegalArgumentException("No work is named " + job.text("work"));
        }
    }
}
