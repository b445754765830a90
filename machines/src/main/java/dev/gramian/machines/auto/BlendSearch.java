package dev.gramian.machines.auto;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.validation.Split;
import dev.gramian.machines.validation.Splitter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries every family on held-out rows, chooses the blend that the number of rows can afford, and fits its members to all the rows. */
final class BlendSearch {
    private static final int FOLDS = 4;
    /** Folds are added until about this many rows are held out. */
    private static final int ENOUGH_HELD = 330;

    private static final int MOST_HELD = 2000;
    private static final int MOST_SEARCHED = 2400;

    /** A small heap lowers the rows of the search, but no further than this. */
    private static final int LEAST_SEARCHED = 500;

    /** The search holds about this many square matrices of its rows. */
    private static final double MATRICES = 3;

    /** A metric is learned from at most this many rows of a small table, or of a large one. */
    private static final int METRIC_ROWS = 1200;

    private static final int LARGE_METRIC_ROWS = 2000;
    /** Up to this many rows, fitting every member costs less than the search. */
    private static final int SMALL = 5000;
    /** Beyond this many rows an SVM is too slow, and a blend has one member. */
    private static final int MOST_SVM = 25_000;

    private static final int MOST_SVM_CLASSES = 60;
    private static final int MOST_FULL_DIMENSION = 400;
    /** A member with less than this share isn't worth fitting. */
    private static final double LEAST_SHARE = 0.04;

    /**
     * A useful blend's loss is below a constant's by this share. It was chosen on the same rows, so on few of them the
     * share rises to {@link #LUCKY_ROWS} over their number.
     */
    private static final double LEAST_GAIN = 0.03;

    private static final double LUCKY_ROWS = 8;

    /** The fitted members, with how they are joined and how they did on the held-out rows. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Result(
            List<Member> members,
            Response.Blend blend,
            List<double[][]> outputs,
            Response.Rows held,
            double[] relevance,
            boolean isUseful) {}

    private final TableSurvey survey;

    private final Dataset<double[]> data;
    private final Response response;
    private final long seed;
    private final Execution execution;
    private final double[] weights;

    /** No row may have weight 0. */
    BlendSearch(TableSurvey survey, Response response, long seed, Execution execution) {
        this.survey = survey;
        data = survey.data;
        this.response = response;
        this.seed = seed;
        this.execution = execution;
        weights = data.weights();
    }

    Result run() {
        List<Split> splits = splits();
        int room = (int) Math.sqrt(execution.memoryBudget() / (2 * MATRICES * Double.BYTES));
        int searched = Math.max(LEAST_SEARCHED, Math.min(MOST_SEARCHED, room));
        int metricRows = Math.min(searched, data.rowCount() <= SMALL ? METRIC_ROWS : LARGE_METRIC_ROWS);
        List<FamilySearch.Fold> folds = splits.stream()
                .map(split -> new FamilySearch.Fold(
                        thinned(split.training(), metricRows),
                        thinned(split.training(), searched),
                        thinned(split.heldOut(), Math.min(searched, MOST_HELD))))
                .toList();
        Response.Rows held =
                Response.Rows.join(folds.stream().map(FamilySearch.Fold::held).toList());
        List<Candidate> tried = search(folds);
        List<Candidate> chosen = choose(tried, held);
        Execution quiet = ProgressMeter.silence(execution);
        if (response.codes().length > 0 && data.rowCount() > SMALL && folds.size() == 1) {
            // The search saw few of the rows, and its machines are less sure than the final ones will be.
            Response.Rows training = thinned(splits.get(0).training(), MOST_SVM);
            List<double[]> rows = Subset.of(data.rows(), held.numbers());
            chosen = chosen.stream()
                    .map(candidate ->
                            candidate.withOutputs(Member.fit(candidate, data.rows(), response, training, seed, quiet)
                                    .outputs(rows, quiet)))
                    .toList();
        }
        Response.Rows all =
                new Response.Rows(IntStream.range(0, data.rowCount()).toArray(), weights);
        List<Member> members = each(
                "Fitting",
                chosen,
                data.rowCount() <= SMALL,
                (candidate, how) -> Member.fit(candidate, data.rows(), response, all, seed, how));
        Response.Blend blend = response.blend(outputs(chosen), held);

        return new Result(
                members,
                blend,
                outputs(chosen),
                held,
                relevance(chosen, blend.shares(), tried, held),
                isUseful(blend, held));
    }

