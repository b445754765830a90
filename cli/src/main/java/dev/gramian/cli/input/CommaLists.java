package dev.gramian.cli.input;

import dev.gramian.io.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts names that have a comma in them back together, once an option's value has been split at its commas. */
public final class CommaLists {
    private CommaLists() {}

    /**
     * Returns the columns that some pieces name. Neighbouring pieces that spell a column's name are that column, unless
     * each is a column by itself. Double quotes round a name, which the splitting respects, settle that case.
     */
    public static List<String> columns(List<String> pieces, Table table) {
        Set<String> names = table.columnNames().stream().map(CommaLists::key).collect(Collectors.toSet());
        List<String> columns = new ArrayList<>(pieces);
        List<String> withCommas = table.columnNames().stream()
                .filter(name -> name.contains(","))
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        for (String name : withCommas) {
            int count = name.split(",", -1).length;
            for (int from = 0; from + count <= columns.size(); from++) {
                List<String> run = columns.subList(from, from + count);
                if (key(String.join(",", run)).equals(key(name))
                        && !run.stream().map(CommaLists::key).allMatch(names::contains)) {
                    run.clear();
                    columns.add(from, name);
                }
            }
        }
        return columns.stream()
                .map(name -> names.contains(key(name)) ? name : unquoted(name))
                .toList();
    }

    /** Returns items of the form {@code NAME=VALUE}. A piece with no value is the start of the next one's name. */
    public static List<String> assignments(List<String> pieces) {
        List<String> items = new ArrayList<>();
        for (String piece : pieces) {
            boolean continues = !items.isEmpty() && !items.get(items.size() - 1).matches("(?s).*[=:].*");
            items.add(continues ? items.remove(items.size() - 1) + "," + piece : unquoted(piece));
        }
        return items;
    }

    private static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    private static String unquoted(String text) {
        return text.replaceFirst("(?s)^\\s*\"(.*)\"([=:].*)?\\s*$", "$1$2");
    }
}
