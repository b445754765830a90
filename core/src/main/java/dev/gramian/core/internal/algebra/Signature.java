package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.ArrayList;
import java.util.List;

/**
 * A named kernel's arguments, such as {@code matern(nu=1.5, sigma=2)}. Each is stated once, and its range check, its
 * text and its description for tuning all follow from that.
 *
 * @param call the text form
 * @param hyperparameters the arguments that can be tuned, in order, under names such as {@code matern.nu}
 */
public record Signature(Expr.Call call, List<Hyperparameter> hyperparameters) {
    public static Signature of(String name, Expr... arguments) {
        return new Signature(Expr.call(name, arguments), List.of());
    }

    /** Adds an argument that is no hyperparameter, such as a degree. */
    public Signature fixed(String name, double value) {
        return fixed(name, Expr.number(value));
    }

    public Signature fixed(String name, Expr value) {
        return new Signature(call.with(name, value), hyperparameters);
    }

    /** Adds a hyperparameter, and requires that it is in its type's range. */
    public Signature with(String name, double value, Parameters.Type type) {
        type.require(call.name() + "'s " + name, value);
        List<Hyperparameter> more = new ArrayList<>(hyperparameters);
        more.add(type.describe(call.name() + "." + name, value));
        return new Signature(call.with(name, value), List.copyOf(more));
    }
}
