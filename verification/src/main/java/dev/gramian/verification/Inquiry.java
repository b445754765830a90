package dev.gramian.verification;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import dev.gramian.kernels.Certificate;
import dev.gramian.kernels.internal.proof.CertificateData;
import dev.gramian.kernels.internal.proof.CertifiedNode;
import dev.gramian.kernels.internal.proof.Claim;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.KernelRules;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.proof.Step;
import dev.gramian.kernels.internal.symbolic.Undecided;
import dev.gramian.verification.internal.proof.Prover;
import dev.gramian.verification.internal.search.AnyDimension;
import dev.gramian.verification.internal.search.GuidedSearch;
import dev.gramian.verification.internal.search.InputSet;
import dev.gramian.verification.internal.search.MatrixRows;
import dev.gramian.verification.internal.search.SampleNode;
import dev.gramian.verification.internal.search.Search;
import dev.gramian.verification.internal.search.Shrinker;
import dev.gramian.verification.internal.search.WholeMatrix;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One verifier's work on one similarity: theorems first, then the search, and last the whole matrix of a sample. */
final class Inquiry<T> {
    private static final double LONG_EXPRESSION = 100;
    private static final Pattern ROUNDED = Pattern.compile("[\\d.]{16}");

    private final Similarity<T> similarity;
    private final Node<T> node;
    private final InputSet<T> inputs;
    private final Property property;
    private final DefinitenessClaim<T> claim;
    private final long seed;
    private final List<String> notes = new ArrayList<>();
    private Optional<Lemma> lemma = Optional.empty();

    Inquiry(Similarity<T> similarity, InputSet<T> inputs, boolean conditional, double accuracy, long seed) {
        this.similarity = similarity;
        this.inputs = inputs;
        this.seed = seed;
        node = Nodes.of(similarity);
        property = conditional ? Property.CONDITIONAL : Property.POSITIVE;
        claim = new DefinitenessClaim<>(
                node.evaluator(), accuracy, conditional, Math.min(1, LONG_EXPRESSION / size(node.expression())));
    }

    /** Counts an expression's operations and operands. A list is one operand. */
    private static double size(Expr expression) {
        return 1
                + (expression instanceof Expr.Items
                        ? 0
                        : expression.children().stream()
                                .mapToDouble(Inquiry::size)
                                .sum());
    }

    Verdict<T> check() {
        lemma = Prover.decide(node, property, inputs.dimension());
        Optional<Node<T>> proved = KernelRules.isDerived(node, property)
                ? Optional.of(node)
                : lemma.filter(found -> found.holdsUpTo(property) != Finding.NONE)
                        .flatMap(found -> Undecided.attempt(() -> CertifiedNode.of(node, found)));
        if (proved.filter(inputs::liesInDomainOf).isPresent()) {
            inputs.requireAcceptedBy(node);
            return verdict(Verdict.Status.PROVED, proved.orElseThrow(), null, certificate(true));
        }
        if (!inputs.isAllVectors() || !known().refutes(inputs.dimension())) {
            return search(true);
        }
        inputs.requireAcceptedBy(node);
        Optional<Counterexample<T>> found = guidedSearch();
        if (found.isEmpty()) {
            notes.add("The search found no points that show this in doubles.");
            if (ROUNDED.matcher(node.toString()).find()) {
                notes.add(
                        "A number was rounded to a double, which may have moved it past a limit. Within radial(...) or dot(...), it would stay exact.");
            }
        } else if (known().failsFrom()
                > found.orElseThrow().sample().points().stream()
                        .mapToInt(Inquiry::used)
                        .max()
                        .orElse(0)) {
            confirm(found.orElseThrow());
        }
        return verdict(Verdict.Status.REFUTED, node, found.orElse(null), certificate(false));
    }

    /** Returns the length of a vector without the zeros at its end, or 1. */
    private static int used(Object vector) {
        double[] point = (double[]) vector;
        return IntStream.range(0, point.length).filter(k -> point[k] != 0).max().orElse(0) + 1;
    }

    @SuppressWarnings("unchecked") // The inputs are vectors.
    private Optional<Counterexample<T>> guidedSearch() {
        return GuidedSearch.find(
                        (DefinitenessClaim<double[]>) claim,
                        seed,
                        inputs.dimension(),
                        known(),
                        lemma.map(Prover::frequency).orElse(0.0))
                .map(found -> (Counterexample<T>) found);
    }

