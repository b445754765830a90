package dev.gramian.io.model;

/** A file is sound, but needs something that the store lacks. The message goes after the file's name. */
final class MissingCodeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MissingCodeException(String message) {
        super(message);
    }
}
