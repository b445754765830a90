package dev.gramian.core.error;

/** A parameter, an input or a file breaks a rule. The message names the rule and the place. */
public class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /**
     * Makes the exception.
     *
     * @param message the cause, the place and the remedy
     */
    public InvalidInputException(String message) {
        super(message);
    }

    /**
     * Makes the exception from the one that revealed the fault.
     *
     * @param message the cause, the place and the remedy
     * @param cause the underlying exception
     */
    public InvalidInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
