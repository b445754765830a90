package dev.gramian.cli;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.machines.pipeline.Encoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Model files as the commands write and read them. Notes say how a table is read, and keep the report of the fit. */
final class SavedModels {
    /** The report's lines that {@code explain} repeats, and the notes that hold them. */
    static final List<String> LINES = List.of("Data", "Kernel", "Features", "Machine", "Tuned", "Test", "Held out");

    /** The report's JSON keys that it repeats, whose values are text. */
    static final List<String> TEXTS = List.of("machine", "label", "kernel", "verdict", "derivation");

    static final String SETTINGS = "settings";

    private static final String INPUT = "input";
    private static final String COLUMN = "inputColumn";

    private SavedModels() {}

    static void save(Fitted<?> fitted, Input<?> input, Report report, OutputOption output, Terminal terminal) {
        ModelFile file = ModelFile.of(fitted.model());
        if (input instanceof VectorInput vectors) {
            file = file.withSchema(vectors.schema());
        } else if (input instanceof TextInput<?> text) {
            file = file.withNote(INPUT, text.type() == Tree.class ? "tree" : "string")
                    .withNote(COLUMN, text.column());
        } else {
            file = file.withNote(INPUT, "sparse");
        }
        file = fitted.preparation() instanceof Encoder encoder ? file.withEncoder(encoder) : file;
        for (String title : LINES) {
            file = report.lines.containsKey(title)
                    ? file.withNote("report." + title, report.lines.getOrDefault(title, ""))
                    : file;
        }
        for (String key : TEXTS) {
            Object value =
                    report.json.get(key) instanceof Optional<?> optional ? optional.orElse(null) : report.json.get(key);
            file = value == null ? file : file.withNote(key, value.toString());
        }
        ModelFile whole = file.withNote(SETTINGS, Json.text(report.json.getOrDefault(SETTINGS, Map.of())));
        // The classes load as strings, so the library can use the model too.
        output.writeBytes(
                terminal,
                out -> ModelStore.defaults()
                        .withCodec("string", Label.class, Label::toString, Label::of)
                        .save(whole, out));
    }

    static ModelFile load(Path file, Terminal terminal) {
        return Terminal.isStandard(file)
                ? ModelStore.defaults().load(terminal.in(), "standard input")
                : ModelStore.defaults().load(file);
    }

    static Input<?> input(ModelFile file, Path path) {
        String column = file.notes().getOrDefault(COLUMN, "");
        return switch (file.notes().getOrDefault(INPUT, "")) {
            case "string" -> new TextInput<>(column, String.class, Function.identity());
            case "tree" -> new TextInput<>(column, Tree.class, Tree::parse);
            case "sparse" -> new SparseInput(0);
            default ->
                new VectorInput(file.schema()
                        .orElseThrow(() -> new InvalidInputException(
                                path + " was saved without its columns, so only a program can use it.")));
        };
    }
}
