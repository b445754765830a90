package dev.gramian.io.model;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.bridge.FeatureMapKinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.io.internal.CoupledSvm;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.internal.random.RandomFeatureKinds;
import dev.gramian.machines.internal.store.MachineKinds;
import dev.gramian.machines.internal.store.ModelModule;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a store knows besides the file: kernels and feature maps that exist only as code, and types of value. */
record StoreContext(NamedKernels kernels, Map<String, Features<?>> maps, List<ValueCodec<?>> codecs) {
    /** Registers the kinds of part of all Gramian's modules, and gathers the names of their kernels. It runs once. */
    static StoreContext byModules() {
        FeatureMapKinds.register();
        RandomFeatureKinds.register();
        MachineKinds.register();
        SchemaCodec.register();
        CoupledSvm.register();
        Catalogue catalogue = Kernels.catalogue();
        for (ModelModule module : ServiceLoader.load(ModelModule.class, StoreContext.class.getClassLoader())) {
            module.registerKinds();
            for (CatalogueEntry entry : module.catalogue().entries()) {
                catalogue = catalogue.with(entry);
            }
        }
        return new StoreContext(new NamedKernels(catalogue, Map.of()), Map.of(), ValueCodec.BUILT_IN);
    }

    StoreContext with(String name, Similarity<?> kernel) {
        return new StoreContext(kernels.with(name, kernel), maps, codecs);
    }

    /** A map's own kernel goes by the same name. */
    StoreContext with(String name, FeatureMap<?> map) {
        Map<String, Features<?>> more = new TreeMap<>(maps);
        more.put(Objects.requireNonNull(name, "name"), Nodes.features(map));
        return new StoreContext(kernels, more, codecs).with(name, map.kernel());
    }

    StoreContext with(ValueCodec<?> codec) {
        return new StoreContext(
                kernels, maps, Stream.concat(Stream.of(codec), codecs.stream()).toList());
    }

    Optional<String> nameOf(Features<?> map) {
        return maps.entrySet().stream()
                .filter(entry -> entry.getValue() == map)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    ValueCodec<?> codecFor(List<?> values) {
        return codecs.stream()
                .filter(codec -> values.stream().allMatch(codec.type()::isInstance))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("A value of "
                        + values.get(0).getClass() + " can't be saved. Give the store a codec for it, by withCodec."));
    }
}