    private boolean isUseful(Response.Blend blend, Response.Rows held) {
        double constant = response.constantLoss(held, weights);
        long independent = data.select(held.numbers())
                .groups()
                .map(groups -> groups.stream().distinct().count())
                .orElse((long) held.numbers().length);
        return constant == 0
                || blend.loss() < constant * (1 - Math.max(LEAST_GAIN, Math.min(0.5, LUCKY_ROWS / independent)));
    }

    /** Only a learned metric says which columns matter. If the blend has none, the best one that was tried is used. */
    private double[] relevance(List<Candidate> chosen, double[] shares, List<Candidate> tried, Response.Rows held) {
        List<double[]> rows = Subset.of(
                data.rows(),
                IntStream.iterate(0, row -> row < data.rowCount(), row -> row + 1 + data.rowCount() / SMALL)
                        .toArray());
        double[] sums = new double[survey.variables.size()];
        IntStream.range(0, shares.length)
                .filter(j -> chosen.get(j).metric().isLearned())
                .forEach(j -> Loops.addScaled(sums, shares[j], chosen.get(j).relevance(rows), sums.length));
        return DoubleStream.of(sums).sum() > 0
                ? Probabilities.normalise(sums)
                : tried.stream()
                        .filter(candidate -> candidate.metric().isLearned())
                        .min(Comparator.comparingDouble(candidate -> response.loss(candidate.outputs(), held)))
                        .orElse(chosen.get(0))
                        .relevance(rows);
    }

    /** Returns the last few folds, which in time are the latest. */
    private List<Split> splits() {
        List<Split> all = Splitter.atMost(FOLDS).split(data, seed);
        if (all.isEmpty()) {
            throw new InvalidInputException(
                    "Learning a kernel needs rows to hold out, so at least 2 rows, groups or times, but there "
                            + (data.rowCount() == 1 ? "is " : "are ") + data + ".");
        }
        List<Split> splits = new ArrayList<>();
        for (int fold = all.size() - 1, held = 0; fold >= 0 && held < ENOUGH_HELD; fold--) {
            int[] known = ofKnownClasses(all.get(fold));
            if (known.length > 0) {
                splits.add(Split.of(all.get(fold).training(), known));
                held += known.length;
            }
        }
        if (splits.isEmpty()) {
            throw new InvalidInputException(
                    "Learning a kernel needs to hold out rows of a class while it fits others of that class, but each class has only one row, group or time.");
        }
        return splits;
    }

    /** A fold that never saw a class must miss it, but the final fit will have seen it. So those rows would mislead the calibration. */
    private int[] ofKnownClasses(Split split) {
        int[] codes = response.codes();
        if (codes.length == 0) {
            return split.heldOut();
        }
        BitSet seen = new BitSet();
        IntStream.of(split.training()).forEach(row -> seen.set(codes[row]));
        return IntStream.of(split.heldOut()).filter(row -> seen.get(codes[row])).toArray();
    }

    private Response.Rows thinned(int[] rows, int most) {
        return response.thinned(new Response.Rows(rows, Vectors.pick(weights, rows)), most, seed);
    }

    /** Small matrices keep one thread busy and no more, so each task takes one, as far as the memory allows. */
    private <A, R> List<R> each(String work, List<A> tasks, boolean together, BiFunction<A, Execution, R> job) {
        int rows = Math.min(data.rowCount(), SMALL);
        int threads = together
                ? (int) Math.max(
                        1,
                        Math.min(
                                execution.threads(),
                                execution.memoryBudget()
                                        / (MATRICES * Double.BYTES * Math.min(rows, MOST_SEARCHED) * rows)))
                : 1;
        Execution own = ProgressMeter.silence(
                threads > 1 ? execution.withThreads(Math.max(1, execution.threads() / tasks.size())) : execution);
        List<R> results = new ArrayList<>(Collections.nCopies(tasks.size(), null));
        Parallel.run(
                execution.withThreads(threads),
                work,
                tasks.size(),
                (task, workspace) -> results.set(task, job.apply(tasks.get(task), own)));
        return results;
    }

