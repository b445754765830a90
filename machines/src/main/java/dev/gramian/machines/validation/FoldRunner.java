package dev.gramian.machines.validation;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.internal.smo.WarmStart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Fits some candidates to each fold, and gathers what each one predicted for the held-out rows. */
final class FoldRunner {
    private static final int STEPS = 100;
    /** The share of the memory budget that a classifier's held-out scores may take. Each is held twice: by fold, and pooled. */
    private static final double ROOM = 0.25;

    private FoldRunner() {}

    /**
     * What is tried on one fold.
     *
     * @param rows all the rows, as this fold prepares them
     * @param learner makes each candidate, by its number
     * @param settings how many candidates in a row share a kernel, so that each can start from the one before
     */
    record Candidates<A, T>(List<T> rows, int count, IntFunction<A> learner, int settings) {}

    /** Returns the result of each candidate. Every fold must have the same number of them. */
    static <A, T, P, S> List<HeldOut<P, S>> run(
            Task<A, T, P, S> task,
            List<Split> splits,
            Function<Split, Candidates<A, T>> plan,
            String work,
            Execution execution) {
        Execution quiet = ProgressMeter.silence(execution);
        ProgressMeter meter = new ProgressMeter(execution, work, (long) STEPS * splits.size());
        List<List<Task.Outcome<S>>> outcomes = new ArrayList<>();
        Map<Integer, WarmStart> byKernel = new HashMap<>();
        int[] held = splits.stream()
                .flatMapToInt(split -> IntStream.of(split.heldOut()))
                .toArray();
        double bytesEach = 2.0 * Double.BYTES * task.scoresPerRow() * held.length;
        UnaryOperator<S> kept =
                score -> bytesEach * outcomes.size() <= ROOM * execution.memoryBudget() ? score : task.trim(score);
        for (int fold = 0; fold < splits.size(); fold++) {
            Split split = splits.get(fold);
            Candidates<A, T> candidates = plan.apply(split);
            while (fold == 0 && outcomes.size() < candidates.count) {
                outcomes.add(new ArrayList<>());
            }
            int kernels = candidates.count / candidates.settings;
            Require.that(
                    candidates.count == outcomes.size(), "The number of kernels in each fold", "the same", kernels);
            WarmStart start = new WarmStart();
            for (int c = 0; c < candidates.count; c++) {
                // A kernel's first setting starts from the last fold, and each later one from the setting before.
                if (c % candidates.settings == 0) {
                    start = byKernel.computeIfAbsent(c, first -> new WarmStart());
                } else if (c % candidates.settings == 1) {
                    start = start.branch();
                }
                WarmStart from = start;
                Task.Outcome<S> outcome = RowErrors.located(
                        "In its own numbering of rows, fold",
                        fold,
                        candidates.learner.apply(c),
                        learner -> task.run(learner, candidates.rows, split, from, quiet));
                outcomes.get(c).add(new Task.Outcome<>(kept.apply(outcome.score()), outcome.evidence()));
                meter.advanceTo((long) STEPS * fold + (long) STEPS * (c + 1) / candidates.count);
            }
        }
        // By row, and then by fold.
        int[] order = IntStream.range(0, held.length)
                .mapToLong(place -> (long) held[place] << Integer.SIZE | place)
                .sorted()
                .mapToInt(pair -> (int) pair)
                .toArray();
        return outcomes.stream()
                .map(folds -> new HeldOut<>(task, splits, order, folds, kept))
                .toList();
    }
}
