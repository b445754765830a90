package dev.gramian.hypernet.internal.store;

import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.hypernet.memory.HypernetMemory;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.hypernet.rules.HypernetRegressor;
import dev.gramian.hypernet.rules.StreamCheckpoint;
import dev.gramian.machines.internal.store.ModelModule;
import java.lang.invoke.MethodHandles;

/** Makes hypernetworks and their kernels known to model files. */
public final class HypernetModule implements ModelModule {
    @Override
    public void registerKinds() {
        Kinds.addOwners(
                MethodHandles.lookup(),
                ConditionIndex.class,
                Network.class,
                HypernetMemory.class,
                HypernetClassifier.class,
                HypernetRegressor.class,
                StreamCheckpoint.class);
    }

    @Override
    public Catalogue catalogue() {
        return Hypernetwork.catalogue();
    }
}
