package dev.gramian.examples;

import dev.gramian.core.Kernel;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.auto.AutoLearner;
import dev.gramian.machines.auto.AutoRegressor;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.pipeline.Encoder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** Asks which columns of a table say how heavy a penguin is: first by a learner with no settings, and then by a Gaussian process. */
public final class ColumnsThatMatter {
    private ColumnsThatMatter() {}

    public static void main(String[] arguments) {
        String mass = "Body Mass (g)";
        Table table = Table.read(Path.of("examples/data/penguins.csv")).whereKnown(mass);
        Schema schema = Schema.infer(table, table.columnNamesExcept(mass));
        List<double[]> rows = schema.rows(table);
        double[] grams = table.column(mass).numbers();

        AutoRegressor model = AutoLearner.of(schema.variables()).fit(rows, grams);
        model.components().forEach(part -> System.out.printf("%3.0f%%: %s%n", 100 * part.share(), part.description()));
        print("The blend", model.relevance());

        // A category has a coordinate for each level, and they share one length.
        List<String> columns = schema.variables().stream()
                .flatMap(variable ->
                        Collections.nCopies(Math.max(1, variable.levels().size()), variable.name()).stream())
                .toList();
        List<double[]> scaled = rows.stream()
                .map(Encoder.fitStandardizing(schema.variables(), rows))
                .toList();
        Kernel<double[]> prior = Kernels.ard(Kernels.matern(2.5, 3), columns).scale(1);
        Kernel<double[]> tuned = GaussianProcess.of(prior)
                .withTuning(Tuning.defaults())
                .fit(scaled, grams)
                .kernel();
        print("The process", Relevance.of(tuned, scaled));
    }

    private static void print(String title, List<Relevance> columns) {
        System.out.println(title + ":");
        columns.forEach(each -> System.out.printf("  %3.0f%% %s%n", 100 * each.share(), each.column()));
    }
}
