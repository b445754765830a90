package dev.gramian.kernels.internal.catalogue;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.bridge.Nodes;
import java.util.function.Function;

/** Makes the catalogue entries of profiles, which the parser can put over any inner-product space. */
public final class ProfileEntries {
    private ProfileEntries() {}

    /** Returns the entry of a profile that depends on its arguments alone, and not on the space or the data. */
    public static CatalogueEntry of(String name, Function<Arguments<?>, Profile> profile) {
        return CatalogueEntry.overSpaces(name, new CatalogueEntry.SpaceFactory() {
            @Override
            public <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
                return Nodes.over(profile.apply(arguments), space);
            }
        });
    }
}
