package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.syntax.Expr;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * The function {@code f} of a composed kernel {@code k(f(x), f(z))}, with its text form and its effect on the kernel's
 * domain and spectral distribution.
 */
public interface InputMap<S, T> extends Function<S, T> {
    /** Wraps a function of which nothing is known. */
    static <S, T> InputMap<S, T> of(Function<? super S, ? extends T> function) {
        return new InputMap<>() {
            @Override
            public T apply(S input) {
                return Objects.requireNonNull(function.apply(input), "The function given to compose returned null.");
            }

            @Override
            public Expr expression(Expr operand) {
                return Expr.call("compose", operand, new Expr.Opaque("function", function));
            }
        };
    }

    Expr expression(Expr operand);

    /** Returns the words that say where a rule of the inner domain applies. */
    default String where() {
        return " after the function";
    }

    /** Says what a rule on the images looks at in the inputs. */
    default Restriction.Kind kindOf(Restriction.Kind inner) {
        return Restriction.Kind.OTHER;
    }

    /** Returns the length of the images, or a length that none exceeds. */
    default int imageLength() {
        return Restriction.ALL;
    }

    default Optional<Spectrum> spectrum(Spectrum inner) {
        return Optional.empty();
    }
}
