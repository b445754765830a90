package dev.gramian.io.internal;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;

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

    private static final String DESCRIPTOR = "/(dev|proc/.+)/fd/\\d+";

    private AtomicFiles() {}

    /**
     * Writes a file that a shell's {@code >} could write, and keeps its links, owner and permissions. If anything fails,
     * an earlier file stays whole. A device, a pipe or an open descriptor is appended to directly.
     *
     * @param file the file
     * @param content writes it
     * @throws UncheckedIOException if it can't be written
     */
    public static void write(Path file, Content content) {
        try {
            // This also refuses a circle of links.
            if (!Files.notExists(file)) {
                file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
            }
            Path target = inRealFolder(file);
            while (Files.isSymbolicLink(target) && !target.toString().matches(DESCRIPTOR)) {
                target = inRealFolder(target.resolveSibling(Files.readSymbolicLink(target)));
            }
            if (target.toString().matches(DESCRIPTOR) || (Files.exists(target) && !Files.isRegularFile(target))) {
                append(target, content);
            } else {
                replace(target, content);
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

    private static Path inRealFolder(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        return folder == null ? file : folder.toRealPath().resolve(file.getFileName());
    }

    private static void append(Path target, Content content) throws IOException {
        String own = "/(dev|proc/" + ProcessHandle.current().pid() + ")/fd/";
        if (target.toString().matches(own + "[12]")) {
            // Opened again, it would have a position of its own, and what is printed next would overwrite this.
            fill(new FileOutputStream(target.endsWith("1") ? FileDescriptor.out : FileDescriptor.err), content);
        } else if (Files.isSymbolicLink(target)
                && !Files.getPosixFilePermissions(target, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE)) {
            // A descriptor that isn't open for writing may be one of Java's own jars.
            throw new AccessDeniedException(target.toString());
        } else {
            try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
                fill(out, content);
            }
        }
    }

    private static void fill(OutputStream stream, Content content) throws IOException {
        OutputStream out = new BufferedOutputStream(stream, 1 << 16);
        content.writeTo(out);
        out.flush();
    }

    private static void replace(Path target, Content content) throws IOException {
        boolean beside = Files.isWritable(target.resolveSibling("")) || !Files.exists(target);
        Path draft = (beside ? target.resolveSibling("") : Path.of(System.getProperty("java.io.tmpdir")))
                .resolve(".gramian-" + UUID.randomUUID() + ".part");
        // An exit waits for an overwrite that has begun, and lets no other begin.
        Semaphore overwriting = new Semaphore(1);
        // Java never forgets a deleteOnExit, so it is asked only once the exit has begun.
        Runnable removal = new File(draft.toString())::deleteOnExit;
        Thread hook = new Thread(() -> {
            overwriting.acquireUninterruptibly();
            removal.run();
        });
        if (isExiting(() -> Runtime.getRuntime().addShutdownHook(hook))) {
            // A program may save from a hook of its own.
            removal.run();
        }
        try {
            boolean movable;
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                movable = imitate(draft, target) && beside;
                fill(Channels.newOutputStream(channel), content);
                channel.force(true);
            }
            if (movable) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } else if (overwriting.tryAcquire()) {
                try {
                    overwrite(target, draft);
                } finally {
                    overwriting.release();
                }
            } else {
                throw new IOException("Java is exiting");
            }
        } finally {
            isExiting(() -> Runtime.getRuntime().removeShutdownHook(hook));
            Files.deleteIfExists(draft);
        }
    }

    private static boolean isExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
            return false;
        } catch (IllegalStateException exiting) {
            return true;
        }
    }

    /** Gives a draft a file's permissions and owner, and says whether moving it there would then lose nothing. */
    private static boolean imitate(Path draft, Path target) throws IOException {
        if (!Files.exists(target)
                || !target.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return true;
        }
        try {
            for (String name : List.of("unix:mode", "unix:gid", "unix:uid")) {
                Files.setAttribute(draft, name, Files.getAttribute(target, name));
            }
            return Files.getAttribute(target, "unix:nlink").equals(1);
        } catch (FileSystemException notOursToGive) {
            return false;
        }
    }

    /** Copies the bytes past the file's end first, so that a full disk is met while the earlier ones are whole. */
    private static void overwrite(Path target, Path draft) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(target.toFile(), "rw")) {
            long length = file.length();
            try {
                for (long start : new long[] {length, 0}) {
                    try (InputStream in = new FileInputStream(draft.toFile())) {
                        file.seek(in.skip(start));
                        in.transferTo(new FileOutputStream(file.getFD()));
                    }
                }
                length = Files.size(draft);
            } finally {
                file.setLength(length);
            }
            file.getFD().sync();
        }
    }
}
