package dev.gramian.kernels.internal.symbolic;

import java.util.Optional;
import java.util.function.Supplier;

/** Says that a question couldn't be settled, which is never evidence for either answer. */
public final class Undecided extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The reason is a clause, such as "the formula has no limit at 0". */
    public Undecided(String reason) {
        super(reason, null, false, false);
    }

    public static void unless(boolean settled, String reason) {
        if (!settled) {
            throw new Undecided(reason);
        }
    }

    /** Returns the result of some work, unless it is undecided. */
    public static <R> Optional<R> attempt(Supplier<R> work) {
        try {
            return Optional.of(work.get());
        } catch (Undecided e) {
            return Optional.empty();
        }
    }
}
