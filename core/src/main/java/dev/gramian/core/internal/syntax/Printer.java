package dev.gramian.core.internal.syntax;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Writes a syntax tree with the fewest parentheses that keep its order of evaluation. */
public final class Printer {
    /** The name of the call that pairs a kernel with its proof. */
    public static final String CERTIFIED = "certified";

    private enum Binding {
        SUM,
        NEGATION,
        PRODUCT,
        POWER,
        ATOM
    }

    private final StringBuilder out = new StringBuilder();

    private Printer() {}

    public static String print(Expr expr) {
        Printer printer = new Printer();
        printer.write(expr, Binding.SUM);
        return printer.out.toString();
    }

    /** Writes a tree without the proofs that it carries, which are for the checker and not for a reader. */
    public static String brief(Expr expr) {
        return print(withoutProofs(expr));
    }

    private static Expr withoutProofs(Expr expr) {
        return expr.rewrite(part -> part instanceof Expr.Call call
                        && call.name().equals(CERTIFIED)
                        && !call.children().isEmpty()
                ? Optional.of(withoutProofs(call.children().get(0)))
                : Optional.empty());
    }

    private void write(Expr expr, Binding least) {
        boolean parenthesised = binding(expr).compareTo(least) < 0;
        out.append(parenthesised ? "(" : "");
        writeBare(expr);
        out.append(parenthesised ? ")" : "");
    }

    private static Binding binding(Expr expr) {
        if (expr instanceof Expr.Sum) {
            return Binding.SUM;
        }
        if (expr instanceof Expr.Negation) {
            return Binding.NEGATION;
        }
        if (expr instanceof Expr.Product) {
            return Binding.PRODUCT;
        }
        return expr instanceof Expr.Power ? Binding.POWER : Binding.ATOM;
    }

    private void writeBare(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            out.append(Numbers.exact(literal.value()));
        } else if (expr instanceof Expr.Quoted quoted) {
            out.append('"')
                    .append(quoted.value().replace("\\", "\\\\").replace("\"", "\\\""))
                    .append('"');
        } else if (expr instanceof Expr.Opaque opaque) {
            out.append('<').append(opaque.description()).append('>');
        } else if (expr instanceof Expr.Custom custom) {
            writeCall(custom.call());
        } else if (expr instanceof Expr.Items items) {
            out.append('[');
            writeChain(items.children(), i -> ", ", Binding.SUM, Binding.SUM);
            out.append(']');
        } else if (expr instanceof Expr.Call call) {
            writeCall(call);
        } else if (expr instanceof Expr.Sum sum) {
            writeChain(sum.children(), i -> sum.negated().get(i) ? " - " : " + ", Binding.SUM, Binding.PRODUCT);
        } else if (expr instanceof Expr.Product product) {
            writeChain(product.children(), i -> product.inverted().get(i) ? "/" : "*", Binding.PRODUCT, Binding.POWER);
        } else if (expr instanceof Expr.Negation negation) {
            out.append('-');
            write(negation.operand(), Binding.PRODUCT);
        } else {
            writeChain(expr.children(), i -> "^", Binding.ATOM, Binding.ATOM);
        }
    }

    private void writeChain(List<Expr> parts, IntFunction<String> separator, Binding first, Binding later) {
        for (int i = 0; i < parts.size(); i++) {
            out.append(i == 0 ? "" : separator.apply(i));
            write(parts.get(i), i == 0 ? first : later);
        }
    }

    private void writeCall(Expr.Call call) {
        out.append(call.name());
        String separator = "(";
        for (Expr.Argument argument : call.arguments()) {
            out.append(separator).append(argument.name()).append(argument.name().isEmpty() ? "" : "=");
            write(argument.value(), Binding.SUM);
            separator = ", ";
        }
        out.append(call.arguments().isEmpty() ? "" : ")");
    }
}
