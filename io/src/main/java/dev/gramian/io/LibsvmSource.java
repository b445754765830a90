package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * LIBSVM's format: a label, and then {@code index:value} for each feature that isn't 0. Indices are kept as they are
 * written, so it doesn't matter whether they start at 0 or 1, as long as every file does the same.
 */
final class LibsvmSource implements RowSource {
    static final String LABEL = "label";

    private static final Pattern NAME = Pattern.compile(".*\\.(libsvm|svm|svmlight)(\\.gz)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern START = Pattern.compile(
            "(?:[^\\s,;:]++[ \t]++)?(?:qid:\\d++[ \t]++)?\\d++:[-+.\\deE]++(?:[ \t]++\\d++:|[ \t]*+(?:#|$))");

    private static final int ROWS_TO_JUDGE = 20;

    /** A Gram matrix may have been written with a few digits, and rounded either way. */
    private static final double ASYMMETRY = 1e-3;

    private final BufferedReader text;
    private final String source;
    private long line;
    private boolean started;
    private int[] indices = new int[64];
    private double[] values = new double[64];

    LibsvmSource(GuardedReader text, String source) {
        this.text = new BufferedReader(text);
        this.source = source;
    }

    /** Goes by the file's name, or else by its first line that is more than a comment or a bare label. */
    static boolean recognises(String source, String start) {
        return NAME.matcher(source).matches()
                || start.lines()
                        .map(String::strip)
                        .filter(first -> !first.startsWith("#") && !first.matches("[-+.\\d]*+"))
                        .limit(1)
                        .anyMatch(first -> START.matcher(first).lookingAt());
    }

    @Override
    public Optional<Table> read(int mostRows, boolean spellings, TableMemoryLimit memory) throws IOException {
        ColumnBuilder labels = new ColumnBuilder(NumberNotation.PLAIN, spellings, memory);
        List<SparseVector> rows = new ArrayList<>();
        LongStream.Builder lines = LongStream.builder();
        while (rows.size() < mostRows) {
            String whole = text.readLine();
            if (whole == null || whole.equals(GuardedReader.END)) {
                break;
            }
            line++;
            StringTokenizer tokens = new StringTokenizer(
                    whole.indexOf('#') < 0 ? whole : whole.substring(0, whole.indexOf('#')), " \t\u00A0");
            if (tokens.hasMoreTokens()) {
                String first = tokens.nextToken();
                boolean labelled = first.indexOf(':') < 0;
                if (labelled && first.indexOf(',') > 0 && first.matches("\\d++(,\\d++)++")) {
                    throw OtherFormats.severalLabels(source + ", line " + line + ",");
                }
                int count = labelled ? 0 : add(first, 0);
                while (tokens.hasMoreTokens()) {
                    count = add(tokens.nextToken(), count);
                }
                memory.spend(labels.addText(labelled ? first : "", Double.NaN) + 72 + 12L * count, line);
                rows.add(vector(count));
                lines.add(line);
            }
        }
        if (rows.isEmpty() && !started) {
            throw new InvalidInputException(source + " is empty.");
        }
        if (!started && isGramMatrix(rows)) {
            throw OtherFormats.precomputed(source);
        }
        started = true;
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Table(
                        source,
                        List.of(labels.build(source, LABEL, lines.build().toArray())),
                        rows,
                        List.of(),
                        List.of()));
    }

    /** In a precomputed kernel, feature 0 numbers the row, and feature j is its kernel value with row j. */
    private static boolean isGramMatrix(List<SparseVector> rows) {
        List<SparseVector> some = rows.subList(0, Math.min(rows.size(), ROWS_TO_JUDGE));
        int[] serials = some.stream()
                .filter(row -> row.get(0) >= 1 && row.get(0) < row.extent() && row.get(0) == Math.rint(row.get(0)))
                .mapToInt(row -> (int) row.get(0))
                .distinct()
                .toArray();
        return serials.length == some.size()
                && serials.length > 2
                && IntStream.range(0, serials.length)
                        .allMatch(i -> some.get(i).get(serials[i]) != 0
                                && IntStream.range(0, i).allMatch(j -> {
                                    double value = some.get(i).get(serials[j]);
                                    return Math.abs(value - some.get(j).get(serials[i])) <= ASYMMETRY * Math.abs(value);
                                }));
    }

    private int add(String token, int count) {
        if (token.equals("0:?")) {
            throw OtherFormats.precomputed(source);
        }
        if (token.startsWith("qid:")) {
            return count;
        }
        int colon = token.indexOf(':');
        long index = colon < 1 ? -1 : 0;
        for (int k = 0; k < colon && index >= 0; k++) {
            char digit = token.charAt(k);
            index = digit < '0' || digit > '9' ? -1 : Math.min(Integer.MAX_VALUE, 10 * index + digit - '0');
        }
        double value = Decimals.parse(token.substring(colon + 1));
        if (index < 0 || index == Integer.MAX_VALUE || Double.isNaN(value)) {
            throw new InvalidInputException(source + ", line " + line + ": '" + Values.brief(token)
                    + "' must be index:value, with an index from 0 to 2^31 - 2 and a finite number.");
        }
        if (count == indices.length) {
            indices = Arrays.copyOf(indices, 2 * count);
            values = Arrays.copyOf(values, 2 * count);
        }
        indices[count] = (int) index;
        values[count] = value;
        return count + 1;
    }

    private SparseVector vector(int count) {
        try {
            return SparseVector.of(Arrays.copyOf(indices, count), Arrays.copyOf(values, count));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(source + ", line " + line + ": " + e.getMessage(), e);
        }
    }
}
