package dev.gramian.io.model;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.check.Values;
import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.feature.Features;
import dev.gramian.core.internal.node.ExplicitNode;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.store.Archive;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Turns a model into a description and arrays. */
final class Saver {
    private static final int PROBED = 4;

    private final Supplied supplied;
    private final List<Object> arrays = new ArrayList<>();

    Saver(Supplied supplied) {
        this.supplied = supplied;
    }

    Container pack(ModelFile content) {
        Archive root = new Archive()
                .put("format", Container.FORMAT)
                .put("version", Container.VERSION)
                .put(
                        "libraryVersion",
                        Objects.requireNonNullElse(Saver.class.getPackage().getImplementationVersion(), "unpackaged"))
                .put(
                        "notes",
                        content.notes().entrySet().stream()
                                .map(note ->
                                        new Archive().put("name", note.getKey()).put("text", note.getValue()))
                                .toList());
        content.schema().ifPresent(schema -> root.put("columns", schema.variables()));
        content.encoder().ifPresent(encoder -> root.put("encoder", encoder));
        return new Container(describe(root.put("model", content.model())), arrays);
    }

    private Map<String, Object> describe(Archive archive) {
        Map<String, Object> object = new LinkedHashMap<>();
        archive.entries().forEach((key, value) -> object.put(key, describe(value)));
        return object;
    }

    private static Archive kind(String name) {
        return new Archive().put("kind", name);
    }

    private Object describe(Object part) {
        if (part instanceof Double number && !Double.isFinite(number)) {
            return describe(kind("number").put("text", number.toString()));
        }
        if (part instanceof String || part instanceof Number || part instanceof Boolean) {
            return part;
        }
        if (part instanceof Archive archive) {
            return describe(archive);
        }
        if (part instanceof List<?> list) {
            return list.stream().map(this::describe).toList();
        }
        if (part.getClass().isArray()) {
            arrays.add(part);
            return Map.of("array", arrays.size() - 1);
        }
        return describe(contents(part));
    }

    private Archive contents(Object part) {
        if (part instanceof Archive.Values<?> values) {
            Codec<?> codec = supplied.codecFor(values.list());
            return kind("values").put("type", codec.name()).put("content", codec.write(values.list()));
        }
        if (part instanceof Archive.KernelRows<?> kept) {
            return kernel(kept);
        }
        if (part instanceof FeatureMap<?> map) {
            Features<?> features = Nodes.features(map);
            return kind("featureMap")
                    .put(
                            "features",
                            supplied.nameOf(features)
                                    .<Object>map(name -> kind("suppliedFeatures")
                                            .put("name", name)
                                            .put("dimension", map.dimension()))
                                    .orElse(features));
        }
        if (part == Function.identity() || part == UnaryOperator.identity()) {
            return kind("identity");
        }
        return Kinds.store(part)
                .orElseThrow(
                        () -> new InvalidInputException(
                                part instanceof Features
                                        ? "The feature map exists only as code. Name it to the store, by withFeatureMap."
                                        : "A " + part.getClass().getSimpleName()
                                                + " exists only as code, and can't be saved. If it is a pipeline's preparation, save the model behind it."));
    }

    private <T> Archive kernel(Archive.KernelRows<T> kept) {
        Node<T> node = kept.kernel();
        Archive archive = kind("kernelRows");
        Optional<String> name = supplied.nameOf(node);
        if (name.isPresent()) {
            archive.put("name", name.get());
        } else if (node instanceof ExplicitNode) {
            archive.put(
                    "map",
                    Nodes.featureMap(node.features(kept.rows()).orElseThrow().build()));
        } else {
            archive.put("kernel", text(kept));
        }
        return archive.put("shiftFree", kept.shiftFree())
                .put("probes", probes(node, kept.rows()))
                .put("rows", new Archive.Values<>(kept.rows()));
    }

    /** The text is read back now, while the model can still be saved in another way. */
    @SuppressWarnings("unchecked") // The codec is that of the rows.
    private <T> Archive text(Archive.KernelRows<T> kept) {
        String advice = Values.brief(kept.kernel().toString())
                + " can't be saved as text. Name it to the store, by withKernel, or add its parts to the store's catalogue.";
        if (!kept.kernel().expression().isParseable()) {
            throw new InvalidInputException(advice);
        }
        Archive text = KernelText.split(kept.kernel().expression());
        Class<T> type = (Class<T>) supplied.codecFor(kept.rows()).type();
        try {
            if (agree(
                    probes(KernelText.join(text, supplied.catalogue(), type), kept.rows()),
                    probes(kept.kernel(), kept.rows()))) {
                return text;
            }
        } catch (InvalidInputException e) {
            throw new InvalidInputException(advice + " " + e.getMessage(), e);
        }
        throw new InvalidInputException(advice + " The catalogue's kernel of that name has other values.");
    }

    /** Returns a kernel's values on all the pairs of a few rows. */
    static <T> double[] probes(Node<T> node, List<T> rows) {
        int count = Math.min(PROBED, rows.size());
        return IntStream.range(0, count * count)
                .mapToDouble(
                        e -> Inputs.apply(node, rows.get((int) ((long) e / count * rows.size() / count)), rows.get((int)
                                ((long) e % count * rows.size() / count))))
                .toArray();
    }

    /** Another JVM may round a logarithm or a sine differently. */
    static boolean agree(double[] found, double[] saved) {
        double size = DoubleStream.of(saved).map(Math::abs).max().orElse(0);
        return found.length == saved.length
                && IntStream.range(0, saved.length).allMatch(e -> Math.abs(found[e] - saved[e]) <= 1e-9 * size);
    }
}
