package dev.gramian.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.io.DateOrder;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.internal.AtomicFiles;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.machines.Model;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.variable.Variable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelStoreTest {
    private static final ModelStore STORE = Specimens.STORE;
    private static final Path RELEASED = Path.of("src/test/resources/models/v1");

    private static byte[] bytes(ModelStore store, Model model) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        store.save(ModelFile.of(model), out);
        return out.toByteArray();
    }

    private static ModelFile load(ModelStore store, byte[] bytes) {
        return store.load(new ByteArrayInputStream(bytes), "m");
    }

    private static byte[] specimen(String name) {
        return bytes(STORE, Specimens.all().get(name).fit().get());
    }

    /** Zips the entries again, as an editor would, with the text of each changed. */
    private static byte[] edited(byte[] bytes, UnaryOperator<String> change) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(bytes));
                ZipOutputStream zip = new ZipOutputStream(out)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                zip.putNextEntry(new ZipEntry(entry.getName()));
                zip.write(change.apply(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1))
                        .getBytes(StandardCharsets.ISO_8859_1));
            }
        }
        return out.toByteArray();
    }

    static Set<String> names() {
        return Specimens.all().keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aLoadedModelGivesTheSameBits(String name) {
        Specimens.Specimen specimen = Specimens.all().get(name);
        Model model = specimen.fit().get();
        Model loaded = load(STORE, bytes(STORE, model)).model();
        assertThat(loaded).hasSameClassAs(model).hasToString(model.toString());
        assertThat(Specimens.answers(loaded, specimen.queries()))
                .containsExactly(Specimens.answers(model, specimen.queries()));
        assertThat(bytes(STORE, loaded)).isEqualTo(bytes(STORE, model));
        assertThat(loaded.inputSpace().type())
                .isEqualTo(
                        name.equals("ridge-own-map")
                                ? Optional.empty()
                                : Optional.of(specimen.queries().get(0).getClass()));
    }

    /** These files never change. With -Dgramian.addModels=true, one is written for each specimen that has none. */
    @ParameterizedTest
    @MethodSource("names")
    void aVersionOneFileStillGivesItsAnswers(String name) throws IOException {
        Specimens.Specimen specimen = Specimens.all().get(name);
        Path file = RELEASED.resolve(name + ".gramian");
        Path answers = RELEASED.resolve(name + ".txt");
        if (Boolean.getBoolean("gramian.addModels") && !Files.exists(file)) {
            Model model = specimen.fit().get();
            Files.createDirectories(RELEASED);
            STORE.save(ModelFile.of(model), file);
            Files.writeString(
                    answers,
                    DoubleStream.of(Specimens.answers(model, specimen.queries()))
                            .mapToObj(Double::toString)
                            .collect(Collectors.joining(" ", "", "\n")));
        }
        assertThat(Specimens.answers(STORE.load(file).model(), specimen.queries()))
                .containsExactly(
                        Pattern.compile(" ")
                                .splitAsStream(Files.readString(answers).strip())
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(1e-9));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aVersionOneFileIsSavedAgainAsItWas(String name) throws IOException {
        byte[] released = Files.readAllBytes(RELEASED.resolve(name + ".gramian"));
        assertThat(entries(bytes(STORE, load(STORE, released).model()))).isEqualTo(entries(released));
    }

    /** Returns the content of each entry, less the library's version and the checksums that depend on it. */
    private static List<String> entries(byte[] file) throws IOException {
        List<String> entries = new ArrayList<>();
        edited(file, entry -> {
            entries.add(entry.replaceFirst("\"libraryVersion\" : \".*\"", ""));
            return entry;
        });
        return entries.subList(0, entries.size() - 1);
    }

    @Test
    void everyKindHasASpecimen() throws IOException {
        StringBuilder text = new StringBuilder();
        for (String name :
                Stream.concat(names().stream(), Stream.of("dated-columns")).toList()) {
            edited(
                    Files.readAllBytes(RELEASED.resolve(name + ".gramian")),
                    entry -> text.append(entry).substring(0, 0));
        }
        assertThat(Kinds.names())
                .hasSizeGreaterThanOrEqualTo(36)
                .allMatch(kind -> text.indexOf("\"kind\" : \"" + kind + "\"") >= 0);
        assertThat(text).contains("transform(linear, array1)");
    }

    @Test
    void theManualNamesEveryKindAndItsEntries() throws IOException {
        String page = Files.readString(Path.of("../docs/model-format.md"));
        assertThat(Kinds.names()).allMatch(kind -> page.contains("`" + kind + "`"));
        for (String name : names()) {
            try (InputStream in = Files.newInputStream(RELEASED.resolve(name + ".gramian"))) {
                assertThat(entryNames(ModelZip.read(in, name).description()))
                        .allMatch(entry -> page.contains("`" + entry.replaceFirst("\\d+$", "0") + "`"));
            }
        }
    }

    /** Returns the names of the entries of every part that has a kind. */
    private static Stream<String> entryNames(Object part) {
        if (part instanceof Map<?, ?> object) {
            return Stream.concat(
                    object.keySet().stream()
                            .filter(key -> object.containsKey("kind"))
                            .map(Object::toString),
                    object.values().stream().flatMap(ModelStoreTest::entryNames));
        }
        return part instanceof List<?> list ? list.stream().flatMap(ModelStoreTest::entryNames) : Stream.empty();
    }

    @Test
    void aThirdSurvivesTheText() {
        Model model = Ridge.of(Kernels.gaussianWithGamma(1.0 / 3))
                .withLambda(0)
                .withCentering(false)
                .fit(List.of(new double[] {0}), new double[] {1});
        assertThat(load(STORE, bytes(STORE, model)).regressor(double[].class).predict(new double[] {3}))
                .isCloseTo(0.049787068367863944, within(2e-17));
    }

    @Test
    void aBadFileSaysWhatIsWrong() throws IOException {
        byte[] good = specimen("svm");
        for (int length = 0; length < good.length; length += 7) {
            byte[] cut = Arrays.copyOf(good, length);
            assertThatThrownBy(() -> load(STORE, cut)).hasMessageContaining("truncated");
        }
        Map<String, byte[]> faults = Map.of(
                "altered", edited(good, text -> text.replace("low", "LOW")),
                "version 2, from the newer", edited(good, text -> text.replace("\"version\" : 1", "\"version\" : 2")),
                "declared size doesn't match", edited(good, text -> text.replace("'shape': (3,)", "'shape': (4,)")),
                "memory budget", edited(good, text -> text.replace("(3,), }            ", "(3000000000000,), }")),
                "isn't a Gramian model", "a,b\n1,2\n".getBytes(StandardCharsets.UTF_8));
        faults.forEach((words, bytes) -> assertThatThrownBy(() -> load(STORE, bytes))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(words));
    }

    @Test
    void aKindFromALaterReleaseIsNamed() throws IOException {
        ModelZip container = ModelZip.read(new ByteArrayInputStream(specimen("svm")), "m");
        Map<Object, Object> later = new LinkedHashMap<>(container.description());
        later.put("model", Map.of("kind", "nuSvm"));
        later.put("libraryVersion", "9.0");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new ModelZip(later, List.of()).write(out);
        assertThatThrownBy(() -> load(STORE, out.toByteArray())).hasMessageContainingAll("'nuSvm'", "9.0", "upgrade");
    }

    @Test
    void aNewEntryIsIgnoredOnlyIfItIsPlainData() throws IOException {
        ModelZip file = ModelZip.read(new ByteArrayInputStream(specimen("svm")), "m");
        Map<Object, Object> model =
                new LinkedHashMap<>((Map<?, ?>) file.description().get("model"));
        Map<Object, Object> later = new LinkedHashMap<>(file.description());
        later.put("model", model);

        model.put("extra", Map.of("numbers", List.of(1, 2)));
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        new ModelZip(later, file.arrays()).write(plain);
        assertThat(bytes(STORE, load(STORE, plain.toByteArray()).model())).isEqualTo(specimen("svm"));

        model.put("extra", Map.of("kind", "threshold"));
        ByteArrayOutputStream part = new ByteArrayOutputStream();
        new ModelZip(later, file.arrays()).write(part);
        assertThatThrownBy(() -> load(STORE, part.toByteArray())).hasMessageContaining("unknown kind 'threshold'");
    }

    @Test
    void theTypesOfALoadedModelAreChecked() {
        ModelFile strings = load(STORE, specimen("svm-strings"));
        assertThat(strings.classifier(CharSequence.class, Integer.class).predict("[1.0]"))
                .isPositive();
        assertThatThrownBy(() -> strings.classifier(double[].class, Integer.class))
                .hasMessage("The model's inputs are of type String, not double[].");
        assertThatThrownBy(() -> strings.classifier(String.class, String.class))
                .hasMessage("The model's labels are of type Integer, not String.");
        assertThatThrownBy(() -> strings.regressor(String.class)).hasMessageContaining("no regressor, but this: SVM");
        ModelFile scaled = load(STORE, specimen("ridge"));
        assertThatThrownBy(() -> scaled.regressor(String.class)).hasMessageContaining("double[], not String");
        assertThatThrownBy(() -> scaled.classifier(double[].class, String.class))
                .hasMessageContaining("no classifier");
    }

    @Test
    void aVersionOneFileKeepsItsColumnsAndNotes() {
        Path file = RELEASED.resolve("columns.gramian");
        Schema schema = Schema.of(List.of(Variable.number("n"), Variable.category("c", List.of("p", "q"))));
        if (Boolean.getBoolean("gramian.addModels") && !Files.exists(file)) {
            Model model = Specimens.all().get("svm-trees").fit().get();
            STORE.save(
                    ModelFile.of(model)
                            .withSchema(schema)
                            .withTextColumn("parse")
                            .withNote("by", "é"),
                    file);
        }
        ModelFile saved = STORE.load(file);
        assertThat(saved.schema().orElseThrow().variables()).isEqualTo(schema.variables());
        assertThat(saved.notes()).isEqualTo(Map.of("by", "é"));
        Table table = Table.read(new ByteArrayInputStream("id,parse\n1,(S a)\n".getBytes(StandardCharsets.UTF_8)), "t");
        assertThat(saved.inputs(table, Tree.class)).containsExactly(Tree.parse("(S a)"));
        assertThatThrownBy(() -> load(STORE, specimen("svm")).inputs(table, double[].class))
                .hasMessageContaining("without columns");
    }

    @Test
    void aVersionOneFileKeepsItsTimesAndConventions() {
        Path file = RELEASED.resolve("dated-columns.gramian");
        if (Boolean.getBoolean("gramian.addModels") && !Files.exists(file)) {
            Schema schema = Schema.of(
                    List.of(Variable.time("t", ChronoUnit.WEEKS), Variable.number("b"), Variable.number("c")));
            STORE.save(
                    ModelFile.of(Specimens.all().get("svm").fit().get())
                            .withSchema(
                                    schema.withDateOrder(DateOrder.MONTH_FIRST).withMissingWords(List.of("-9"))),
                    file);
        }
        Table table =
                Table.read(new ByteArrayInputStream("t,b,c\n01/08/1970,-9,3\n".getBytes(StandardCharsets.UTF_8)), "t");
        assertThat(STORE.load(file).inputs(table, double[].class).get(0)).isEqualTo(new double[] {1, Double.NaN, 3});
    }

    @Test
    void aFailedWriteLeavesTheEarlierFileAndNoDraft(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("m.gramian"), "earlier");
        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("m.gramian");
    }

    @Test
    void whateverIsSavedCanBeLoaded() {
        Model model = Specimens.all().get("svm").fit().get();
        String note = "\ud800" + "n".repeat(21_000_000);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        STORE.save(ModelFile.of(model).withNote("long", note), out);
        assertThat(note.equals(load(STORE, out.toByteArray()).notes().get("long")))
                .isTrue();

        // Each pipeline is one more level, and the reader takes 200.
        int refused = 0;
        for (int depth = 1; depth <= 200; depth++) {
            model = PipelineModel.ofAny(Function.identity(), model);
            if (depth >= 185) {
                try {
                    assertThat(load(STORE, bytes(STORE, model)).model()).hasToString(model.toString());
                } catch (UncheckedIOException notSaved) {
                    refused++;
                }
            }
        }
        assertThat(refused).isBetween(1, 15);
    }

    /** Fitting a model registers its kind, which would hide a class that its module has forgotten to list. */
    @Test
    void everyKindIsFoundByAProgramThatHasFittedNothing() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader fresh =
                new URLClassLoader(path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
            fresh.loadClass(ModelStore.class.getName()).getMethod("defaults").invoke(null);
            Object found =
                    fresh.loadClass(Kinds.class.getName()).getMethod("names").invoke(null);
            names().forEach(name -> assertThat(specimen(name)).isNotEmpty());
            assertThat(found).isEqualTo(Kinds.names());
        }
    }
}
