package dev.gramian.core.error;

/** Work was refused, before it allocated, because it can't fit the memory, an array or a stated limit. */
public final class TooLargeException extends InvalidInputException {
    private static final long serialVersionUID = 1;

    /**
     * Makes the exception.
     *
     * @param message the size, the limit and what to use instead
     */
    public TooLargeException(String message) {
        super(message);
    }
}
