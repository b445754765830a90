package dev.gramian.io.libsvm;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.AtomicFiles;
import dev.gramian.io.internal.FileErrors;
import dev.gramian.io.model.ModelFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads the model files that LIBSVM's {@code svm-train} writes, and writes those that its {@code svm-predict} reads.
 *
 * <p>A model that is read takes {@code SparseVector}s, with their indices as a data file has them. It is a classifier of
 * {@code Integer} labels, a regressor or a one-class SVM. If a classifier's file has probabilities, it answers as {@code
 * svm-predict -b 1} does.
 */
public final class LibsvmModelFile {
    /** The name of the {@linkplain ModelFile#notes note} that holds anything else a user should know of a model that was read. */
    public static final String NOTE = "libsvm";

    /** The text, its lines' words and the model take about this many times the file's size. */
    private static final int MEMORY_PER_BYTE = 8;

    private LibsvmModelFile() {}

    /**
     * {@return the model in a file}
     *
     * @param file a model of any of LIBSVM's five types, on any kernel but a precomputed one
     * @throws InvalidInputException if it is no such model, or is damaged; the message gives the line
     */
    public static ModelFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw new InvalidInputException(FileErrors.reading(file.toString(), e), e);
        }
    }

    /**
     * {@return the model in a stream} It is read to its end and left open, and fails as {@link #read(Path)} does.
     *
     * @param in the bytes
     * @param source what to call them in messages
     */
    public static ModelFile read(InputStream in, String source) {
        Execution execution = Execution.defaults();
        try {
            byte[] bytes =
                    in.readNBytes((int) Math.min(Memory.MOST_ENTRIES, execution.memoryBudget() / MEMORY_PER_BYTE));
            if (in.read() >= 0) {
                throw new TooLargeException(source + " is larger than " + Numbers.bytes(bytes.length)
                        + ", which is all that this heap can read. Give Java more memory with -Xmx.");
            }
            return new ModelImport(new ModelText(new String(bytes, StandardCharsets.UTF_8), source)).read();
        } catch (IOException e) {
            throw new InvalidInputException(FileErrors.reading(source, e), e);
        }
    }

    /**
     * Writes a model as LIBSVM's, in a file that appears whole or not at all. Coordinate 0 of a dense row is LIBSVM's feature 1, and
     * a sparse row's indices stay as they are.
     *
     * @param content an SVM, or the mean of a ridge regression or a Gaussian process
     * @param file where to write
     * @throws InvalidInputException if LIBSVM would answer differently: the model scales or encodes its columns, or has a kernel,
     *     classes or probabilities that the format lacks
     * @throws UncheckedIOException if the file can't be written
     */
    public static void write(ModelFile content, Path file) {
        AtomicFiles.write(file, new ModelExport(content)::write);
    }

    /**
     * Writes a model to a stream, and leaves that open. It fails as {@link #write(ModelFile, Path)} does.
     *
     * @param content the model
     * @param out where to write
     */
    public static void write(ModelFile content, OutputStream out) {
        try {
            new ModelExport(content).write(out);
        } catch (IOException e) {
            throw new UncheckedIOException("The model can't be written: " + e.getMessage(), e);
        }
    }
}
