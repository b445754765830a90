package dev.gramian.core.expression;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.syntax.SyntaxParser;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A name in a catalogue: its parameters, its description, and how to make its similarity. It is immutable. */
public final class CatalogueEntry {
    /** Makes a similarity over any inner-product space. A method reference can implement it, though a lambda can't. */
    @FunctionalInterface
    public interface SpaceFactory {
        /**
         * {@return the similarity}
         *
         * @param <T> the type of the inputs
         * @param arguments what the expression gave
         * @param space dense or sparse vectors, or the feature space that {@code over} names
         */
        <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space);
    }

    private final String name;
    private final @Nullable Class<?> inputType;
    private final Function<Arguments<?>, Similarity<?>> factory;
    private final Map<String, String> parameters;
    private final String formula;
    private final String domain;
    private final List<String> examples;

    private CatalogueEntry(
            String name,
            @Nullable Class<?> inputType,
            Function<Arguments<?>, Similarity<?>> factory,
            Map<String, String> parameters,
            String formula,
            String domain,
            List<String> examples) {
        this.name = SyntaxParser.requireName(name);
        this.inputType = inputType;
        this.factory = factory;
        this.parameters = Collections.unmodifiableMap(parameters);
        this.formula = formula;
        this.domain = domain;
        this.examples = examples;
    }

    /**
     * {@return an entry for one type of input}
     *
     * @param <T> the type of the inputs
     * @param name letters, digits and underscores, not starting with a digit
     * @param inputType the class of the inputs
     * @param factory makes the similarity from the expression's arguments
     * @throws InvalidInputException if the name couldn't be written in an expression
     */
    @SuppressWarnings("unchecked") // The factory is called only with arguments for its own input type.
    public static <T> CatalogueEntry of(
            String name, Class<T> inputType, Function<Arguments<T>, Similarity<T>> factory) {
        return new CatalogueEntry(
                name, inputType, arguments -> factory.apply((Arguments<T>) arguments), Map.of(), "", "", List.of());
    }

    /**
     * {@return an entry for every type of input, such as a rule that combines other kernels}
     *
     * @param name letters, digits and underscores, not starting with a digit
     * @param factory makes a similarity on the same inputs as its arguments have
     * @throws InvalidInputException if the name couldn't be written in an expression
     */
    public static CatalogueEntry ofAnyType(String name, Function<Arguments<?>, Similarity<?>> factory) {
        return new CatalogueEntry(name, Object.class, factory, Map.of(), "", "", List.of());
    }

    /**
     * {@return an entry for dense vectors, sparse vectors and the feature spaces of kernels}
     *
     * @param name letters, digits and underscores, not starting with a digit
     * @param factory makes the similarity
     * @throws InvalidInputException if the name couldn't be written in an expression
     */
    public static CatalogueEntry overSpaces(String name, SpaceFactory factory) {
        return new CatalogueEntry(name, null, arguments -> overSpace(factory, arguments), Map.of(), "", "", List.of());
    }

    private static <T> Similarity<T> overSpace(SpaceFactory factory, Arguments<T> arguments) {
        return factory.create(arguments, arguments.scope().space().orElseThrow());
    }

    /**
     * {@return this entry with one more parameter} Arguments without names go to the parameters in this order.
     *
     * @param parameter its name
     * @param description its meaning, range and default
     */
    public CatalogueEntry withParameter(String parameter, String description) {
        Map<String, String> more = new LinkedHashMap<>(parameters);
        more.put(SyntaxParser.requireName(parameter), description);
        return new CatalogueEntry(name, inputType, factory, more, formula, domain, examples);
    }

    /**
     * {@return this entry with a description}
     *
     * @param formula the formula, in plain text
     * @param domain in what sense and on which inputs it is a kernel
     */
    public CatalogueEntry withDescription(String formula, String domain) {
        return new CatalogueEntry(name, inputType, factory, parameters, formula, domain, examples);
    }

    /**
     * {@return this entry with expressions that show its use}
     *
     * @param examples one for each notable form
     */
    public CatalogueEntry withExamples(String... examples) {
        return new CatalogueEntry(name, inputType, factory, parameters, formula, domain, List.of(examples));
    }

    /** {@return the name} */
    public String name() {
        return name;
    }

    /** {@return the class of the inputs, which is {@code double[]} over spaces and {@code Object} for any type} */
    public Class<?> inputType() {
        return inputType == null ? double[].class : inputType;
    }

    /** {@return the description of each parameter, by name and in order} */
    public Map<String, String> parameters() {
        return parameters;
    }

    /** {@return the formula, or an empty string} */
    public String formula() {
        return formula;
    }

    /** {@return in what sense and on which inputs it is a kernel, or an empty string} */
    public String domain() {
        return domain;
    }

    /** {@return expressions that show its use} */
    public List<String> examples() {
        return examples;
    }

    @Override
    public String toString() {
        return name + (parameters.isEmpty() ? "" : "(" + String.join(", ", parameters.keySet()) + ")");
    }

    @SuppressWarnings("unchecked") // The scope's type is the factory's.
    <T> Similarity<T> create(Arguments<T> arguments) {
        Scope<T> scope = arguments.scope();
        if (inputType == null
                ? scope.space().isEmpty()
                : (scope.over() != null || !inputType.isAssignableFrom(scope.type()))) {
            throw new InvalidInputException(name + " takes " + Scope.describe(inputType()) + ", not " + scope.describe()
                    + "."
                    + (inputType == null ? " Put it over a kernel on those: over(" + name + "(...), KERNEL)." : ""));
        }
        return (Similarity<T>) factory.apply(arguments);
    }
}
