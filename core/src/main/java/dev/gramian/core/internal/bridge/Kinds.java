package dev.gramian.core.internal.bridge;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The registry of the classes that a model file can hold. Each is saved under a name, its kind, by a codec that
 * converts it to and from an {@link Archive}. The names are part of the format, and the classes are not. A file can
 * make this call no other code.
 *
 * <p>A class registers its codec in its own static initialiser, so that neither its constructor nor its contents need
 * be public. Its module lists it in a call of {@link #addOwners}, so that this can have that run when a file needs it.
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

    private static final List<Owner> OWNERS = new CopyOnWriteArrayList<>();

    private record Owner(MethodHandles.Lookup lookup, Class<?> type) {}

    private Kinds() {}

    public static <P> void register(
            String kind, Class<P> type, Function<P, Archive> writer, Function<Archive, P> reader) {
        if (BY_NAME.putIfAbsent(kind, new Codec<>(kind, type, writer, reader)) != null) {
            throw new IllegalStateException("Two classes are saved as the kind '" + kind + "'.");
        }
    }

    /** Adds classes that register kinds. The lookup must have access to them. */
    public static void addOwners(MethodHandles.Lookup lookup, Class<?>... types) {
        Stream.of(types).forEach(type -> OWNERS.add(new Owner(lookup, type)));
    }

    /** Initialises no more classes than it must, since all of them take a short command a tenth of a second. */
    private static Optional<Codec<?>> find(String kind) {
        try {
            for (int k = 0; k < OWNERS.size() && !BY_NAME.containsKey(kind); k++) {
                OWNERS.get(k).lookup.ensureInitialized(OWNERS.get(k).type);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("A class that registers a kind must be public.", e);
        }
        return Optional.ofNullable(BY_NAME.get(kind));
    }

    public static Set<String> names() {
        // No kind has this name, so looking for it registers them all.
        find("");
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
        return find(kind).map(codec -> codec.reader.apply(archive));
    }
}
