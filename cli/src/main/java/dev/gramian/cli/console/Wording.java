package dev.gramian.cli.console;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Suggestions;
import dev.gramian.core.internal.runtime.Values;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The wording that the commands share with the library, and the flags for the settings that its messages name. */
public final class Wording {
    private static final Map<String, String> FLAGS = Map.ofEntries(
            Map.entry("TableFormat.withDecimalMark", "--decimal"),
            Map.entry("Schema.infer's categorical", "--categorical"),
            Map.entry("TableFormat.withHeader(false)", "--no-header"),
            Map.entry("TableFormat.withDelimiter", "--delimiter"),
            Map.entry("TableFormat.withDelimiter(';')", "--delimiter ';'"),
            Map.entry("TableFormat.withSkippedLines", "--skip-lines"),
            Map.entry("TableFormat.withEncoding", "--encoding"),
            Map.entry("TableFormat.withHeader", "--header or --no-header"),
            Map.entry("TableFormat.withMissingWords", "--missing"),
            Map.entry("TableFormat.withDateOrder", "--date-order day-first, month-first or year-first"),
            Map.entry("TableFormat.withSheet", "--sheet"),
            Map.entry("Encoder.fit", "--scale none"),
            Map.entry("of Schema.infer's columns", "--ignore"));

    private static final Pattern LEFT_OUT =
            Pattern.compile("leave them out \\(of Schema\\.infer's columns: (.*)\\)\\.$", Pattern.DOTALL);

    private Wording() {}

    /** Returns a message of the library's, with the flag in place of each Java setting that it recommends. */
    public static String withFlags(String message) {
        String text = message.replace("memory with -Xmx", "memory, as with JAVA_OPTS=-Xmx8g")
                .replace(
                        "principal components first.",
                        "principal components first, with 'gramian pca --kernel linear'.")
                .replace("search fewer dimensions:", "lower --dim:")
                .replace("with that kernel and noise.", "with that --kernel and --noise.");
        for (Map.Entry<String, String> flag : FLAGS.entrySet()) {
            text = text.replace("(" + flag.getKey() + ")", "(" + flag.getValue() + ")");
        }
        return LEFT_OUT.matcher(text)
                .replaceFirst(found -> Matcher.quoteReplacement("add --ignore " + quoted(found.group(1))));
    }

    /** Returns an argument as a shell needs it. */
    public static String quoted(String argument) {
        return argument.matches("[\\w.,-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }

    public static String exact(double value) {
        return Numbers.exact(value);
    }

    public static double round(double value, int digits) {
        return Numbers.round(value, digits);
    }

    public static String rounded(double value, int digits) {
        return Numbers.rounded(value, digits);
    }

    public static String count(long value) {
        return Numbers.count(value);
    }

    public static String count(long value, String noun) {
        return Numbers.count(value, noun);
    }

    public static String brief(String text) {
        return Values.brief(text);
    }

    /** Returns some names in quotes, with commas between them, cut short if they are long. */
    public static String listed(Collection<?> names) {
        return brief(names.stream().map(name -> "'" + name + "'").collect(Collectors.joining(", ")));
    }

    /** Returns a share as a percentage with at most one decimal place. */
    public static String percent(double share) {
        return exact(Math.round(1000 * share) / 10.0) + "%";
    }

    public static String offer(String wrong, Collection<String> names) {
        return Suggestions.offer(wrong, names);
    }

    /** Returns an option's value, or refuses it in the library's words. */
    public static int requireAtLeast(String option, int value, int least) {
        return Require.atLeast(option, value, least);
    }

    public static double requireBetween(String option, double value, double least, double most) {
        return Require.between(option, value, least, most);
    }

    public static double requireFinite(String option, double value) {
        return Require.finite(option, value);
    }
}
