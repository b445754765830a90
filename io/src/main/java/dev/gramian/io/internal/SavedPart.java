package dev.gramian.io.internal;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Model;
import java.util.Locale;

/** A part of a model as a model file describes it, which is how an exporter reads it. */
public record SavedPart(Object part, String kind, Archive entries) {
    /** Returns a part's description. Its kind is empty if it exists only as code. */
    public static SavedPart of(Object part) {
        return Kinds.store(part)
                .map(archive -> new SavedPart(part, archive.text("kind"), archive))
                .orElseGet(() -> new SavedPart(part, Archive.isIdentity(part) ? "identity" : "", new Archive()));
    }

    public SavedPart get(String name) {
        return of(entries.get(name, Object.class));
    }

    /** Returns a few words that name it in a message. */
    public String name() {
        if (kind.isEmpty()) {
            return "a part that exists only as code";
        }
        String words = kind.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        return part instanceof Model
                ? "the " + words + " (" + Values.brief(part.toString().replaceFirst("(?s):.*", "")) + ")"
                : "the " + words;
    }
}
