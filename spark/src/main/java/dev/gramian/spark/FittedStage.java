package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.Model;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.jspecify.annotations.Nullable;

/**
 * A stage that holds a model file. It is saved as Spark's metadata beside that file, which is named {@code model.gramian}.
 *
 * @param <M> the stage's own class
 */
public abstract class FittedStage<M extends FittedStage<M>> extends Model<M> implements MLWritable {
    private static final long serialVersionUID = 1;
    private static final String FILE = "model.gramian";

    /** The stage's identifier. */
    private final String uid;

    /** The model, which is null only while the stage is being copied or loaded. */
    private @Nullable ShippedModel model;

    private transient @Nullable Broadcast<ShippedModel> broadcast;
    private transient @Nullable SparkContext broadcaster;

    FittedStage(String uid) {
        this.uid = uid;
    }

    @Override
    public final String uid() {
        return uid;
    }

    @SuppressWarnings("unchecked") // Each stage names its own class.
    final M holding(ShippedModel shipped) {
        model = shipped;
        return (M) this;
    }

    final ShippedModel shipped() {
        if (model == null) {
            throw new IllegalStateException("The stage has no model. Fit or load one, or use GramianModel.of.");
        }
        return model;
    }

    /** Returns the model's one broadcast on the rows' cluster. */
    final synchronized Broadcast<ShippedModel> broadcast(Dataset<?> rows) {
        SparkContext spark = rows.sparkSession().sparkContext();
        if (broadcast == null || !spark.equals(broadcaster)) {
            broadcast = JavaSparkContext.fromSparkContext(spark).broadcast(shipped());
            broadcaster = spark;
        }
        return broadcast;
    }

    @Override
    public final synchronized M copy(ParamMap extra) {
        FittedStage<M> copy = defaultCopy(extra);
        copy.broadcast = broadcast;
        copy.broadcaster = broadcaster;
        return copy.holding(shipped()).setParent(parent());
    }

    @Override
    public final MLWriter write() {
        return new DefaultParamsWriter(this) {
            @Override
            public void saveImpl(String path) {
                super.saveImpl(path);
                Path file = new Path(path, FILE);
                try (OutputStream out =
                        file.getFileSystem(sc().hadoopConfiguration()).create(file)) {
                    out.write(shipped().bytes);
                } catch (IOException e) {
                    throw new UncheckedIOException(file + " can't be written: " + e.getMessage(), e);
                }
            }
        };
    }

    static <M extends FittedStage<M>> MLReader<M> reader() {
        return new DefaultParamsReader<>() {
            @Override
            public M load(String path) {
                M stage = super.load(path);
                Path file = new Path(path, FILE);
                try (InputStream in =
                        file.getFileSystem(sc().hadoopConfiguration()).open(file)) {
                    ShippedModel shipped = new ShippedModel(in.readAllBytes());
                    // A damaged file is refused now, and not in a task.
                    shipped.file();
                    return stage.holding(shipped);
                } catch (IOException e) {
                    throw new InvalidInputException(FileErrors.reading(file.toString(), e), e);
                }
            }
        };
    }
}
