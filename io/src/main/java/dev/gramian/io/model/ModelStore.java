package dev.gramian.io.model;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.AtomicFiles;
import dev.gramian.io.internal.FileErrors;
import dev.gramian.machines.Model;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * Saves and loads models. A loaded model predicts the same bits, given the same engine, threads and batches. No code is
 * stored or run: a kernel is its text, and anything of your own is stored by name and supplied again at the load.
 * Instances are immutable.
 */
public final class ModelStore {
    private static final ModelStore DEFAULTS = new ModelStore(StoreContext.byModules());

    private final StoreContext context;

    private ModelStore(StoreContext context) {
        this.context = context;
    }

    /**
     * {@return the store for every kernel that has an expression, with its exact, random and Nyström maps} Inputs may be dense or sparse vectors, strings or
     * trees, and labels strings, boxed numbers, characters or booleans.
     */
    public static ModelStore defaults() {
        return DEFAULTS;
    }

    /**
     * {@return this store with a kernel that exists only as code} The name covers it at any hyperparameters, and as a part
     * of another kernel. A few values are saved, and check the kernel that is given at the load.
     *
     * @param name what the file calls it
     * @param kernel to save, one with the very same code as the learner had; to load, any with the same values
     */
    public ModelStore withKernel(String name, Similarity<?> kernel) {
        return new ModelStore(context.with(name, kernel));
    }

    /**
     * {@return this store with a feature map that exists only as code} The name covers its kernel too. Under a machine
     * that is fitted to the map itself, only its dimension and its coordinates' names are checked at the load.
     *
     * @param name what the file calls it
     * @param map to save, the very map that the learner was given; to load, one with the same values
     */
    public ModelStore withFeatureMap(String name, FeatureMap<?> map) {
        return new ModelStore(context.with(name, map));
    }

    /**
     * {@return this store with a way to write another type of input or label as text}
     *
     * @param <T> the type
     * @param name what the file calls the type; at a load, it hides any earlier codec of that name
     * @param type its class
     * @param writer gives a value's text
     * @param reader gives an equal value from that text
     *
     */
    public <T> ModelStore withCodec(
            String name, Class<T> type, Function<? super T, String> writer, Function<String, ? extends T> reader) {
        return new ModelStore(context.with(ValueCodec.ofText(name, type, writer, reader)));
    }

    /**
     * Writes a file of a model alone. It fails as {@link #save(ModelFile, Path)} does.
     *
     * @param model from any of Gramian's machines
     * @param file where to write
     */
    public void save(Model model, Path file) {
        save(ModelFile.of(model), file);
    }

    /**
     * Writes a file, which appears whole or not at all.
     *
     * @param content the model, and what goes with it
     * @param file where to write
     * @throws InvalidInputException if some part exists only as code, and this store has no name for it
     * @throws UncheckedIOException if the file can't be written
     */
    public void save(ModelFile content, Path file) {
        ModelZip zip = new ModelWriter(context).pack(content);
        AtomicFiles.write(file, zip::write);
    }

    /**
     * Writes to a stream, and leaves it open. It fails as {@link #save(ModelFile, Path)} does.
     *
     * @param content the model, and what goes with it
     * @param out where to write
     */
    public void save(ModelFile content, OutputStream out) {
        try {
            new ModelWriter(context).pack(content).write(out);
        } catch (IOException e) {
            throw new UncheckedIOException("The model can't be written: " + e.getMessage(), e);
        }
    }

    /**
     * {@return what a file holds}
     *
     * @param file from this or any earlier release
     * @throws InvalidInputException if it is no model, is cut short, has been altered, is from a later release or needs
     *     something that this store lacks; the message says which
     */
    public ModelFile load(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return load(in, file.toString());
        } catch (IOException e) {
            throw new InvalidInputException(FileErrors.reading(file.toString(), e), e);
        }
    }

    /**
     * {@return what a stream holds} It is read to its end and left open, and fails as {@link #load(Path)} does.
     *
     * @param in the bytes
     * @param source what to call them in messages
     */
    public ModelFile load(InputStream in, String source) {
        try {
            return new ModelReader(context, ModelZip.read(in, source), source).unpack();
        } catch (IOException e) {
            throw new InvalidInputException(FileErrors.reading(source, e), e);
        }
    }
}
