package dev.gramian.core.expression;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An immutable set of kernel names. The closure rules are always there besides: the operators {@code + - * ^}, and
 * {@code exp}, {@code normalize}, {@code on}, {@code transform}, {@code anchor}, {@code over}, {@code assume} and
 * {@code assume_conditional}.
 */
public final class Catalogue {
    private static final Catalogue EMPTY = new Catalogue(Map.of());

    private final Map<String, CatalogueEntry> entries;

    private Catalogue(Map<String, CatalogueEntry> entries) {
        this.entries = entries;
    }

    /** {@return the catalogue with no names} */
    public static Catalogue empty() {
        return EMPTY;
    }

    /**
     * {@return this catalogue with an entry} It replaces any other of its name, so a name of your own keeps its meaning
     * if a later release takes it too.
     *
     * @param entry the entry
     * @throws InvalidInputException if its name is one of the closure rules above
     */
    public Catalogue with(CatalogueEntry entry) {
        if (Interpreter.RULES.contains(entry.name())) {
            throw new InvalidInputException("'" + entry.name() + "' is a closure rule, and can't name an entry.");
        }
        Map<String, CatalogueEntry> more = new LinkedHashMap<>(entries);
        more.put(entry.name(), entry);
        return new Catalogue(more);
    }

    /** {@return the entries, in the order in which they were added} */
    public List<CatalogueEntry> entries() {
        return List.copyOf(entries.values());
    }

    /**
     * {@return the entry with a name, if there is one}
     *
     * @param name the name
     */
    public Optional<CatalogueEntry> find(String name) {
        return Optional.ofNullable(entries.get(name));
    }

    /**
     * {@return a parser of kernels on one type of input}
     *
     * @param <T> the type of the inputs
     * @param inputType such as {@code double[].class}, {@code SparseVector.class} or {@code String.class}
     */
    public <T> KernelParser<T> parser(Class<T> inputType) {
        return new KernelParser<>(this, new Scope<>(inputType, null, List.of(), List.of(), List.of()), Map.of());
    }

    /**
     * {@return the similarity that an expression stands for} This is {@code parser(inputType).parse(text)}.
     *
     * @param <T> the type of the inputs
     * @param text the expression
     * @param inputType the class of the inputs
     */
    public <T> Similarity<T> parse(String text, Class<T> inputType) {
        return parser(inputType).parse(text);
    }
}