    @SuppressWarnings("unchecked") // The inputs are vectors.
    private void confirm(Counterexample<T> found) {
        lemma = found.isAsymmetry()
                ? lemma
                : Prover.withWitness(
                        node, property, lemma, (List<double[]>) found.sample().points(), found.weights());
    }

    Verdict<T> search() {
        return search(false);
    }

    private Verdict<T> search(boolean mayProve) {
        Search<T> search = new Search<>(claim, seed);
        inputs.explore(search);
        Optional<Counterexample<T>> found = search.counterexample();
        if (found.isEmpty()) {
            notes.addAll(search.account());
        }
        if (found.isEmpty() && inputs.rows().isPresent()) {
            List<T> rows = inputs.rows().orElseThrow();
            WholeMatrix<T> whole = WholeMatrix.examine(claim, rows, inputs instanceof MatrixRows);
            found = whole.counterexample();
            if (found.isPresent() || whole.proof().isPresent() || inputs instanceof MatrixRows) {
                notes.clear();
            }
            if (mayProve && whole.proof().isPresent() && inputs.liesInDomainOf(node)) {
                return verdict(
                        Verdict.Status.PROVED,
                        new SampleNode<>(
                                node, rows, claim.conditional(), whole.proof().orElseThrow()),
                        null,
                        null);
            }
            if (found.isEmpty()) {
                notes.add(whole.proof().isPresent() ? "The whole matrix has no negative eigenvalue." : whole.note());
            }
        }
        found = found.map(first -> Shrinker.shrink(claim, first, inputs));
        if (mayProve && inputs.isAllVectors()) {
            found.ifPresent(this::confirm);
        }
        if (!inputs.liesInDomainOf(node)) {
            notes.add("These inputs go outside the domain on which the derivation holds: " + similarity.domain() + ".");
        }
        return verdict(
                found.isPresent() ? Verdict.Status.REFUTED : Verdict.Status.UNREFUTED,
                node,
                found.orElse(null),
                inputs.isAllVectors() && known().refutes(inputs.dimension()) ? certificate(false) : null);
    }

    private Finding known() {
        return lemma.map(found -> found.about(property)).orElse(new Finding(property, Finding.NONE, Finding.NONE));
    }

    /** Says whether the domain has no rule but of dimension, and any that some inputs keep. */
    private boolean isUnrestricted(Claim.Inputs kind) {
        return node.domain().stream().allMatch(kind::keeps);
    }

    private @Nullable Certificate certificate(boolean proved) {
        Expr text = node.expression();
        return lemma.filter(found -> !text.hasCode())
                .flatMap(found -> inputs.kind()
                        .filter(kind -> !proved || isUnrestricted(kind))
                        .map(kind -> new CertificateData(
                                new Claim(Printer.print(text), proved, property, kind, inputs.dimension()),
                                Step.of(found))))
                .map(data -> Certificate.fromMap(data.toMap()))
                .orElse(null);
    }

    private Verdict<T> verdict(
            Verdict.Status status,
            Node<T> subject,
            @Nullable Counterexample<T> found,
            @Nullable Certificate certificate) {
        boolean ofVectors = inputs.kind()
                .filter(kind -> kind.isOfVectors() && isUnrestricted(kind))
                .isPresent();
        // A witness that wasn't confirmed may show a failure in fewer dimensions than any theorem does.
        Finding known = found != null && !known().refutes(inputs.dimension())
                ? new Finding(property, known().holdsUpTo(), Finding.NONE)
                : known();
        List<Step> steps = lemma.map(Step::of).orElse(List.of());
        // A matrix or an anchor fixes the dimension.
        int fixed = ofVectors
                        && inputs.dimension() != Finding.ALL
                        && known.holdsUpTo() > inputs.dimension()
                        && !takesLonger()
                ? inputs.dimension()
                : Finding.ALL;
        return new Verdict<>(
                status,
                Values.brief(node.toString()),
                property + " on " + inputs.description(),
                Nodes.wrap(subject),
                new Verdict.Grounds<>(
                        found == null ? null : new Witness<>(found),
                        certificate,
                        ofVectors
                                ? new Finding(property, Math.min(fixed, known.holdsUpTo()), known.failsFrom())
                                : new Finding(property, Finding.NONE, Finding.NONE),
                        subject == node,
                        steps.stream().anyMatch(step -> step.rule().equals(InferenceRule.POINTS.toString()))),
                claim.accuracy(),
                seed,
                notes);
    }

    @SuppressWarnings("unchecked") // The inputs are vectors.
    private boolean takesLonger() {
        return AnyDimension.accepts((Node<double[]>) node, inputs.dimension() + 1);
    }
}
