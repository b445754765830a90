package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * The zip archive of a workbook. The workbook's parser checks neither sizes nor checksums, so this unpacks it once beforehand,
 * keeping nothing.
 */
final class WorkbookArchive {
    /** A sheet is read row by row, but the other parts are held as objects, at up to this many times their size. */
    private static final int HELD = 4;

    final byte[] bytes;
    private final String source;
    final long limit = TableMemoryLimit.bytes();
    private final Set<String> parts = new HashSet<>();
    private long unpacked;

    WorkbookArchive(InputStream in, String source) throws IOException {
        this.source = source;
        bytes = in.readNBytes((int) Math.min(limit / 2, Memory.MOST_ENTRIES));
        if (in.read() >= 0) {
            throw tooLarge();
        }
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                check(entry, zip.getInputStream(entry));
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw e instanceof InvalidInputException known
                    ? known
                    : new InvalidInputException(
                            source + " is a workbook or a zip archive that has been cut short or damaged.", e);
        }
        if (!has("[content_types].xml") || parts.stream().noneMatch(name -> name.matches(".*workbook\\d*\\.xml"))) {
            throw new InvalidInputException(source + " is "
                    + (has("model.json")
                            ? "a model, and not a table."
                            : has("mimetype") || has("workbook.bin")
                                    ? "an OpenDocument or .xlsb file. Save it as .xlsx or CSV."
                                    : "a zip archive, and no .xlsx workbook. Unpack it first."));
        }
    }

    boolean has(String ending) {
        return parts.stream().anyMatch(name -> name.endsWith(ending));
    }

    private void check(ZipArchiveEntry entry, InputStream content) throws IOException {
        String name = entry.getName().toLowerCase(Locale.ROOT);
        parts.add(name);
        int cost = name.contains("worksheets/") || name.contains("media/") ? 1 : HELD;
        CRC32 checksum = new CRC32();
        byte[] buffer = new byte[1 << 16];
        try (content) {
            for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
                checksum.update(buffer, 0, count);
                unpacked += (long) cost * count;
                if (unpacked > limit) {
                    throw tooLarge();
                }
            }
        }
        if (checksum.getValue() != entry.getCrc()) {
            throw new InvalidInputException(
                    source + " is damaged: its part " + Values.brief(entry.getName()) + " fails its checksum.");
        }
    }

    TooLargeException tooLarge() {
        return new TooLargeException(
                source + ": unpacked, the workbook needs more than " + Numbers.bytes((double) limit)
                        + ", a quarter of the heap. Give Java more memory with -Xmx, or save the sheet as CSV.");
    }
}
