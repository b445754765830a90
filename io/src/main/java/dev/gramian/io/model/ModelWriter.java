package dev.gramian.io.model;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.ExplicitNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns a model into a description and arrays. */
final class ModelWriter {

    private final StoreContext context;
    private final List<Object> arrays = new ArrayList<>();

    ModelWriter(StoreContext context) {
        this.context = context;
    }

    ModelZip pack(ModelFile content) {
        Archive root = new Archive()
                .put("format", ModelZip.FORMAT)
                .put("version", ModelZip.VERSION)
                .put(
                        "libraryVersion",
                        Objects.requireNonNullElse(
                                ModelWriter.class.getPackage().getImplementationVersion(), "unpackaged"))
                .put(
                        "notes",
                        content.notes().entrySet().stream()
                                .map(note ->
                                        new Archive().put("name", note.getKey()).put("text", note.getValue()))
                                .toList());
        content.schema().ifPresent(schema -> SchemaCodec.write(schema, root));
        content.textColumn().ifPresent(name -> root.put("textColumn", name));
        return new ModelZip(describe(root.put("model", content.model())), arrays);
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
            ValueCodec<?> codec = context.codecFor(values.list());
            codec.requireRoundTrip(values.list(), ModelWriter::areOneClass);
            return values(codec, values.list());
        }
        if (part instanceof Archive.KernelRows<?> kept) {
            return kernel(kept);
        }
        if (part instanceof FeatureMap<?> map) {
            Features<?> features = Nodes.features(map);
            return kind("featureMap")
                    .put(
                            "features",
                            context.nameOf(features)
                                    .<Object>map(name -> kind("suppliedFeatures")
                                            .put("name", name)
                                            .put("dimension", map.dimension())
                                            .put("someNames", Fingerprints.names(features)))
                                    .orElse(features));
        }
        if (Archive.isIdentity(part)) {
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

    @SuppressWarnings("unchecked") // Both are labels of one type.
    private static boolean areOneClass(Object label, Object other) {
        return label instanceof Comparable && ((Comparable<Object>) label).compareTo(other) == 0;
    }

    private static Archive values(ValueCodec<?> codec, List<?> values) {
        return kind("values").put("type", codec.name()).put("content", codec.write(values));
    }

    /** The rows and the text are read back now, while the model can still be saved in another way. */
    @SuppressWarnings("unchecked") // The codec is that of the rows.
    private <T> Archive kernel(Archive.KernelRows<T> kept) {
        Node<T> node = kept.kernel();
        Archive probes = Fingerprints.of(node, kept.rows());
        ValueCodec<T> codec = (ValueCodec<T>) context.codecFor(kept.rows());
        codec.requireRoundTrip(kept.rows(), (x, again) -> Fingerprints.coincide(node, x, again));
        Archive archive = kind("kernelRows");
        Expr expression = context.kernels().describe(node);
        if (node instanceof ExplicitNode && expression.hasCode()) {
            archive.put(
                    "map",
                    Nodes.featureMap(node.features(kept.rows()).orElseThrow().build()));
        } else {
            archive.put("kernel", text(expression, codec.type(), kept.rows(), probes));
        }
        return archive.put("conditional", node.validity() != Validity.POSITIVE)
                .put("shiftFree", kept.shiftFree())
                .put("probes", probes)
                .put("rows", values(codec, kept.rows()));
    }

    private <T> Archive text(Expr expression, Class<T> type, List<T> rows, Archive probes) {
        String fault = Values.brief(Printer.print(expression)) + " can't be saved: ";
        String advice =
                " Give the store the very kernel that the learner had, or each part of it that has code, by withKernel.";
        if (expression.hasCode()) {
            throw new InvalidInputException(fault + "some of it exists only as code." + advice);
        }
        Archive text = KernelText.split(expression);
        Node<T> again;
        try {
            again = KernelText.join(text, context.kernels().catalogue(), type);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(fault + "its text can't be read back. " + e.getMessage(), e);
        }
        if (!Fingerprints.fit(probes, again, rows)) {
            throw new InvalidInputException(
                    fault + "its text reads back with other values. Is its code deterministic?");
        }
        return text;
    }
}
