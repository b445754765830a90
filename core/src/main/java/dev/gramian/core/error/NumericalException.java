package dev.gramian.core.error;

/** A computation overflowed, has no value, or met a matrix that it can't factor. */
public final class NumericalException extends ArithmeticException {
    private static final long serialVersionUID = 1;

    /**
     * Makes the exception.
     *
     * @param message the cause, the place and the remedy
     */
    public NumericalException(String message) {
        super(message);
    }
}
