package dev.gramian.benchmarks;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One run of one library, in a JVM of its own. The data and the answers are files of little-endian doubles, and the
 * times go to standard output as JSON.
 */
public final class Job {
    /** A Gram matrix's answer is the entries in every so many rows and columns. */
    private static final int GRAM_STRIDE = 37;

    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, Double> results = new LinkedHashMap<>();

    private Job(String[] arguments) {
        for (String argument : arguments) {
            settings.put(argument.substring(0, argument.indexOf('=')), argument.substring(argument.indexOf('=') + 1));
        }
    }

    /**
     * Runs a job.
     *
     * @param arguments settings as {@code name=value}
     */
    public static void main(String[] arguments) {
        Job job = new Job(arguments);
        Contender contender = switch (job.text("library")) {
            case "openblas" -> new GramianContender(Engine.OPENBLAS);
            case "portable" -> new GramianContender(Engine.PORTABLE);
            case "libsvm" -> new LibsvmContender();
            case "smile" -> new SmileContender();
            default -> throw new IllegalArgumentException("No library is named " + job.text("library"));
        };
        Optional<LiveHeap> heap = job.settings.containsKey("heap") ? Optional.of(LiveHeap.watch()) : Optional.empty();
        switch (job.text("work")) {
            case "gram" -> contender.gram(job);
            case "svm" -> contender.svm(job);
            case "ridge" -> contender.ridge(job);
            default -> OwnWork.run(job);
        }
        job.recordResident();
        heap.ifPresent(watched -> job.record("heap", watched.peak()));
        System.out.println(job.results.entrySet().stream()
                .map(result -> '"' + result.getKey() + "\": " + result.getValue())
                .collect(Collectors.joining(", ", "{", "}")));
    }

    /** Records the most memory that the whole process has held, where the system is Linux. */
    private void recordResident() {
        try (Stream<String> status = Files.lines(Path.of("/proc/self/status"))) {
            status.filter(line -> line.startsWith("VmHWM"))
                    .forEach(line -> record("resident", 1024 * Double.parseDouble(line.replaceAll("\\D", ""))));
        } catch (IOException notLinux) {
            record("resident", Double.NaN);
        }
    }

    boolean has(String name) {
        return settings.containsKey(name);
    }

    String text(String name) {
        return Objects.requireNonNull(settings.get(name), name);
    }

    double number(String name) {
        return Double.parseDouble(text(name));
    }

    double[][] rows(String file) {
        DoubleBuffer all = read(file);
        double[][] rows = new double[all.remaining() / (int) number("columns")][(int) number("columns")];
        for (double[] row : rows) {
            all.get(row);
        }
        return rows;
    }

    int[] labels() {
        return DoubleStream.of(targets()).mapToInt(label -> (int) label).toArray();
    }

    double[] targets() {
        DoubleBuffer all = read("labels");
        return IntStream.range(0, all.remaining()).mapToDouble(all::get).toArray();
    }

    Kernel<double[]> kernel() {
        return (Kernel<double[]>) Kernels.parse(text("kernel"));
    }

    Execution execution() {
        return Execution.defaults().withEngine(Engine.valueOf(text("library").toUpperCase(Locale.ROOT)));
    }

    /** Runs the work as often as the job says, records the median time, and returns the last result. */
    <R> R time(String name, Supplier<R> work) {
        for (int run = 0; run < number("warmups"); run++) {
            Objects.requireNonNull(work.get());
        }
        double[] seconds = new double[(int) number("repeats")];
        R result = null;
        for (int run = 0; run < seconds.length; run++) {
            result = null; // The last result would otherwise weigh on the heap while the next is made.
            long start = System.nanoTime();
            result = work.get();
            seconds[run] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        results.put(name, seconds[seconds.length / 2]);
        return Objects.requireNonNull(result);
    }

    void record(String name, double value) {
        results.put(name, value);
    }

    void answerGram(int size, ToDoubleBiFunction<Integer, Integer> entry) {
        answer(IntStream.iterate(0, i -> i < size, i -> i + GRAM_STRIDE)
                .boxed()
                .flatMapToDouble(i -> IntStream.iterate(0, j -> j < size, j -> j + GRAM_STRIDE)
                        .mapToDouble(j -> entry.applyAsDouble(i, j)))
                .toArray());
    }

    void answer(double[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(values);
        try {
            Files.write(Path.of(text("folder"), "answer"), bytes.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DoubleBuffer read(String file) {
        try (FileChannel channel = FileChannel.open(Path.of(text("folder"), file))) {
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asDoubleBuffer();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
