package dev.gramian.kernels.internal.proof;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.ParameterSelection;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A kernel that a checked proof makes valid. Its text carries the proof, which is checked again when the text is parsed.
 * The proof is about its numbers as they are, so it has no hyperparameters.
 */
public final class CertifiedNode<T> extends Node<T> {
    public static final CatalogueEntry ENTRY = CatalogueEntry.ofAnyType(Printer.CERTIFIED, CertifiedNode::parse)
            .withDescription(
                    "a kernel with the proof that the verifier found, as saved models have it", "where the proof says")
            .withParameter("kernel", "what is proved")
            .withParameter("proof", "a list of steps")
            .withExamples("certified(dot(s^2), [[\"powers\", \"s^2\", \"a non-negative power series\", \"all 0\"], "
                    + "[\"formula\", \"dot(s^2)\", \"positive semi-definite\", \"all 0 1\"]])");

    private final Node<T> subject;
    private final List<Step> steps;

    private CertifiedNode(Node<T> subject, Lemma lemma) {
        super(
                ParameterSelection.frozen(subject.evaluator()),
                lemma.finding().property() == Property.POSITIVE ? Validity.POSITIVE : Validity.CONDITIONAL,
                List.of(),
                domain(subject, lemma.finding().holdsUpTo()));
        this.subject = subject;
        steps = Step.of(lemma);
    }

    /** Returns a kernel with what a lemma about it shows. Parts that closure rules cover keep their hyperparameters. */
    public static <T> Node<T> of(Node<T> kernel, Lemma lemma) {
        Inference inference = lemma.inference();
        Undecided.unless(lemma.finding().holdsUpTo() != Finding.NONE, "the proof doesn't show that it is a kernel");
        Undecided.unless(
                Nodes.wrap(kernel).derivation().assumptions().isEmpty() || inference.rule() == InferenceRule.CLOSURE,
                "it has an assumption");
        return switch (inference.rule()) {
            case CLOSURE -> withParts(kernel, inference.premises());
            case BOTH -> of(kernel, inference.premise(0));
            default -> new CertifiedNode<>(kernel, lemma);
        };
    }

    /** Returns a kernel in which each part that a lemma is about is certified. */
    static <T> Node<T> withParts(Node<T> kernel, List<Lemma> lemmas) {
        Map<Expr, Lemma> bySubject = new HashMap<>();
        lemmas.forEach(lemma -> bySubject.put(lemma.inference().kernel().expression(), lemma));
        return lemmas.isEmpty()
                ? kernel
                : kernel.withOperands(new Rewriter() {
                    @Override
                    public <S> Node<S> apply(Node<S> part) {
                        Budget.spend(10);
                        Lemma lemma = bySubject.get(part.expression());
                        return lemma == null ? part.withOperands(this) : of(part, lemma);
                    }
                });
    }

    private static <T> List<Restriction<T>> domain(Node<T> subject, int most) {
        if (most >= subject.mostDimensions()) {
            return subject.domain();
        }
        String rule = "at most " + Numbers.count(most, "dimension");
        String start = Values.brief(subject.toString()) + " is proved in " + rule + ", ";
        Restriction<T> limit = new Restriction<>(
                Restriction.Kind.DIMENSION,
                rule,
                most,
                x -> x instanceof double[] vector
                        ? Optional.of(vector.length)
                                .filter(length -> length > most)
                                .map(length -> start + "but the input has " + length
                                        + ". Pick columns with on(...), or use another kernel.")
                        : Optional.of(start + "so it takes dense vectors only."));
        return Stream.concat(subject.domain().stream(), Stream.of(limit)).toList();
    }

    private static <T> Similarity<T> parse(Arguments<T> arguments) {
        Node<T> kernel = Nodes.of(arguments.similarity("kernel"));
        try {
            List<Step> steps = SyntaxParser.parse(arguments.source("proof")).children().stream()
                    .map(CertifiedNode::read)
                    .toList();
            return Nodes.wrap(of(kernel, Checker.check(kernel, steps)));
        } catch (Undecided e) {
            throw new InvalidInputException(
                    "The proof of " + Values.brief(kernel.toString()) + " doesn't hold: " + e.getMessage() + ".");
        }
    }

    /** A step is a list of texts: the rule, the subject, the property, two dimensions and the earlier steps, and the parameters. */
    private static Expr write(Step step) {
        Finding finding = step.finding();
        String numbers = Stream.concat(Stream.of(finding.holdsUpTo(), finding.failsFrom()), step.from().stream())
                .map(number -> number == Finding.ALL ? "all" : number.toString())
                .collect(Collectors.joining(" "));
        return new Expr.Items(
                Stream.concat(
                                Stream.of(
                                        step.rule(),
                                        step.expression(),
                                        finding.property().toString(),
                                        numbers),
                                step.parameters().entrySet().stream()
                                        .map(each -> each.getKey() + "=" + each.getValue()))
                        .<Expr>map(text -> new Expr.Quoted(text, 0))
                        .toList(),
                0);
    }

    private static Step read(Expr list) {
        List<String> texts = list.children().stream()
                .map(item -> item instanceof Expr.Quoted quoted ? quoted.value() : "")
                .toList();
        Undecided.unless(texts.size() >= 4 && texts.get(3).length() < 5000, "a step is malformed");
        List<Integer> numbers = new ArrayList<>();
        for (String word : texts.get(3).split(" ", -1)) {
            Undecided.unless(word.matches("all|1?\\d{1,9}"), "a step is malformed");
            numbers.add(word.equals("all") ? Finding.ALL : Integer.parseInt(word));
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        texts.stream()
                .skip(4)
                .map(text -> text.split("=", 2))
                .forEach(pair -> parameters.put(pair[0], pair[pair.length - 1]));
        Property property = Property.named(texts.get(2))
                .filter(found -> numbers.size() >= 2)
                .orElseThrow(() -> new Undecided("a step is malformed"));
        return new Step(
                texts.get(0),
                numbers.subList(2, numbers.size()),
                parameters,
                texts.get(1),
                new Finding(property, numbers.get(0), numbers.get(1)));
    }

    @Override
    public Expr expression() {
        return Expr.call(
                Printer.CERTIFIED,
                subject.expression(),
                new Expr.Items(steps.stream().map(CertifiedNode::write).toList(), 0));
    }

    @Override
    public String reason() {
        return "a checked certificate, by the rules "
                + steps.stream().map(Step::rule).distinct().collect(Collectors.joining(", "));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return subject.features(sample);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return subject.spectrum();
    }

    /** The subject may be a formula or a difference, whose terms can cancel. */
    @Override
    protected boolean mayCancel() {
        return true;
    }
}
