package org.example.deliveries;

import dev.gramian.core.Kernel;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.auto.AutoLearner;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.validation.Metric;
import dev.gramian.verification.Verifier;
import java.nio.file.Path;

/** Learns which deliveries will be late. */
public final class Deliveries {
    /** A stable law's kernel, as a paper would write it. */
    public static final String FORMULA = "exp(-(r/3)^1.5)";

    private final Schema schema;
    private final Dataset.Labeled<double[], String> data;

    /** Reads a file of {@link DeliveryLog}'s columns. */
    public Deliveries(Path file) {
        Table table = Table.read(file);
        schema = Schema.infer(table, table.columnNamesExcept("driver", "outcome"));
        data = Dataset.of(schema.rows(table), table.column("outcome").texts())
                .withGroups(table.column("driver").groups());
    }

    /** Returns the rows, grouped by driver. */
    public Dataset.Labeled<double[], String> data() {
        return data;
    }

    /** Returns an SVM on the formula, once that is proved. */
    public ClassificationLearner<double[]> svm() {
        Kernel<double[]> kernel =
                Verifier.overVectors().check(Kernels.radial(FORMULA)).kernel().orElseThrow();
        return ClassificationPipeline.of(
                rows -> Encoder.fitStandardizing(schema.variables(), rows),
                Svm.of(kernel).withClassWeights(ClassWeights.balanced()).calibrated());
    }

    /** Returns the learner that finds its own kernel. */
    public ClassificationLearner<double[]> auto() {
        return AutoLearner.of(schema.variables()).withClassificationMetric(Metric.balancedAccuracy());
    }

    /** Fits a learner to all the rows. */
    public ModelFile fit(ClassificationLearner<double[]> learner) {
        return ModelFile.of(learner.fit(data)).withSchema(schema);
    }
}
