package dev.gramian.openblas.internal;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.blas_set_num_threads;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_dgemm;

import dev.gramian.core.internal.blas.LinearAlgebra;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas_nolapack;

/**
 * Matrix products by {@code dgemm}. Operands pass through a few reused native buffers, so no matrix lives off the heap
 * and nothing needs closing. OpenBLAS is set to one thread, since Java's threads already share out the tiles.
 */
public final class OpenBlasAlgebra implements LinearAlgebra {
    /** The most rows of either operand in one call. */
    private static final int SIDE = 512;

    /** The most columns in one call: a copied panel is then still in the cache when OpenBLAS packs it. */
    private static final int DEPTH = 256;

    /** OpenBLAS has a fixed table of buffers for its callers, so no more than this many may be inside at once. */
    private static final int MOST_CALLERS = 48;

    /** Where JavaCPP unpacks. Its usual spelling, {@code cachedir}, comes before this one. */
    private static final String CACHE = "org.bytedeco.javacpp.cacheDir";

    private final Semaphore callers = new Semaphore(MOST_CALLERS);
    private final Queue<Buffers> idle = new ConcurrentLinkedQueue<>();

    /** Loads the library, or throws a {@link LinkageError}. */
    public OpenBlasAlgebra() throws IOException {
        Path temporary = null;
        // For a user with no passwd entry the name and the home are "?", and JavaCPP would make a folder of that name.
        if (System.getProperty("user.name").equals("?") && System.getProperty(CACHE) == null) {
            Path home = Stream.of(
                            System.getProperty("user.home"), System.getenv().getOrDefault("HOME", ""))
                    .map(Path::of)
                    .filter(path -> path.isAbsolute() && Files.isDirectory(path) && Files.isWritable(path))
                    .findFirst()
                    .orElse(null);
            // Code is loaded from it, so it can't have a name that another user could take first.
            temporary = home == null ? Files.createTempDirectory("gramian-") : null;
            System.setProperty(CACHE, (home == null ? temporary : home) + "/.javacpp/cache");
        }
        try {
            Loader.load(openblas_nolapack.class);
            blas_set_num_threads(1);
        } finally {
            if (temporary != null) {
                try (Stream<Path> unpacked = Files.walk(temporary)) {
                    unpacked.forEach(path -> path.toFile().deleteOnExit());
                }
            }
        }
    }

    @Override
    public void multiply(double[][] a, double[][] b, int from, int to, double[][] out) {
        callers.acquireUninterruptibly();
        try {
            Buffers buffers = Objects.requireNonNullElseGet(idle.poll(), Buffers::new);
            for (int top = 0; top < a.length; top += SIDE) {
                for (int left = 0; left < b.length; left += SIDE) {
                    buffers.multiply(a, top, b, left, from, to, out);
                }
            }
            idle.add(buffers);
        } finally {
            callers.release();
        }
    }

    private static final class Buffers {
        private final Buffer first = new Buffer(SIDE * DEPTH);
        private final Buffer second = new Buffer(SIDE * DEPTH);
        private final Buffer product = new Buffer(SIDE * SIDE);

        void multiply(double[][] a, int top, double[][] b, int left, int from, int to, double[][] out) {
            int height = Math.min(SIDE, a.length - top);
            int width = Math.min(SIDE, b.length - left);
            int panels = Math.max(1, (to - from + DEPTH - 1) / DEPTH);
            for (int panel = 0; panel < panels; panel++) {
                int start = from + (int) ((long) (to - from) * panel / panels);
                int depth = from + (int) ((long) (to - from) * (panel + 1) / panels) - start;
                int stride = Math.max(1, depth);
                first.load(a, top, height, start, depth);
                second.load(b, left, width, start, depth);
                cblas_dgemm(
                        CblasRowMajor,
                        CblasNoTrans,
                        CblasTrans,
                        height,
                        width,
                        depth,
                        1,
                        first.pointer,
                        stride,
                        second.pointer,
                        stride,
                        panel == 0 ? 0 : 1,
                        product.pointer,
                        width);
            }
            for (int i = 0; i < height; i++) {
                product.view.get(i * width, out[top + i], left, width);
            }
        }
    }

    private static final class Buffer {
        private final DoubleBuffer view;
        private final DoublePointer pointer;

        Buffer(int doubles) {
            view = ByteBuffer.allocateDirect(doubles * Double.BYTES)
                    .order(ByteOrder.nativeOrder())
                    .asDoubleBuffer();
            pointer = new DoublePointer(view);
        }

        void load(double[][] rows, int top, int height, int start, int depth) {
            for (int i = 0; i < height; i++) {
                view.put(i * depth, rows[top + i], start, depth);
            }
        }
    }
}
