package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Formula;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A continuous hyperparameter of a node. The name is empty if the owner has only this one, as a scale does. */
public record Parameter(String owner, String name, double value) {
    /** Returns some of a call's arguments, by name. */
    public static List<Parameter> of(Expr.Call call, List<String> names) {
        Map<String, Expr> arguments =
                call.arguments().stream().collect(Collectors.toMap(Expr.Argument::name, Expr.Argument::value));
        return names.stream()
                .map(name -> new Parameter(
                        call.name(), name, Formula.constant(Objects.requireNonNull(arguments.get(name)), "")))
                .toList();
    }
}
