package dev.gramian.io.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Says why a file couldn't be used, in a user's terms. */
public final class FileErrors {
    private FileErrors() {}

    public static String reading(String name, IOException e) {
        return e instanceof NoSuchFileException
                ? name + ": there is no such file."
                : e instanceof AccessDeniedException
                        ? name + ": permission to read it is denied."
                        : name + " can't be read: " + e.getMessage();
    }
}
