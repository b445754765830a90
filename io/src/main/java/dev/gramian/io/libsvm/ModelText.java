package dev.gramian.io.libsvm;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** The text of a LIBSVM model: named lines of settings, and after {@code SV} a line for each support vector. */
final class ModelText {
    private static final Pattern NUMBER = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+");
    private static final Set<String> SETTINGS = Set.of(
            "svm_type",
            "kernel_type",
            "degree",
            "gamma",
            "coef0",
            "nr_class",
            "total_sv",
            "rho",
            "label",
            "probA",
            "probB",
            "prob_density_marks",
            "nr_sv");

    /** A support vector, with its coefficient against each other class. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record SupportVector(double[] coefficients, SparseVector row) {}

    private record Setting(long line, List<String> words) {}

    private final String source;
    private final Iterator<String> lines;
    private final boolean endsALine;
    private final Map<String, Setting> settings = new HashMap<>();
    private long line;

    ModelText(String text, String source) {
        this.source = source;
        lines = (text.startsWith("\uFEFF") ? text.substring(1) : text).lines().iterator();
        endsALine = text.endsWith("\n") || text.endsWith("\r");
        for (List<String> words = next(); !words.equals(List.of("SV")); words = next()) {
            if (words.isEmpty()) {
                throw fault(line, "the model ends before its line SV, so it has been cut short.");
            }
            String name = words.get(0);
            if (!SETTINGS.contains(name)) {
                throw fault(
                        line,
                        name.equals("solver_type")
                                ? "this is a model of LIBLINEAR, which isn't read."
                                : "'" + Values.brief(name) + "' is no setting of a LIBSVM model.");
            }
            if (settings.put(name, new Setting(line, words.subList(1, words.size()))) != null) {
                throw fault(line, name + " is given twice.");
            }
        }
    }

    private List<String> next() {
        List<String> words = new ArrayList<>();
        while (words.isEmpty() && lines.hasNext()) {
            line++;
            for (StringTokenizer tokens = new StringTokenizer(lines.next()); tokens.hasMoreTokens(); ) {
                words.add(tokens.nextToken());
            }
        }
        return words;
    }

    boolean has(String name) {
        return settings.containsKey(name);
    }

    private List<String> words(String name, long count) {
        Setting setting = Optional.ofNullable(settings.get(name))
                .orElseThrow(() -> fault(line, "the lines above give no " + name + "."));
        if (setting.words.size() != count) {
            throw faultAt(
                    name, name + " needs " + Numbers.count(count, "value") + ", but has " + setting.words.size() + ".");
        }
        return setting.words;
    }

    String word(String name, List<String> choices) {
        String word = words(name, 1).get(0);
        if (!choices.contains(word)) {
            throw faultAt(
                    name,
                    name + " must be one of " + String.join(", ", choices) + ", but is '" + Values.brief(word) + "'.");
        }
        return word;
    }

    double[] numbers(String name, long count) {
        return words(name, count).stream()
                .mapToDouble(word -> number(word, lineOf(name)))
                .toArray();
    }

    int[] integers(String name, long count, int least) {
        return words(name, count).stream()
                .mapToInt(word -> integer(word, least, lineOf(name)))
                .toArray();
    }

    private double number(String word, long at) {
        double number = NUMBER.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
        if (!Double.isFinite(number)) {
            throw fault(at, "'" + Values.brief(word) + "' isn't a finite number.");
        }
        return number;
    }

    private int integer(String word, int least, long at) {
        double number = number(word, at);
        if (number != (int) number || number < least) {
            throw fault(
                    at,
                    "'" + Values.brief(word) + "' must be a whole number"
                            + (least < 0 ? "." : " of at least " + least + "."));
        }
        return (int) number;
    }

    /** Reads all the lines that are left. */
    List<SupportVector> supportVectors(int count, int coefficients) {
        List<SupportVector> vectors = new ArrayList<>();
        for (List<String> words = next(); !words.isEmpty(); words = next()) {
            // Nothing else shows that the last line is whole.
            if (!lines.hasNext() && !endsALine) {
                throw fault(line, "the last line has no line end, so the model may have been cut short.");
            }
            vectors.add(supportVector(words, coefficients));
        }
        if (vectors.size() != count) {
            throw fault(
                    line,
                    "the model ends with " + Numbers.count(vectors.size(), "support vector") + ", but total_sv is "
                            + count + ".");
        }
        return vectors;
    }

    private SupportVector supportVector(List<String> words, int coefficients) {
        if (words.size() < coefficients) {
            throw fault(line, "a support vector starts with " + Numbers.count(coefficients, "coefficient") + ".");
        }
        double[] weights = words.stream()
                .limit(coefficients)
                .mapToDouble(word -> number(word, line))
                .toArray();
        int[] indices = new int[words.size() - coefficients];
        double[] values = new double[indices.length];
        for (int e = 0; e < indices.length; e++) {
            String word = words.get(coefficients + e);
            int colon = word.indexOf(':');
            indices[e] = colon < 0 ? -1 : integer(word.substring(0, colon), 0, line);
            if (indices[e] <= (e == 0 ? -1 : indices[e - 1]) || indices[e] == Integer.MAX_VALUE) {
                throw fault(line, "'" + Values.brief(word) + "' must be index:value, and the indices must rise.");
            }
            values[e] = number(word.substring(colon + 1), line);
        }
        return new SupportVector(weights, SparseVector.of(indices, values));
    }

    private long lineOf(String name) {
        return Objects.requireNonNull(settings.get(name)).line;
    }

    InvalidInputException faultAt(String setting, String what) {
        return fault(lineOf(setting), what);
    }

    private InvalidInputException fault(long at, String what) {
        return new InvalidInputException(source + ", line " + Math.max(1, at) + ": " + what);
    }
}
