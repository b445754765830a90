package dev.gramian.io.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes files that appear whole or not at all. */
public final class AtomicFiles {
    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        /**
         * Writes them all.
         *
         * @param out the stream, to be left open
         * @throws IOException if it can't
         */
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /**
     * Writes a draft beside a file, forces it to the disk, and moves it into place. If anything fails, or the process is
     * killed, an earlier file stays whole. A link is followed, and a device or a pipe is written directly.
     *
     * @param file the file, whose permissions are kept if it exists
     * @param content writes it
     * @throws UncheckedIOException if it can't be written
     */
    public static void write(Path file, Content content) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    file + " can't be written: "
                            + (e instanceof AccessDeniedException
                                    ? "permission is denied"
                                    : e instanceof NoSuchFileException ? "its folder doesn't exist" : e.getMessage())
                            + ".",
                    e);
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        Path draft = target.resolveSibling(".gramian-" + UUID.randomUUID() + ".part");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(target)
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
