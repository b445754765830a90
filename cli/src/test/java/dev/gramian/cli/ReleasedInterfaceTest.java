package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gramian.cli.console.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Holds the commands to what was released: their flags, their JSON keys, and the models that they saved. At a release,
 * {@code -Dgramian.record=true} adds the new flags and keys to the lists. It never removes one.
 */
class ReleasedInterfaceTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");
    private static final boolean RECORD = Boolean.getBoolean("gramian.record");

    @TempDir
    Path folder;

    @Test
    void everyReleasedFlagIsStillThere() throws IOException {
        Path list = RELEASED.resolve("flags.txt");
        Set<String> found = new TreeSet<>();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, false);
        addFlags(Main.commandLine(terminal), found);
        assertThat(found).containsAll(Files.readAllLines(list));
        if (RECORD) {
            Files.write(list, found);
        }
        assertThat(list).isNotEmptyFile();
    }

    /** Adds a line for each spelling of an option: alone, with any value, or with each of its choices. */
    private static void addFlags(CommandLine command, Set<String> found) {
        for (OptionSpec option : command.getCommandSpec().options()) {
            List<String> names = new ArrayList<>(List.of(option.names()));
            if (option.negatable()) {
                names.add(option.longestName().replace("--", "--no-"));
            }
            List<String> values = option.type().isEnum()
                    ? Stream.of(option.type().getEnumConstants())
                            .map(choice -> " " + choice.toString().toLowerCase(Locale.ROOT))
                            .toList()
                    : List.of(option.arity().min() == 0 ? "" : option.isMultiValue() ? " LIST" : " VALUE");
            names.forEach(name ->
                    values.forEach(value -> found.add(command.getCommandSpec().qualifiedName() + " " + name + value)));
        }
        command.getCommandSpec()
                .positionalParameters()
                .forEach(parameter -> found.add(command.getCommandSpec().qualifiedName() + " takes " + parameter.arity()
                        + " " + parameter.paramLabel()));
        // An argument that has become optional can still be given.
        command.getCommandSpec().positionalParameters().stream()
                .filter(parameter -> parameter.arity().toString().equals("0..1"))
                .forEach(parameter ->
                        found.add(command.getCommandSpec().qualifiedName() + " takes 1 " + parameter.paramLabel()));
        command.getSubcommands().values().forEach(subcommand -> addFlags(subcommand, found));
    }

    /** The list has commands after a dollar sign, each followed by the keys of its JSON and their types. */
    @Test
    void everyReleasedJsonKeyIsStillThere() throws IOException {
        Path list = RELEASED.resolve("json-keys.txt");
        Map<String, List<String>> released = new LinkedHashMap<>();
        List<String> keys = new ArrayList<>();
        for (String line : Files.readAllLines(list)) {
            if (line.startsWith("$ ")) {
                keys = new ArrayList<>();
                released.put(line, keys);
            } else {
                keys.add(line);
            }
        }

        List<String> lines = new ArrayList<>();
        released.forEach((command, expected) -> {
            Set<String> found = new TreeSet<>();
            addKeys("", run(command.substring(2) + " --json").json(), found);
            // A key that was null may now have a value of any type.
            assertThat(expected)
                    .as("the keys that %s has lost", command)
                    .filteredOn(key -> found.stream().noneMatch(other -> other.startsWith(key.replace(" null", " "))))
                    .isEmpty();
            found.addAll(expected);
            lines.add(command);
            lines.addAll(found);
        });
        if (RECORD) {
            Files.write(list, lines);
        } else {
            assertThat(released.values()).isNotEmpty().noneMatch(List::isEmpty);
        }
    }

    private static void addKeys(String path, JsonNode node, Set<String> found) {
        // A key that is a number, such as an order of edges, depends on the data.
        node.properties()
                .forEach(entry ->
                        addKeys(path + "." + entry.getKey().replaceAll("^\\d+$", "*"), entry.getValue(), found));
        if (node.isArray()) {
            node.forEach(element -> addKeys(path + "[]", element, found));
        }
        if (!path.isEmpty()) {
            found.add(path + " " + node.getNodeType().name().toLowerCase(Locale.ROOT));
        }
    }

    static List<String> models() {
        return Stream.of(RELEASED.resolve("models").toFile().list())
                .filter(name -> name.endsWith(".gramian"))
                .map(name -> name.replace(".gramian", ""))
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("models")
    void aModelThatTheReleaseTrainedGivesItsPredictions(String name) throws IOException {
        String model = RELEASED.resolve("models/" + name + ".gramian").toString();
        List<String> expected = Files.readAllLines(RELEASED.resolve("models/" + name + ".csv"));
        List<String> found = run("predict " + model + (name.equals("sparse") ? " rows.svm" : " rows.csv"))
                .out()
                .lines()
                .toList();
        assertThat(expected).hasSizeGreaterThan(1);
        assertThat(found).hasSize(name.equals("sparse") ? 31 : 49);
        for (int row = 0; row < expected.size(); row++) {
            String[] cells = expected.get(row).split(",", -1);
            String[] others = found.get(row).split(",", -1);
            assertThat(others).hasSameSizeAs(cells);
            for (int k = 0; k < cells.length; k++) {
                if (cells[k].matches("-?\\d.*")) {
                    assertThat(Double.parseDouble(others[k])).isCloseTo(Double.parseDouble(cells[k]), within(1e-9));
                } else {
                    assertThat(others[k]).isEqualTo(cells[k]);
                }
            }
        }
        assertThat(run("explain " + model).out()).contains("Data", "Machine");
    }

    /** Runs a command, in which {@code @name} is a temporary file. */
    private Run run(String command) {
        return Run.of(Stream.of(command.split(" "))
                .map(word -> word.startsWith("@")
                        ? folder.resolve(word.substring(1)).toString()
                        : word.startsWith("rows.") ? RELEASED.resolve(word).toString() : word)
                .toArray(String[]::new));
    }
}
