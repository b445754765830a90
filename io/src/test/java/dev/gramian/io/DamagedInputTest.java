package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.io.libsvm.LibsvmModelFile;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.ridge.Ridge;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;

/** Each reader gives a result or a clear error, on any input. */
class DamagedInputTest {
    private static final String TROUBLE = ",;\t\n\r\"'()[]=:#.-+e019 ^*/\\\u0000\uFEFFé";

    private static final String LIBSVM_MODEL = """
            svm_type nu_svc
            kernel_type polynomial
            degree 2
            gamma 0.5
            coef0 1
            nr_class 3
            total_sv 3
            rho 0.5 0 -0.25
            label 7 -1 3
            probA -2 -3 -1
            probB 0.1 0 -0.2
            nr_sv 1 1 1
            SV
            1 2 1:2
            -1 0.5 1:1 2:1
            -2 -0.5 2:3
            """;

    static String damage(String text, long seed) {
        Random random = new Random(seed);
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            int at = random.nextInt(damaged.length() + 1);
            int end =
                    Math.min(damaged.length(), at + (random.nextInt(8) == 0 ? random.nextInt(30) : random.nextInt(2)));
            damaged.replace(
                    at,
                    end,
                    random.nextInt(3) == 0
                            ? ""
                            : String.valueOf(TROUBLE.charAt(random.nextInt(TROUBLE.length())))
                                    .repeat(1 + random.nextInt(2)));
        }
        return damaged.toString();
    }

    private static void assertClear(String input, Consumer<String> reader) {
        Throwable thrown = Assertions.catchThrowable(() -> reader.accept(input));
        if (thrown != null) {
            assertThat(thrown)
                    .as(input)
                    .isInstanceOfAny(InvalidInputException.class, NumericalException.class)
                    .hasMessageNotContaining("Exception");
        }
    }

    @Property(tries = 3000, seed = "1")
    void expressionsAndTrees(@ForAll long seed) {
        assertClear(
                damage(
                        "2*gaussian(sigma=1.5)^2 + on(hypernetwork(edges=[[0], [0, 1]], dimension=2), 1, 0) - radial(exp(-r/2))",
                        seed),
                text -> Hypernetwork.catalogue()
                        .parse(text, double[].class)
                        .apply(new double[] {1, 2}, new double[] {0, 3}));
        assertClear(
                damage("(S (NP (D a) (N cat)) (VP sat))", seed),
                text -> assertThat(Tree.parse(Tree.parse(text).toString())).isEqualTo(Tree.parse(text)));
    }

    @Property(tries = 3000, seed = "2")
    void tablesAndLibsvmFiles(@ForAll long seed) {
        for (String clean : List.of(
                "Title\n,a,b,c\n0,1.5,x,\"p,q\"\n1,NA,y,r\n2,-3e2,x,r\n",
                "1;2,5\n3;4\n",
                "a\n",
                "+1 1:0.5 7:2\n-1 qid:3 2:1 # c\n")) {
            assertClear(damage(clean, seed), text -> {
                Table table = TableFormsTest.read(text);
                assertThat(Schema.infer(table, table.columnNames()).rows(table)).hasSize(table.rowCount());
            });
        }
    }

    /** The error of a damaged file names the file, and the line or the part where there is one. */
    private static void assertPlaced(String input, String place, Consumer<byte[]> reader) {
        assertClear(input, text -> {
            try {
                reader.accept(text.getBytes(StandardCharsets.ISO_8859_1));
            } catch (InvalidInputException e) {
                assertThat(e).hasMessageFindingMatch(place);
                throw e;
            }
        });
    }

    private static String damagedOrCut(String clean, long seed) {
        return seed % 4 == 0 ? clean.substring(0, new Random(seed).nextInt(clean.length())) : damage(clean, seed);
    }

    @Property(tries = 1000, seed = "5")
    void arffFilesAndLibsvmModels(@ForAll long seed) {
        assertPlaced(
                damagedOrCut(ArffTest.SAMPLE, seed),
                "^t.arff, line \\d+",
                bytes -> Table.read(
                        new ByteArrayInputStream(bytes),
                        "t.arff",
                        TableFormat.detect().withEncoding(StandardCharsets.ISO_8859_1)));
        assertPlaced(damagedOrCut(LIBSVM_MODEL, seed), "^m, line \\d+", bytes -> {
            Model model =
                    LibsvmModelFile.read(new ByteArrayInputStream(bytes), "m").model();
            assertThat(ModelFile.of(model)
                            .classifier(SparseVector.class, Integer.class)
                            .scores(SparseVector.fromDense(0, 1)))
                    .doesNotContain(Double.NaN);
        });
    }

    @Property(tries = 300, seed = "6")
    void workbooks(@ForAll long seed) {
        Map<String, String> parts = Workbooks.parts(WorkbookTest.SHEET);
        String whole = new String(Workbooks.zip(parts), StandardCharsets.ISO_8859_1);
        assertPlaced(damagedOrCut(whole, seed), "^t[ ,]", bytes -> TableFormsTest.read(bytes, TableFormat.detect()));
        String part = seed % 3 == 0
                ? List.copyOf(parts.keySet()).get(new Random(seed).nextInt(parts.size()))
                : "xl/worksheets/1.xml";
        parts.put(part, damagedOrCut(parts.get(part), seed));
        assertPlaced(
                new String(Workbooks.zip(parts), StandardCharsets.ISO_8859_1),
                "^t(, (line|row|after row) \\d+|, before its first row| is empty| has a header)",
                bytes -> TableFormsTest.read(bytes, TableFormat.detect()));
    }

    /** A change that loads at all, such as one to an entry's date, must leave the model as it was. */
    @Property(tries = 1500, seed = "4")
    void models(@ForAll long seed) {
        double[] query = {0.7};
        Regressor<double[]> model = Ridge.of(Kernels.gaussian(1))
                .withLambda(0.1)
                .fit(List.of(new double[] {0}, new double[] {1}), new double[] {3, 5});
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ModelStore.defaults().save(ModelFile.of(model), out);
        assertClear(
                damage(out.toString(StandardCharsets.ISO_8859_1), seed),
                bytes -> assertThat(ModelStore.defaults()
                                .load(new ByteArrayInputStream(bytes.getBytes(StandardCharsets.ISO_8859_1)), "m")
                                .regressor(double[].class)
                                .predict(query))
                        .isEqualTo(model.predict(query)));
    }
}
