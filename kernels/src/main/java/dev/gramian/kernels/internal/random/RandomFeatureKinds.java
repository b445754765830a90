package dev.gramian.kernels.internal.random;

import dev.gramian.core.internal.bridge.Kinds;
import java.lang.invoke.MethodHandles;

/** Registers with {@link Kinds} how the random feature maps are saved and loaded. */
public final class RandomFeatureKinds {
    private RandomFeatureKinds() {}

    public static void register() {
        Kinds.addOwners(MethodHandles.lookup(), FourierFeatures.class, Fastfood.class);
    }
}
