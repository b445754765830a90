package dev.gramian.cli.model;

import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.input.CompactInput;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.input.SparseInput;
import dev.gramian.cli.input.TextInput;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.machine.FittedModel;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.Report;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.internal.FileErrors;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.internal.TextType;
import dev.gramian.io.libsvm.LibsvmModelFile;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.machines.Model;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.PipelineModel;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Model files as the commands write and read them. Notes keep the report of the fit. */
final class SavedModels {
    private static final String LINE = "gramian.line.";
    private static final String KEY = "gramian.json.";
    private static final String PROOF = "gramian.proof";

    /** The report's lines that {@code explain} repeats. */
    private static final List<String> LINES = List.of(
            "Data",
            "Streamed",
            "Kernel",
            "Features",
            "Machine",
            "Tuned",
            "Threshold",
            "Left out",
            "Relevance",
            "Interact",
            "Orders",
            "Test",
            "Held out",
            "Sizes");

    /** The report's JSON keys that it repeats. */
    private static final List<String> KEYS = List.of(
            "machine",
            "label",
            "timeUnit",
            "kernel",
            "verdict",
            "derivation",
            "settings",
            "positive",
            "threshold",
            "relevance",
            "interactions",
            "orderShares",
            "sizes");

    /** A model of LIBSVM names its type within this many bytes. */
    private static final int SIGNATURE = 32;

    private SavedModels() {}

    static void save(FittedModel<?> fitted, Input<?> input, Report report, OutputOption output, Terminal terminal) {
        ModelFile file = ModelFile.of(withEncoder(fitted));
        if (input instanceof VectorInput vectors) {
            file = file.withSchema(vectors.schema());
        } else if (input instanceof CompactInput compact) {
            file = file.withSchema(compact.columns().schema());
        } else if (input instanceof TextInput<?> text) {
            file = file.withTextColumn(text.column());
        }
        ModelFile whole = withReport(file, report);
        // The classes load as strings, so the library can use the model too.
        output.writeBytes(
                terminal,
                out -> ModelStore.defaults()
                        .withCodec("string", Label.class, Label::toString, Label::written)
                        .save(whole, out));
    }

    private static Model withEncoder(FittedModel<?> fitted) {
        if (fitted.preparation() instanceof CompactInput.Encoding encoding) {
            return PipelineModel.ofAny(encoding.encoder(), fitted.model());
        }
        return fitted.preparation() instanceof Encoder encoder
                ? PipelineModel.ofAny(encoder, fitted.model())
                : fitted.model();
    }

    private static ModelFile withReport(ModelFile bare, Report report) {
        ModelFile file = bare;
        for (String title : LINES) {
            String line = report.lines.get(title);
            file = line == null ? file : file.withNote(LINE + title, line);
        }
        for (String key : KEYS) {
            Object value = report.json.get(key);
            file = value == null ? file : file.withNote(KEY + key, Json.text(value));
        }
        Object proof = report.json.get("derivation");
        return proof == null ? file : file.withNote(PROOF, proof.toString());
    }

    /** Returns what a file says of its fit. Of a model that a program saved, that is only the kernel. */
    static Report report(ModelFile file) {
        Report report = new Report();
        Map<String, String> notes = file.notes();
        if (!notes.containsKey(PROOF)) {
            kernel(file)
                    .ifPresent(
                            kernel -> report.kernel(kernel, kernel.derivation().isProof(), false));
        }
        LINES.forEach(title -> Optional.ofNullable(notes.get(LINE + title)).ifPresent(line -> report.add(title, line)));
        KEYS.forEach(key ->
                Optional.ofNullable(notes.get(KEY + key)).ifPresent(json -> report.json.put(key, Json.parse(json))));
        return report;
    }

    /** An approximation by random features keeps no kernel, so the note comes first. */
    static Optional<String> proof(ModelFile file) {
        return Optional.ofNullable(file.notes().get(PROOF))
                .or(() -> kernel(file).map(kernel -> kernel.derivation().toString()));
    }

    /** Returns the name of the column that the model predicts, if {@code train} saved it. */
    static Optional<String> label(ModelFile file) {
        return Optional.ofNullable(file.notes().get(KEY + "label"))
                .flatMap(Json::parse)
                .map(Object::toString);
    }

    private static Optional<ConditionalKernel<?>> kernel(ModelFile file) {
        return Pipelines.machine(file.model()).inputSpace().kernel();
    }

    static ModelFile load(Path file, Terminal terminal) {
        String source = Terminal.isStandard(file) ? "standard input" : file.toString();
        try (InputStream in =
                new BufferedInputStream(Terminal.isStandard(file) ? terminal.in() : Files.newInputStream(file))) {
            in.mark(SIGNATURE);
            String start = new String(in.readNBytes(SIGNATURE), StandardCharsets.ISO_8859_1);
            in.reset();
            if (start.startsWith("PK") || !start.contains("_type")) {
                return ModelStore.defaults().load(in, source);
            }
            ModelFile model = LibsvmModelFile.read(in, source);
            Optional.ofNullable(model.notes().get(LibsvmModelFile.NOTE)).ifPresent(terminal::note);
            return model;
        } catch (IOException e) {
            throw new InvalidInputException(FileErrors.reading(source, e), e);
        }
    }

    static Input<?> input(ModelFile file, Path path) {
        Class<?> type = file.model().inputSpace().type().orElse(Object.class);
        if (type == SparseVector.class) {
            return new SparseInput(0);
        }
        Optional<Input<?>> input = type == double[].class
                ? file.schema().map(VectorInput::new)
                : file.textColumn().flatMap(column -> TextType.of(type).map(text -> new TextInput<>(column, text)));
        return input.orElseThrow(() ->
                new InvalidInputException(path + " was saved without its columns, so only a program can use it."));
    }
}
