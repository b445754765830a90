package dev.gramian.io.model;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Model;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Turns a description and arrays back into a model. */
final class ModelReader {

    private final StoreContext context;
    private final ModelZip zip;
    private final String source;

    ModelReader(StoreContext context, ModelZip zip, String source) {
        this.context = context;
        this.zip = zip;
        this.source = source;
    }

    ModelFile unpack() {
        try {
            Archive root = (Archive) restore(zip.description());
            ModelFile file = ModelFile.of(root.get("model", Model.class));
            file = root.has("columns") ? file.withSavedSchema(SchemaCodec.read(root)) : file;
            file = root.has("textColumn") ? file.withTextColumn(root.text("textColumn")) : file;
            for (Archive note : root.list("notes", Archive.class)) {
                file = file.withNote(note.text("name"), note.text("text"));
            }
            return file;
        } catch (MissingCodeException e) {
            throw new InvalidInputException(source + " " + e.getMessage(), e);
        } catch (TooLargeException | CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // The checksums held, so the parts were written not to fit together, and any of them may be the first to
            // show it.
            throw new InvalidInputException(
                    source + " has been altered: its parts don't fit together ("
                            + Values.brief(String.valueOf(e.getMessage())) + ").",
                    e);
        }
    }

    private Object restore(Object part) {
        if (part instanceof List<?> list) {
            return list.stream().map(this::restore).toList();
        }
        if (!(part instanceof Map<?, ?> object)) {
            return part;
        }
        if (object.get("array") instanceof Number index) {
            return zip.arrays().get(index.intValue());
        }
        Archive archive = new Archive();
        object.forEach((key, value) -> archive.put((String) key, restore(value)));
        return archive.has("kind") ? restore(archive.text("kind"), archive) : archive;
    }

    private Object restore(String kind, Archive archive) {
        return switch (kind) {
            case "number" -> Double.valueOf(archive.text("text"));
            case "identity" -> Function.identity();
            case "values" ->
                new Archive.Values<>(codec(archive.text("type")).reader().apply(archive.get("content", Archive.class)));
            case "kernelRows" -> kernel(archive);
            case "featureMap" -> Nodes.featureMap(archive.<Features<Object>>part("features"));
            case "suppliedFeatures" -> {
                Features<?> features = context.maps().get(archive.text("name"));
                if (features == null) {
                    throw new MissingCodeException("needs the feature map '" + archive.text("name")
                            + "', which exists only as code. Give it to the store, by withFeatureMap.");
                }
                if (features.dimension() != archive.integer("dimension")) {
                    throw new MissingCodeException(
                            "needs a feature map of " + Numbers.count(archive.integer("dimension"), "coordinate")
                                    + ", but '" + archive.text("name") + "' has " + features.dimension() + ".");
                }
                if (!Fingerprints.names(features).equals(archive.list("someNames", String.class))) {
                    throw new MissingCodeException("was saved with another feature map: '" + archive.text("name")
                            + "' has other names for its coordinates.");
                }
                yield features;
            }
            default ->
                Kinds.restore(kind, archive)
                        .orElseThrow(() -> new MissingCodeException(
                                fromANewerRelease("has a part of the unknown kind '" + Values.brief(kind) + "'.")));
        };
    }

    private String fromANewerRelease(String fault) {
        return fault + " It was written by Gramian "
                + Values.brief(String.valueOf(zip.description().get("libraryVersion")))
                + ". If that is newer than this one, upgrade.";
    }

    private ValueCodec<?> codec(String name) {
        return context.codecs().stream()
                .filter(codec -> codec.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new MissingCodeException(
                        "holds values of the type '" + name + "'. Give the store its codec, by withCodec."));
    }

    @SuppressWarnings("unchecked") // The probes fail if the kernel isn't one on these rows.
    private <T> Archive.KernelRows<T> kernel(Archive archive) {
        List<T> rows = archive.values("rows");
        Node<T> node;
        if (archive.has("map")) {
            node = Nodes.of(archive.<FeatureMap<T>>part("map").kernel());
        } else {
            try {
                node = KernelText.join(
                        archive.get("kernel", Archive.class), context.kernels().catalogue(), (Class<T>)
                                context.codecFor(rows).type());
            } catch (ExpressionException e) {
                throw new MissingCodeException(
                        fromANewerRelease("has a kernel that can't be read.") + "\n" + e.getMessage());
            }
        }
        if (!node.validity().isAtLeast(archive.flag("conditional") ? Validity.CONDITIONAL : Validity.POSITIVE)) {
            throw new MissingCodeException("was saved with another kernel: " + Values.brief(node.toString())
                    + " is neither proved nor assumed to be as valid.");
        }
        if (!Fingerprints.mayBeCorrected(node) && !Fingerprints.fit(archive.get("probes", Archive.class), node, rows)) {
            throw new MissingCodeException("was saved with another kernel: " + Values.brief(node.toString())
                    + " has other values on its rows.");
        }
        return new Archive.KernelRows<>(node, rows, archive.flag("shiftFree"));
    }
}
