package dev.gramian.core.internal.blas;

import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Finds and loads the native engine, once, when it is first asked for. */
public final class NativeAlgebra {
    private static final AtomicBoolean WARNED = new AtomicBoolean();

    private NativeAlgebra() {}

    private record Outcome(@Nullable LinearAlgebra algebra, boolean present, String failure) {}

    private static final class Holder {
        static final Outcome OUTCOME = load();
    }

    public static boolean isAvailable() {
        return Holder.OUTCOME.algebra() != null;
    }

    /** Says whether the engine loaded, and warns once if it is present but didn't. */
    public static boolean isAvailableOrWarn() {
        if (!isAvailable() && Holder.OUTCOME.present() && WARNED.compareAndSet(false, true)) {
            System.getLogger("dev.gramian")
                    .log(
                            System.Logger.Level.WARNING,
                            "OpenBLAS didn't load, so the portable engine is used: " + failure());
        }
        return isAvailable();
    }

    public static String failure() {
        return Holder.OUTCOME.failure();
    }

    public static LinearAlgebra get() {
        return Objects.requireNonNull(Holder.OUTCOME.algebra(), failure());
    }

    private static Outcome load() {
        try {
            return ServiceLoader.load(LinearAlgebra.class, NativeAlgebra.class.getClassLoader())
                    .findFirst()
                    .map(algebra -> new Outcome(algebra, true, ""))
                    .orElseGet(() -> new Outcome(null, false, "gramian-openblas isn't on the class path"));
        } catch (ServiceConfigurationError | LinkageError e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            return new Outcome(
                    null,
                    true,
                    String.format("%.160s", cause.toString().lines().findFirst().orElse("")));
        }
    }
}
