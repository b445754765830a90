package dev.gramian.core.expression;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Suggestions;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The arguments that an expression gave to a catalogue entry. Each method throws an {@link ExpressionException} that
 * points into the text if its argument is missing or of the wrong kind.
 *
 * @param <T> the type of the inputs
 */
public final class Arguments<T> {
    private final Interpreter interpreter;
    private final Expr.Call call;
    private final Scope<T> scope;
    private final Map<String, Expr> values = new HashMap<>();

    Arguments(Interpreter interpreter, Expr.Call call, List<String> parameters, Scope<T> scope) {
        this.interpreter = interpreter;
        this.call = call;
        this.scope = scope;
        for (Expr.Argument argument : call.arguments()) {
            String name = argument.name();
            if (name.isEmpty()) {
                name = parameters.stream()
                        .filter(parameter -> !has(parameter))
                        .findFirst()
                        .orElseThrow(() -> interpreter.error(
                                call.name() + " takes at most " + Numbers.count(parameters.size(), "argument") + ".",
                                argument.at()));
            } else if (!parameters.contains(name)) {
                throw interpreter.error(
                        call.name() + " has no parameter '" + name + "'. " + Suggestions.offer(name, parameters),
                        argument.at());
            }
            if (values.put(name, argument.value()) != null) {
                throw interpreter.error(call.name() + " is given " + name + " twice.", argument.at());
            }
        }
    }

    /**
     * {@return whether an argument was given}
     *
     * @param name the parameter
     */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    /**
     * {@return a finite number}
     *
     * @param name the parameter
     */
    public double number(String name) {
        return interpreter.number(required(name));
    }

    /**
     * {@return a finite number, or a default if none was given}
     *
     * @param name the parameter
     * @param otherwise the default
     */
    public double number(String name, double otherwise) {
        return has(name) ? number(name) : otherwise;
    }

    /**
     * {@return a whole number}
     *
     * @param name the parameter
     */
    public int integer(String name) {
        return interpreter.integer(required(name), call.name() + "'s " + name);
    }

    /**
     * {@return a list of finite numbers, written as {@code [1, 2]}}
     *
     * @param name the parameter
     */
    public double[] numbers(String name) {
        return interpreter.numbers(required(name));
    }

    /**
     * {@return lists of finite numbers, written as {@code [[1, 2], [3]]}}
     *
     * @param name the parameter
     */
    public double[][] numberLists(String name) {
        return interpreter.items(required(name)).stream()
                .map(interpreter::numbers)
                .toArray(double[][]::new);
    }

    /**
     * {@return an argument as text, for the entry to read in its own way}
     *
     * @param name the parameter
     */
    public String source(String name) {
        return Printer.print(required(name));
    }

    /**
     * {@return text that was written in quotes}
     *
     * @param name the parameter
     */
    public String text(String name) {
        return interpreter.text(required(name));
    }

    /**
     * {@return kernel expressions on the same inputs, written as {@code [linear, gaussian(sigma=1)]}}
     *
     * @param name the parameter
     */
    public List<Similarity<T>> similarities(String name) {
        return interpreter.items(required(name)).stream()
                .map(item -> Nodes.wrap(interpreter.interpret(item, scope)))
                .toList();
    }

    /**
     * {@return a kernel expression on the same inputs}
     *
     * @param name the parameter
     */
    public Similarity<T> similarity(String name) {
        return Nodes.wrap(node(name));
    }

    /** {@return the classes of the rows, which are none if the parser has no labels} */
    public List<?> labels() {
        return scope.labels();
    }

    /** {@return the class of the inputs} */
    public Class<T> inputType() {
        return scope.type();
    }

    /** {@return the rows that reach this part of the expression, which are none if the parser has no data} */
    public List<T> rows() {
        return scope.rows();
    }

    Node<T> node(String name) {
        return interpreter.interpret(required(name), scope);
    }

    Scope<T> scope() {
        return scope;
    }

    Expr required(String name) {
        Expr value = values.get(name);
        if (value == null) {
            throw interpreter.error(
                    call.name() + " needs " + name + ": write " + call.name() + "(" + name + "=...).", call.at());
        }
        return value;
    }
}
