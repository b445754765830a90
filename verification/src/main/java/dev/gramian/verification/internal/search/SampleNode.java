package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.ParameterSelection;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A function that is known to be a kernel on some rows, from their whole matrix. Those rows are its domain. */
public final class SampleNode<T> extends Node<T> {
    private final Expr expression;
    private final String reason;

    public SampleNode(Node<T> subject, List<T> rows, boolean conditional, String reason) {
        super(
                ParameterSelection.frozen(subject.evaluator()),
                conditional ? Validity.CONDITIONAL : Validity.POSITIVE,
                List.of(),
                Stream.concat(subject.domain().stream(), Stream.of(only(rows))).toList());
        this.reason = reason;
        expression = Expr.call(
                "only_on", subject.expression(), new Expr.Opaque(Numbers.count(rows.size(), "row"), new Object()));
    }

    private static <T> Restriction<T> only(List<T> rows) {
        Set<Object> known = rows.stream().map(Values::key).collect(Collectors.toSet());
        return new Restriction<>(
                Restriction.Kind.OTHER,
                "one of the " + Numbers.count(rows.size(), "row") + " that were checked",
                x -> known.contains(Values.key(x))
                        ? Optional.empty()
                        : Optional.of("The kernel is proved only on the rows that were checked, and "
                                + Values.brief(Values.describe(x)) + " isn't one."));
    }

    @Override
    public Expr expression() {
        return expression;
    }

    @Override
    public String reason() {
        return reason;
    }
}
