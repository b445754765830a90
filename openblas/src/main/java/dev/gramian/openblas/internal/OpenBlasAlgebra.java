package dev.gramian.openblas.internal;

import static dev.gramian.openblas.internal.NativeStorage.doubles;
import static dev.gramian.openblas.internal.NativeStorage.floats;
import static dev.gramian.openblas.internal.NativeStorage.isSingle;
import static dev.gramian.openblas.internal.NativeStorage.stride;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasLower;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasNonUnit;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRight;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.blas_set_num_threads;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_dgemm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_dgemv;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_dsyrk;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_dtrsm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_ssyrk;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_strsm;

import dev.gramian.core.internal.blas.LinearAlgebra;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.Precision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas_nolapack;

/** OpenBLAS, on matrices outside the heap. It is set to one thread, since Java's threads share out the blocks. */
public final class OpenBlasAlgebra implements LinearAlgebra {

    /** OpenBLAS has a fixed table of buffers for its callers, so no more than this many may be inside at once. */
    private static final int MOST_CALLERS = 48;

    /** Where JavaCPP unpacks. Its usual spelling, {@code cachedir}, comes before this one. */
    private static final String CACHE = "org.bytedeco.javacpp.cacheDir";

    private final Semaphore callers = new Semaphore(MOST_CALLERS);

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
    public Matrix allocate(int height, int width, Precision precision) {
        return new Matrix(new NativeStorage(this, height, width, precision), height, width);
    }

    @Override
    public void multiply(double alpha, Matrix a, Matrix b, double beta, Matrix c) {
        callers.acquireUninterruptibly();
        try {
            if (c.height() == 1 && !a.isTransposed() && !isSingle(c)) {
                // A product would first pack b, which takes longer than this.
                Matrix stored = b.isTransposed() ? b.transpose() : b;
                cblas_dgemv(
                        CblasRowMajor,
                        form(b.transpose()),
                        stored.height(),
                        stored.width(),
                        alpha,
                        doubles(b),
                        stride(b),
                        doubles(a),
                        1,
                        beta,
                        doubles(c),
                        1);
            } else if (isSingle(c)) {
                cblas_sgemm(
                        CblasRowMajor,
                        form(a),
                        form(b),
                        c.height(),
                        c.width(),
                        a.width(),
                        (float) alpha,
                        floats(a),
                        stride(a),
                        floats(b),
                        stride(b),
                        (float) beta,
                        floats(c),
                        stride(c));
            } else {
                cblas_dgemm(
                        CblasRowMajor,
                        form(a),
                        form(b),
                        c.height(),
                        c.width(),
                        a.width(),
                        alpha,
                        doubles(a),
                        stride(a),
                        doubles(b),
                        stride(b),
                        beta,
                        doubles(c),
                        stride(c));
            }
        } finally {
            callers.release();
        }
    }

    @Override
    public void rankUpdate(double alpha, Matrix a, Matrix c) {
        callers.acquireUninterruptibly();
        try {
            if (isSingle(c)) {
                cblas_ssyrk(
                        CblasRowMajor,
                        CblasLower,
                        form(a),
                        a.height(),
                        a.width(),
                        (float) alpha,
                        floats(a),
                        stride(a),
                        1,
                        floats(c),
                        stride(c));
            } else {
                cblas_dsyrk(
                        CblasRowMajor,
                        CblasLower,
                        form(a),
                        a.height(),
                        a.width(),
                        alpha,
                        doubles(a),
                        stride(a),
                        1,
                        doubles(c),
                        stride(c));
            }
        } finally {
            callers.release();
        }
    }

    @Override
    public void substitute(Matrix triangle, Matrix b) {
        callers.acquireUninterruptibly();
        try {
            if (isSingle(b)) {
                cblas_strsm(
                        CblasRowMajor,
                        CblasRight,
                        CblasLower,
                        form(triangle),
                        CblasNonUnit,
                        b.height(),
                        b.width(),
                        1,
                        floats(triangle),
                        stride(triangle),
                        floats(b),
                        stride(b));
            } else {
                cblas_dtrsm(
                        CblasRowMajor,
                        CblasRight,
                        CblasLower,
                        form(triangle),
                        CblasNonUnit,
                        b.height(),
                        b.width(),
                        1,
                        doubles(triangle),
                        stride(triangle),
                        doubles(b),
                        stride(b));
            }
        } finally {
            callers.release();
        }
    }

    private static int form(Matrix matrix) {
        return matrix.isTransposed() ? CblasTrans : CblasNoTrans;
    }
}
