package dev.gramian.machines.variable;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Values;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One column of a row of mixed values: its name, and whether it holds a number or a category.
 *
 * <p>Such a row is a {@code double[]}. A category is the index of one of its levels, or {@link #OTHER}. A missing value
 * of either kind is NaN. Instances are immutable.
 */
public final class Variable {
    /** The value of a category that is none of its levels. */
    public static final double OTHER = -1;

    private final String name;
    private final List<String> levels;

    private Variable(String name, List<String> levels) {
        this.name = Objects.requireNonNull(name, "name");
        this.levels = levels;
    }

    /**
     * {@return a column of numbers}
     *
     * @param name what to call it
     */
    public static Variable number(String name) {
        return new Variable(name, List.of());
    }

    /**
     * {@return a column of categories}
     *
     * @param name what to call it
     * @param levels the names of the values 0, 1 and so on: at least one, and all different
     * @throws InvalidInputException if they aren't
     */
    public static Variable category(String name, List<String> levels) {
        if (levels.isEmpty() || Set.copyOf(levels).size() < levels.size()) {
            throw new InvalidInputException("The category '" + name
                    + "' needs at least one level, all different, but has " + Values.brief(levels.toString()) + ".");
        }
        return new Variable(name, List.copyOf(levels));
    }

    /** {@return its name} */
    public String name() {
        return name;
    }

    /** {@return whether it holds a category} */
    public boolean isCategory() {
        return !levels.isEmpty();
    }

    /** {@return the names of a category's values, or none for a number} */
    public List<String> levels() {
        return levels;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variable that && name.equals(that.name) && levels.equals(that.levels);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, levels);
    }

    @Override
    public String toString() {
        return isCategory() ? name + " " + levels : name;
    }

    static {
        Kinds.register("variable", Variable.class, Variable::store, Variable::restore);
    }

    private Archive store() {
        return new Archive().put("name", name).put("levels", levels);
    }

    private static Variable restore(Archive archive) {
        return new Variable(archive.text("name"), archive.list("levels", String.class));
    }
}
