package dev.gramian.io;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.gramian.core.error.InvalidInputException;
import java.util.Map;
import java.util.regex.Pattern;

/** Names the formats that people take for tables, and that aren't read. */
final class OtherFormats {
    /** The number of bytes that tell them apart. */
    static final int SIGNATURE = 10;

    private static final String UNPACK = ". Unpack it first; only gzip is read as it is.";
    private static final String AS_CSV = ". Save the table as CSV.";

    /** By a pattern of the first bytes, in hexadecimal. */
    private static final Map<String, String> BINARY = Map.ofEntries(
            Map.entry("425a683.(314159|177245)", "compressed with bzip2" + UNPACK),
            Map.entry("fd377a585a00", "compressed with xz" + UNPACK),
            Map.entry("28b52ffd", "compressed with Zstandard" + UNPACK),
            Map.entry("377abcaf271c", "a 7z archive" + UNPACK),
            Map.entry("5041523115", "a Parquet file" + AS_CSV),
            Map.entry("4152524f573100", "an Arrow or Feather file" + AS_CSV),
            Map.entry("934e554d5059", "a NumPy .npy file. Save it as text, with numpy.savetxt."),
            Map.entry("89484446", "an HDF5 file" + AS_CSV),
            Map.entry("53514c69746520666f72", "an SQLite database" + AS_CSV),
            Map.entry(
                    "d0cf11e0",
                    "an old .xls workbook, or an encrypted one. Save it as .xlsx with no password, or as CSV."));

    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"[^\"\\n]*+\"\\s*+:");
    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(\\?xml|!doctype|html)");
    private static final Pattern SEVERAL_LABELS = Pattern.compile("\\d++(,\\d++)++[ \\t]++\\d++:[-+.\\deE]++\\s");

    private OtherFormats() {}

    static void refuseBytes(String hexadecimal, String source) {
        BINARY.forEach((signature, format) -> {
            if (Pattern.compile(signature).matcher(hexadecimal).lookingAt()) {
                throw new InvalidInputException(source + " is " + format);
            }
        });
    }

    static void refuseText(String start, String source) {
        // A table's first cell may hold any text.
        if (start.lines().limit(2).allMatch(line -> line.strip().indexOf('\t') > 0)) {
            return;
        }
        if (JSON.matcher(start).lookingAt()) {
            throw new InvalidInputException(source + " is JSON or JSON Lines" + AS_CSV);
        }
        if (MARKUP.matcher(start).lookingAt()) {
            throw new InvalidInputException(source + " is HTML or XML" + AS_CSV);
        }
        if (SEVERAL_LABELS.matcher(start).lookingAt()) {
            throw severalLabels(source);
        }
    }

    static InvalidInputException severalLabels(String place) {
        return new InvalidInputException(
                place
                        + " is in LIBSVM's multi-label format, with several labels in a row. A model predicts one, so write a file for each label.");
    }

    static InvalidInputException precomputed(String place) {
        return new InvalidInputException(
                place
                        + " is in LIBSVM's format for a precomputed kernel: its values are a Gram matrix, and not features. Give the rows' own features, and name the kernel.");
    }
}
