package dev.gramian.io.model;

/** A file is sound, but needs something that the store lacks. The message goes after the file's name. */
final class Unsupplied extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unsupplied(String message) {
        super(message);
    }
}
