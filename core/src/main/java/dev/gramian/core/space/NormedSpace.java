package dev.gramian.core.space;

/**
 * A real vector space with a norm.
 *
 * @param <V> the type of the elements, which no method changes
 */
public interface NormedSpace<V> {
    /**
     * {@return {@code u + v}}
     *
     * @param u an element
     * @param v another
     */
    V add(V u, V v);

    /**
     * {@return {@code factor·v}}
     *
     * @param factor finite
     * @param v an element
     */
    V scale(double factor, V v);

    /**
     * {@return {@code ‖v‖}}
     *
     * @param v an element
     */
    double norm(V v);

    /**
     * {@return {@code ‖u − v‖}}
     *
     * @param u an element
     * @param v another
     */
    default double distance(V u, V v) {
        return norm(add(u, scale(-1, v)));
    }
}
