package dev.gramian.core.space;

/**
 * A normed space whose norm comes from an inner product.
 *
 * @param <V> the type of the elements
 */
public interface HilbertSpace<V> extends NormedSpace<V> {
    /**
     * {@return {@code ⟨u, v⟩}}
     *
     * @param u an element
     * @param v another
     */
    double innerProduct(V u, V v);

    @Override
    default double norm(V v) {
        return Math.sqrt(Math.max(0, innerProduct(v, v)));
    }
}
