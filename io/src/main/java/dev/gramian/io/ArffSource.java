package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Weka's ARFF: a header that declares each column's type, and then rows that are dense or sparse. */
final class ArffSource implements RowSource {
    private static final Pattern NAME = Pattern.compile("(?i).*\\.arff(\\.gz)?");

    /** Only this stands for no value, so NA can be a level. */
    private static final String MISSING = "?";

    /** About what a declared level takes, with its place in a set. */
    private static final int LEVEL_BYTES = 100;

    private final BufferedReader text;
    private final String source;
    private final Conventions conventions;
    private final List<ArffAttribute> attributes = new ArrayList<>();
    private long line;

    ArffSource(GuardedReader text, TableFormat format, String source) {
        this.text = new BufferedReader(text);
        this.source = source;
        conventions = format.conventions.orElse(Conventions.NONE.withMissing(List.of(MISSING)));
    }

    /** Goes by the file's name, or else by its first line that is no comment. */
    static boolean recognises(String source, String start) {
        return NAME.matcher(source).matches()
                || start.lines()
                        .map(String::strip)
                        .filter(first -> !first.isEmpty() && !first.startsWith("%"))
                        .limit(1)
                        .anyMatch(first -> first.matches("(?is)@(relation|attribute)\\s.*"));
    }

    @Override
    public Optional<Table> read(int mostRows, boolean spellings, TableMemoryLimit memory) throws IOException {
        boolean first = attributes.isEmpty();
        if (first) {
            readHeader(memory);
        }
        List<ColumnBuilder> columns = attributes.stream()
                .map(any -> new ColumnBuilder(NumberNotation.PLAIN, spellings, memory))
                .toList();
        LongStream.Builder lines = LongStream.builder();
        int count = 0;
        for (; count < mostRows; count++) {
            List<ArffLine.Token> tokens = next();
            if (tokens.isEmpty()) {
                break;
            }
            String[] cells = tokens.get(0).is("{") ? sparse(tokens) : dense(tokens);
            long bytes = Long.BYTES;
            for (int k = 0; k < cells.length; k++) {
                bytes += columns.get(k).addText(cells[k], Double.NaN);
            }
            memory.spend(bytes, line);
            lines.add(line);
        }
        if (count == 0 && first) {
            throw fault("the file has a header but no rows.");
        }
        long[] numbers = lines.build().toArray();
        return Optional.of(count)
                .filter(rows -> rows > 0)
                .map(any -> new Table(
                        source,
                        IntStream.range(0, columns.size())
                                .mapToObj(k -> columns.get(k)
                                        .build(source, attributes.get(k).name(), numbers)
                                        .as(attributes.get(k).type())
                                        .under(conventions))
                                .toList(),
                        List.of(),
                        List.of(),
                        List.of()));
    }

    private void readHeader(TableMemoryLimit memory) throws IOException {
        Set<String> names = new HashSet<>();
        for (List<ArffLine.Token> tokens = next();
                attributes.isEmpty() || tokens.isEmpty() || !tokens.get(0).is("@data");
                tokens = next()) {
            if (tokens.isEmpty()) {
                throw fault("the file ends before its @data line.");
            }
            if (tokens.get(0).is("@attribute")) {
                memory.spend((long) LEVEL_BYTES * tokens.size(), line);
                attributes.add(located("", ArffAttribute::of, tokens.subList(1, tokens.size())));
                if (!names.add(tokens.get(1).text())) {
                    throw fault("two columns are named '"
                            + Values.brief(tokens.get(1).text()) + "'.");
                }
            } else if (!tokens.get(0).is("@relation")) {
                throw fault("an ARFF header has @relation, each @attribute and then @data, but this is '"
                        + Values.brief(tokens.get(0).text()) + "'.");
            }
        }
    }

    /** Returns the values on the next line that has any, or none at the end. */
    private List<ArffLine.Token> next() throws IOException {
        for (String whole = text.readLine();
                whole != null && !whole.equals(GuardedReader.END);
                whole = text.readLine()) {
            line++;
            List<ArffLine.Token> tokens = ArffLine.split(whole).orElseThrow(() -> fault("a quote is never closed."));
            if (!tokens.isEmpty()) {
                return tokens;
            }
        }
        return List.of();
    }

    private String[] dense(List<ArffLine.Token> tokens) {
        refuseWeight(tokens);
        if (tokens.size() != attributes.size()) {
            throw fault("the row has " + Numbers.count(tokens.size(), "value") + ", but the header declares "
                    + attributes.size() + ".");
        }
        String[] cells = new String[tokens.size()];
        Arrays.setAll(cells, k -> cell(k, tokens.get(k)));
        return cells;
    }

    private String[] sparse(List<ArffLine.Token> tokens) {
        refuseWeight(tokens);
        if (tokens.size() % 2 != 0 || !tokens.get(tokens.size() - 1).is("}")) {
            throw fault("a sparse row is pairs of an index and a value, in braces.");
        }
        String[] cells = attributes.stream().map(ArffAttribute::zero).toArray(String[]::new);
        int previous = -1;
        for (int at = 1; at < tokens.size() - 1; at += 2) {
            double index = Decimals.parse(tokens.get(at).text());
            if (!(index > previous && index < cells.length && index == Math.rint(index))) {
                throw fault("the indices must rise, from 0 to at most " + (cells.length - 1) + ", but one is '"
                        + Values.brief(tokens.get(at).text()) + "'.");
            }
            previous = (int) index;
            cells[previous] = cell(previous, tokens.get(at + 1));
        }
        return cells;
    }

    private void refuseWeight(List<ArffLine.Token> tokens) {
        if (tokens.size() > 3 && tokens.get(tokens.size() - 3).is("{")) {
            throw fault("the row has a weight in braces, which isn't read. Put the weights in a column of their own.");
        }
    }

    private String cell(int k, ArffLine.Token token) {
        return token.is(MISSING)
                ? ""
                : located(attributes.get(k).name(), attributes.get(k).cell(), token.text());
    }

    private <A, R> R located(String column, Function<A, R> work, A argument) {
        try {
            return work.apply(argument);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(
                    source + ", line " + line + (column.isEmpty() ? "" : ", column '" + column + "'") + ": "
                            + e.getMessage(),
                    e);
        }
    }

    private InvalidInputException fault(String what) {
        return new InvalidInputException(source + ", line " + Math.max(1, line) + ": " + what);
    }
}
