package dev.gramian.benchmarks;

/** One library, doing the work that is compared. Each method records its times and its answers in the job. */
interface Contender {
    void gram(Job job);

    void svm(Job job);

    default void ridge(Job job) {
        throw new UnsupportedOperationException("This library has no ridge classifier to compare.");
    }
}
