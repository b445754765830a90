package dev.gramian.benchmarks;

import dev.gramian.core.Gram;
import dev.gramian.core.Similarity;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Nanoseconds for one kernel value on one thread. A loop that has stopped vectorising shows here at once. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class TileBenchmark {
    private static final int SIDE = 512;

    @Param({"gaussian(sigma=4)", "laplacian(sigma=4)", "laplacian_l1(sigma=16)", "polynomial(degree=3)"})
    public String expression = "linear";

    @Param({"16", "128"})
    public int dimension;

    @Param({"PORTABLE", "OPENBLAS"})
    public Engine engine = Engine.PORTABLE;

    private List<double[]> rows = List.of();
    private Similarity<double[]> kernel = Kernels.linear();

    @Setup
    public void makeRows() {
        Random random = new Random(1);
        rows = Stream.generate(() -> random.doubles(dimension).toArray())
                .limit(SIDE)
                .toList();
        kernel = Kernels.parse(expression);
    }

    @Benchmark
    @OperationsPerInvocation(SIDE * SIDE)
    public Gram entry() {
        return kernel.gram(rows, rows, Execution.defaults().withEngine(engine).withThreads(1));
    }
}
