package dev.gramian.core.internal.bridge;

import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The registry of the classes that a model file can hold. Each is saved under a name, its kind, by a codec that
 * converts it to and from an {@link Archive}. The names are part of the format, and the classes are not. A file can
 * make this call no other code.
 *
 * <p>A class registers its codec in its own static initialiser, so that neither its constructor nor its contents need
 * be public. Its module lists it in a call of {@link #initialize}, which has that run before a file is read.
 */
public final class Kinds {
    private static final Map<String, Codec<?>> BY_NAME = new ConcurrentHashMap<>();

    private record Codec<P>(String kind, Class<P> type, Function<P, Archive> writer, Function<Archive, P> reader) {
        Archive write(Object part) {
            Archive archive = new Archive().put("kind", kind);
            writer.apply(type.cast(part)).entries().forEach(archive::put);
            return archive;
        }
    }

    private Kinds() {}

    public static <P> void register(
            String kind, Class<P> type, Function<P, Archive> writer, Function<Archive, P> reader) {
        if (BY_NAME.putIfAbsent(kind, new Codec<>(kind, type, writer, reader)) != null) {
            throw new IllegalStateException("Two classes are saved as the kind '" + kind + "'.");
        }
    }

    /** Runs the static initialisers of some classes, to which the lookup must have access. */
    public static void initialize(MethodHandles.Lookup lookup, Class<?>... owners) {
        try {
            for (Class<?> owner : owners) {
                lookup.ensureInitialized(owner);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("A class that registers a kind must be public.", e);
        }
    }

    public static Set<String> names() {
        return Set.copyOf(BY_NAME.keySet());
    }

    /** Returns a part's contents, with its kind first, if it is of a class that can be stored. */
    public static Optional<Archive> store(Object part) {
        return BY_NAME.values().stream()
                .filter(codec -> codec.type.isInstance(part))
                .findAny()
                .map(codec -> codec.write(part));
    }

    /** Returns the part that some contents describe, if its kind is known. */
    public static Optional<Object> restore(String kind, Archive archive) {
        return Optional.ofNullable(BY_NAME.get(kind)).map(codec -> codec.reader.apply(archive));
    }
}
