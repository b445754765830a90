package dev.gramian.examples;

import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.hypernet.rules.HypernetLearner;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.validation.ClassificationScore;
import java.nio.file.Path;
import java.util.List;

/** Learns rules that tell spam, and measures them on mail that it has not seen. */
public final class SpamRules {
    private SpamRules() {}

    public static void main(String[] arguments) {
        Table train = Table.read(Path.of("examples/data/spam-train.csv"));
        Table test = Table.read(Path.of("examples/data/spam-test.csv"));
        Schema schema = Schema.infer(train, train.columnNamesExcept("type"));

        // Edges of at most three conditions are easy to read.
        HypernetClassifier<String> model = HypernetLearner.of(schema.variables())
                .withOrders(1, 2, 3)
                .withMaxEdges(300)
                .fit(schema.rows(train), train.column("type").texts());

        List<double[]> mail = schema.rows(test);
        List<String> truth = test.column("type").texts();
        System.out.println("Test: " + ClassificationScore.of(truth, model.predictAll(mail)));
        model.rules(8, mail, truth).forEach(rule -> System.out.println("  " + rule));

        System.out.println("The first message is " + model.predict(mail.get(0)) + ", because:");
        model.explain(mail.get(0), 3).forEach(rule -> System.out.println("  " + rule));
    }
}