    private List<Candidate> search(List<FamilySearch.Fold> folds) {
        int most = folds.stream()
                .mapToInt(fold -> fold.training().numbers().length)
                .max()
                .orElseThrow();
        Memory.require(MATRICES * most * most, execution, "Learning a kernel from " + Numbers.count(most, "row"), "");
        // The scaling looks at no target, so the folds can share it.
        ColumnScaling scaling = ColumnScaling.fit(survey.variables, survey.identifiers, data.rows());
        int dimension = scaling.dimension();
        Memory.require(
                3.0 * data.rowCount() * dimension,
                execution,
                "Scaling " + Numbers.count(data.rowCount(), "row") + " as " + Numbers.count(dimension, "coordinate"),
                "Or use fewer rows or columns.");
        List<Family> families = Stream.of(Family.values())
                .filter(family ->
                        family.geometry != Family.Geometry.FULL || (dimension > 1 && dimension <= MOST_FULL_DIMENSION))
                .filter(family ->
                        family.isSvm ? takesSvm(folds) : data.rowCount() <= Member.MOST_EXACT || !takesSvm(folds))
                .toList();
        return each(
                        "Learning kernels",
                        families.stream()
                                .map(family -> family.geometry)
                                .distinct()
                                .sorted()
                                .toList(),
                        true,
                        (geometry, how) -> {
                            FamilySearch search = new FamilySearch(
                                    geometry,
                                    geometry.ranks ? scaling : scaling.withoutRanks(),
                                    data.rows(),
                                    response,
                                    folds,
                                    how);
                            return families.stream()
                                    .filter(family -> family.geometry == geometry)
                                    .map(search::best)
                                    .toList();
                        })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private boolean takesSvm(List<FamilySearch.Fold> folds) {
        int[] codes = response.codes();
        return codes.length > 0
                && data.rowCount() <= MOST_SVM
                && IntStream.of(codes).max().orElseThrow() < MOST_SVM_CLASSES
                && folds.stream()
                        .allMatch(fold -> IntStream.of(fold.training().numbers())
                                        .map(row -> codes[row])
                                        .distinct()
                                        .count()
                                > 1);
    }

    private static List<double[][]> outputs(List<Candidate> candidates) {
        return candidates.stream().map(Candidate::outputs).toList();
    }

    /** A small table blends all that count. A larger one adds the best member at a time. The user's metric may prefer one alone. */
    private List<Candidate> choose(List<Candidate> candidates, Response.Rows held) {
        List<Candidate> pool = data.rowCount() <= SMALL ? candidates : new ArrayList<>();
        while (data.rowCount() > SMALL
                && pool.size() < Math.min(candidates.size(), data.rowCount() <= MOST_SVM ? 2 : 1)) {
            pool.add(candidates.stream()
                    .filter(candidate -> pool.stream().noneMatch(taken -> taken.family() == candidate.family()))
                    .min(Comparator.comparingDouble(candidate -> response.blend(
                                    outputs(Stream.concat(pool.stream(), Stream.of(candidate))
                                            .toList()),
                                    held)
                            .loss()))
                    .orElseThrow());
        }
        Response.Blend best = response.blend(outputs(pool), held);
        for (int j = 0; j < pool.size(); j++) {
            Response.Blend alone =
                    response.blend(outputs(pool.subList(j, j + 1)), held).among(j, pool.size());
            best = response.isBetter(alone, best, outputs(pool), held) ? alone : best;
        }
        double[] shares = best.shares();
        return Ranking.ascending(pool.size(), j -> -shares[j])
                .filter(j -> shares[j] >= LEAST_SHARE)
                .mapToObj(pool::get)
                .toList();
    }
}
