package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.ridge.Ridge;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;

/** Each reader gives a result or a clear error, on any input. */
class DamagedInputTest {
    private static final String TROUBLE = ",;\t\n\r\"'()[]=:#.-+e019 ^*/\\\u0000\uFEFFé";

    private static String damage(String text, long seed) {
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

    @Property(tries = 500, seed = "3")
    void aGeneratedTableReadsBack(@ForAll long seed) {
        Random random = new Random(seed);
        String delimiter = List.of(",", ";", "\t").get(random.nextInt(3));
        double[] numbers = random.doubles(1 + random.nextInt(8))
                .map(u -> (u - 0.5) * Math.pow(10, random.nextInt(20) - 10))
                .toArray();
        List<String> words = DoubleStream.of(numbers)
                .mapToObj(u -> "w" + damage("", random.nextLong()).replace('\u0000', '0') + "w")
                .toList();
        Table table = TableFormsTest.read("n" + delimiter + "w\n"
                + IntStream.range(0, numbers.length)
                        .mapToObj(
                                i -> numbers[i] + delimiter + '"' + words.get(i).replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(List.of("\n", "\r\n", "\r").get(random.nextInt(3)))));
        assertThat(table.column("n").numbers()).containsExactly(numbers);
        assertThat(table.column("w").texts()).isEqualTo(words);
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
