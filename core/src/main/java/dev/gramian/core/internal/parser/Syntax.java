package dev.gramian.core.internal.parser;

import dev.gramian.core.expression.KernelParser;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.text.Expr;
import java.lang.reflect.Method;
import java.util.Objects;

/** Reaches the parser's package-private entry for syntax trees, which only model files need. */
public final class Syntax {
    private Syntax() {}

    /** Reads a syntax tree that has been changed since it was parsed from some text. */
    @SuppressWarnings("unchecked") // The cast is the return type of the method that is called.
    public static <T> Node<T> interpret(KernelParser<T> parser, String text, Expr tree) {
        try {
            Method method = KernelParser.class.getDeclaredMethod("interpret", String.class, Expr.class);
            method.setAccessible(true);
            return (Node<T>) Objects.requireNonNull(method.invoke(parser, text, tree));
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new LinkageError("Can't call KernelParser.interpret", e);
        }
    }
}
