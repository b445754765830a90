package dev.gramian.io.model;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.AtomicFiles;
import dev.gramian.io.internal.Npy;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** The zip: the description, then the numbered arrays, then the SHA-256 of each of those entries. */
record ModelZip(Map<?, ?> description, List<Object> arrays) {
    static final String FORMAT = "gramian-model";
    static final int VERSION = 1;

    private static final String DESCRIPTION = "model.json";
    private static final String SUMS = "SHA256SUMS";
    private static final int LONGEST_TEXT = 1 << 26;

    /** A description takes up to about this many times its own size once it is parsed. */
    private static final int PARSED = 24;

    private static final int DEEPEST = 200;

    /** It reads with the limits that it writes with, so that whatever is saved can be loaded. */
    private static final JSON JSON_TREES = JSON.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxStringLength(LONGEST_TEXT)
                            .build())
                    .streamWriteConstraints(StreamWriteConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .build())
            .prettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
            .build();

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new LinkageError("Every JVM has SHA-256.", e);
        }
    }

    private static String sumLine(MessageDigest digest, String name) {
        return HexFormat.of().formatHex(digest.digest()) + "  " + name + "\n";
    }

    void write(OutputStream out) throws IOException {
        byte[] text = JSON_TREES.asBytes(description);
        if (text.length > LONGEST_TEXT) {
            throw new TooLargeException(
                    "The model's names, levels and notes take more than " + Numbers.bytes(LONGEST_TEXT) + ".");
        }
        OutputStream kept = new BufferedOutputStream(out, 1 << 16) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        try (ZipOutputStream zip = new ZipOutputStream(kept)) {
            zip.setLevel(Deflater.BEST_SPEED);
            StringBuilder sums = new StringBuilder(entry(zip, DESCRIPTION, bytes -> bytes.write(text)));
            for (int k = 0; k < arrays.size(); k++) {
                Object array = arrays.get(k);
                Optional<int[]> lengths = Npy.raggedLengths(array);
                if (lengths.isPresent()) {
                    sums.append(entry(zip, k + ".lengths.npy", bytes -> Npy.write(lengths.get(), bytes)));
                }
                sums.append(entry(zip, k + ".npy", bytes -> Npy.write(array, bytes)));
            }
            entry(zip, SUMS, bytes -> bytes.write(sums.toString().getBytes(StandardCharsets.US_ASCII)));
        }
    }

    private static String entry(ZipOutputStream zip, String name, AtomicFiles.Content content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        // A fixed time, so that the same model is the same bytes.
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        MessageDigest digest = sha256();
        content.writeTo(new DigestOutputStream(zip, digest));
        return sumLine(digest, name);
    }

    static ModelZip read(InputStream stream, String source) throws IOException {
        ZipBoundaryStream in = new ZipBoundaryStream(stream);
        ModelZip container = null;
        Exception fault = null;
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(in, 1 << 16))) {
            container = entries(zip, source);
        } catch (InvalidInputException e) {
            throw e;
        } catch (IOException | IllegalArgumentException e) {
            fault = e;
        }
        if (!in.startsAsZip()) {
            throw notAModel(source);
        }
        if (!in.endsAsZip()) {
            throw new InvalidInputException(source + " is truncated: its end is missing. Copy or save it again.");
        }
        if (container == null) {
            throw new InvalidInputException(
                    source + " has been altered or damaged: "
                            + Values.brief(
                                    String.valueOf(Objects.requireNonNull(fault).getMessage())) + ".",
                    fault);
        }
        return container;
    }

    private static InvalidInputException notAModel(String source) {
        return new InvalidInputException(source + " isn't a Gramian model.");
    }

    private static ModelZip entries(ZipInputStream zip, String source) throws IOException {
        ZipEntry first = zip.getNextEntry();
        if (first == null) {
            throw new IOException("it has no entries");
        }
        if (!first.getName().equals(DESCRIPTION)) {
            if (first.getName().endsWith(".npy") || first.getName().equals(SUMS)) {
                throw new IOException("its entries are out of order");
            }
            throw notAModel(source);
        }
        long budget = Execution.defaults().memoryBudget();
        double[] used = {0};
        DoubleConsumer grant = bytes -> {
            used[0] += bytes;
            if (used[0] > budget) {
                throw new TooLargeException(source + " declares more than the memory budget of "
                        + Numbers.bytes((double) budget) + ". If it is sound, give Java more memory with -Xmx.");
            }
        };
        MessageDigest digest = sha256();
        InputStream in = new DigestInputStream(zip, digest);
        byte[] text = in.readNBytes((int) Math.min(LONGEST_TEXT, budget / PARSED) + 1);
        grant.accept((double) PARSED * text.length);
        Map<?, ?> description = checked(JSON_TREES.anyFrom(text), source);
        StringBuilder sums = new StringBuilder(sumLine(digest, DESCRIPTION));
        List<Object> arrays = new ArrayList<>();
        int[] lengths = null;
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            grant.accept(1000);
            if (entry.getName().equals(SUMS)) {
                if (!new String(zip.readNBytes(sums.length() + 1), StandardCharsets.US_ASCII).contentEquals(sums)
                        || zip.getNextEntry() != null) {
                    throw new IOException("its checksums don't match its content");
                }
                return new ModelZip(description, arrays);
            }
            if (entry.getName().equals(arrays.size() + ".npy")) {
                arrays.add(Npy.read(in, lengths, grant));
                lengths = null;
            } else if (entry.getName().equals(arrays.size() + ".lengths.npy")
                    && Npy.read(in, null, grant) instanceof int[] read) {
                lengths = read;
            } else {
                throw new IOException("it has an entry out of place");
            }
            sums.append(sumLine(digest, entry.getName()));
        }
        throw new IOException("its checksums are missing");
    }

    private static Map<?, ?> checked(Object tree, String source) throws IOException {
        if (!(tree instanceof Map<?, ?> description) || !FORMAT.equals(description.get("format"))) {
            throw notAModel(source);
        }
        if (!(description.get("version") instanceof Integer version) || version < 1) {
            throw new IOException("it has no format version");
        }
        if (version > VERSION) {
            throw new InvalidInputException(source + " is in format version " + version + ", from the newer Gramian "
                    + Values.brief(String.valueOf(description.get("libraryVersion")))
                    + ". This one reads up to version " + VERSION + ", so upgrade it.");
        }
        return description;
    }
}
