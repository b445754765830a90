package dev.gramian.kernels.internal.random;

import dev.gramian.core.internal.bridge.Kinds;
import java.lang.invoke.MethodHandles;

/** The kinds of random feature map that can be saved. */
public final class RandomFeatureKinds {
    private RandomFeatureKinds() {}

    public static void register() {
        Kinds.initialize(MethodHandles.lookup(), FourierFeatures.class, Fastfood.class);
    }
}
