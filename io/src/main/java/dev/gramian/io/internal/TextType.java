package dev.gramian.io.internal;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.kernels.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A type of input that is written as one cell of text: a string or a tree. Tables, model files and the command line all
 * learn of such a type here.
 *
 * @param <T> the type
 */
public final class TextType<T> {
    private static final List<TextType<?>> ALL = List.of(
            new TextType<>("string", String.class, Function.identity()),
            new TextType<>("tree", Tree.class, Tree::parse));

    private final String name;
    private final Class<T> type;
    private final Function<String, T> parser;

    private TextType(String name, Class<T> type, Function<String, T> parser) {
        this.name = name;
        this.type = type;
        this.parser = parser;
    }

    /** {@return every such type} */
    public static List<TextType<?>> all() {
        return ALL;
    }

    /**
     * {@return the type with a class, if its inputs are written as text}
     *
     * @param type a class of inputs
     */
    public static Optional<TextType<?>> of(Class<?> type) {
        return ALL.stream().filter(each -> each.type == type).findFirst();
    }

    /** {@return the name that model files have for it} */
    public String name() {
        return name;
    }

    /** {@return the class of the inputs} */
    public Class<T> type() {
        return type;
    }

    /**
     * {@return the input that some text stands for} An input's {@code toString} gives that text.
     *
     * @param text the text
     * @throws InvalidInputException if it can't be read
     */
    public T parse(String text) {
        return parser.apply(text);
    }
}
