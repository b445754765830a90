package dev.gramian.core.internal.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A node of an expression's syntax tree. */
public sealed interface Expr {
    /** Returns the index in the parsed text at which the node starts, or 0 if it wasn't parsed. */
    default int at() {
        return 0;
    }

    default List<Expr> children() {
        return List.of();
    }

    static Expr number(double value) {
        return value < 0 ? new Negation(new Literal(-value, 0), 0) : new Literal(value, 0);
    }

    static Expr numbers(double[] values) {
        return new Items(Arrays.stream(values).mapToObj(Expr::number).toList(), 0);
    }

    static Expr numberLists(double[][] lists) {
        return new Items(Arrays.stream(lists).map(Expr::numbers).toList(), 0);
    }

    static Call call(String name, Expr... arguments) {
        return new Call(
                name,
                Arrays.stream(arguments)
                        .map(value -> new Argument("", value, 0))
                        .toList(),
                0);
    }

    /** Says whether the tree can be parsed back from its text. */
    default boolean isParseable() {
        return !(this instanceof Opaque) && children().stream().allMatch(Expr::isParseable);
    }

    /** Says whether any of the tree is someone's code, even if that has a name. */
    default boolean hasCode() {
        return this instanceof Opaque
                || this instanceof Custom
                || children().stream().anyMatch(Expr::hasCode);
    }

    /** A number that isn't negative. */
    record Literal(double value, int at) implements Expr {}

    /** Text in quotes. */
    record Quoted(String value, int at) implements Expr {}

    /** Something that exists only as code. It prints as a description, and the code tells it from others that do too. */
    record Opaque(String description, Object code) implements Expr {}

    /** Code that prints as a call, which only its owner's catalogue can parse. */
    record Custom(Call call, Object code) implements Expr {}

    /** A list in square brackets. */
    record Items(List<Expr> children, int at) implements Expr {}

    /** An argument, whose name is empty if it is given by position. */
    record Argument(String name, Expr value, int at) {}

    /** A name, with or without arguments. */
    record Call(String name, List<Argument> arguments, int at) implements Expr {
        public Call with(String parameter, double value) {
            return with(parameter, number(value));
        }

        public Call with(String parameter, Expr value) {
            List<Argument> more = new ArrayList<>(arguments);
            more.add(new Argument(parameter, value, 0));
            return new Call(name, List.copyOf(more), at);
        }

        @Override
        public List<Expr> children() {
            return arguments.stream().map(Argument::value).toList();
        }
    }

    /** Terms that are added or, where negated, subtracted. The first is never negated. */
    record Sum(List<Expr> children, List<Boolean> negated, int at) implements Expr {}

    /** Factors that multiply or, where inverted, divide. The first is never inverted. */
    record Product(List<Expr> children, List<Boolean> inverted, int at) implements Expr {
        public static Product of(List<Expr> factors) {
            return new Product(factors, Collections.nCopies(factors.size(), false), 0);
        }
    }

    /** A leading minus sign. */
    record Negation(Expr operand, int at) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(operand);
        }
    }

    /** A base raised to an exponent. */
    record Power(Expr base, Expr exponent, int at) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(base, exponent);
        }
    }

    /** Returns the tree with the largest parts to which a rule applies replaced. */
    default Expr rewrite(Function<Expr, Optional<Expr>> rule) {
        return rule.apply(this)
                .orElseGet(() -> withChildren(
                        children().stream().map(child -> child.rewrite(rule)).toList()));
    }

    /** Returns the tree with each bare name that has a value replaced by it. */
    default Expr substitute(Map<String, Expr> values) {
        return rewrite(part -> part instanceof Call call && call.arguments.isEmpty()
                ? Optional.ofNullable(values.get(call.name))
                : Optional.empty());
    }

    /** Returns the same node over as many other children. */
    private Expr withChildren(List<Expr> others) {
        if (this instanceof Call call) {
            return new Call(
                    call.name,
                    IntStream.range(0, others.size())
                            .mapToObj(k ->
                                    new Argument(call.arguments.get(k).name, others.get(k), call.arguments.get(k).at))
                            .toList(),
                    at());
        }
        if (this instanceof Sum sum) {
            return new Sum(others, sum.negated, at());
        }
        if (this instanceof Product product) {
            return new Product(others, product.inverted, at());
        }
        if (this instanceof Power) {
            return new Power(others.get(0), others.get(1), at());
        }
        return this instanceof Negation
                ? new Negation(others.get(0), at())
                : this instanceof Items ? new Items(others, at()) : this;
    }
}
