package dev.gramian.hypernet.internal.learn;

import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.VariableBins;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Makes edges for one output, on one thread. An edge is a partial pattern of one row, drawn by its residual. It may start
 * from conditions that are sampled, or taken from a parent. It then grows by the condition that most raises its gain.
 */
final class EdgeGrower {
    /** A sampled condition must leave this share of the sample to grow on. */
    private static final double LEAST_SHARE = 0.08;

    /** The share of the edges that start from sampled conditions. They differ more, and can hit on a parity. */
    private static final double SAMPLED_SHARE = 0.6;

    /** Where conditions cost nothing, only this share of the edges is pruned, since pruning makes them alike. */
    private static final double PRUNED_SHARE = 0.2;

    /**
     * How greedy the growth is.
     *
     * @param variables how many to draw for each condition
     * @param cuts how many to draw on each number, or 0 for all
     * @param retries how many searches may fail before the edge is done
     * @param sampled the most conditions that are sampled before growth begins
     * @param cost the share by which a condition must raise the gain
     */
    record Style(int variables, int cuts, int retries, int sampled, double cost) {}

    /** An edge, and its gain on the sample. */
    record Grown(Edge edge, double gain) {}

    final double[] tries;
    final double[] gains;

    private final BinnedRows rows;
    private final GradientSample sample;
    private final EdgeShape shape;
    private final VariableOdds odds;
    private final Style style;
    private final RandomGenerator random;
    private final Conjunction edge;
    private final ClauseSearch search;

    EdgeGrower(
            BinnedRows rows,
            GradientSample sample,
            EdgeShape shape,
            VariableOdds odds,
            Style style,
            RandomGenerator random) {
        this.rows = rows;
        this.sample = sample;
        this.shape = shape;
        this.odds = odds;
        this.style = style;
        this.random = random;
        edge = new Conjunction(rows.bins(), sample);
        search = new ClauseSearch(rows, sample, shape, random);
        tries = new double[rows.index().dimension()];
        gains = new double[tries.length];
    }

    /** Grows an edge from a new row. */
    @Nullable
    Grown grow() {
        int seed = sample.drawRow(random);
        edge.reset(List.of());
        int sampled = random.nextDouble() < SAMPLED_SHARE ? 1 + random.nextInt(style.sampled) : 0;
        for (int k = 0; k < sampled && edge.order() < shape.highest() - 1; k++) {
            search.begin(Double.NEGATIVE_INFINITY, LEAST_SHARE);
            search.tryVariable(edge, odds.variable(odds.draw(random)), seed, 1);
            search.sharpen(edge, seed);
            Clause clause = search.best();
            if (clause != null) {
                edge.add(clause);
            }
        }
        extend(seed);
        if (style.cost > 0 || random.nextDouble() < PRUNED_SHARE) {
            prune();
        }
        return finish();
    }

    /** Grows an edge from another row's pattern on a parent's variables and cuts. That finds a parity's other cases. */
    @Nullable
    Grown inherit(Edge parent) {
        int seed = sample.drawRow(random);
        ConditionIndex index = rows.index();
        edge.reset(List.of());
        for (int condition : parent.conditions()) {
            int variable = index.variableOf(condition);
            VariableBins binning = index.binning(variable);
            int bin = rows.bins()[variable][seed];
            int local = bin > binning.missingBin() ? -1 : binning.conditionAt(bin, index.local(condition) / 2);
            if (edge.clauseOn(variable) == null && local >= 0 && index.local(condition) != binning.missingCondition()) {
                edge.add(Clause.of(index, variable, local));
            }
        }
        prune();
        extend(seed);
        return finish();
    }

    /** Takes each condition of an edge out in turn, and puts the best in its place, if any is worth its cost. */
    @Nullable
    Grown refine(Edge start) {
        edge.reset(Clause.all(rows.index(), start));
        for (int k = edge.clauses().size(); k > 0 && edge.count() > 0; k--) {
            int seed = edge.row(random.nextInt(edge.count()));
            List<Clause> before = List.copyOf(edge.clauses());
            double gain = edge.gain();
            edge.remove(0);
            search.begin(gain, 0);
            search.tryVariable(edge, before.get(0).variable(), seed, 0);
            tryVariables(seed);
            edge.add(Objects.requireNonNullElse(search.best(), before.get(0)));
        }
        prune();
        if (edge.count() > 0) {
            extend(edge.row(random.nextInt(edge.count())));
        }
        return finish();
    }

    private void extend(int seed) {
        int failures = 0;
        for (int step = 0; step < 2 * shape.highest() + style.retries && failures <= style.retries; step++) {
            double before = Math.max(0, edge.gain());
            boolean needed = !shape.allows(edge.order());
            search.begin(needed ? Double.NEGATIVE_INFINITY : before * (1 + style.cost), 0);
            tryVariables(seed);
            search.sharpen(edge, seed);
            Clause clause = search.best();
            if (clause == null) {
                failures += needed ? 0 : 1;
            } else {
                edge.add(clause);
                gains[clause.variable()] += Math.max(0, edge.gain() - before);
            }
        }
    }

    private void tryVariables(int seed) {
        int order = edge.order();
        if (order >= shape.highest()) {
            for (Clause clause : edge.clauses()) {
                search.tryVariable(edge, clause.variable(), seed, style.cuts);
            }
            return;
        }
        for (int k = 0; k < style.variables; k++) {
            int place = odds.draw(random);
            while (!shape.allows(order) && edge.clauseOn(odds.variable(place)) != null) {
                place = (place + 1) % odds.count();
            }
            tries[odds.variable(place)]++;
            search.tryVariable(edge, odds.variable(place), seed, style.cuts);
        }
    }

    /** Drops the conditions that aren't worth their cost, the idlest first. */
    private void prune() {
        while (shape.allows(edge.order() - (edge.clauses().isEmpty() ? 0 : 1))) {
            double[] without = edge.gainsWithout();
            int idlest = 0;
            for (int t = 1; t < without.length; t++) {
                idlest = without[t] > without[idlest] ? t : idlest;
            }
            if (without[idlest] * (1 + style.cost) < edge.gain()) {
                return;
            }
            edge.remove(idlest);
        }
    }

    private @Nullable Grown finish() {
        return shape.allows(edge.order()) && edge.gain() > 0
                ? new Grown(Clause.edge(edge.clauses(), sample.output), edge.gain() * sample.lossUnit())
                : null;
    }
}
