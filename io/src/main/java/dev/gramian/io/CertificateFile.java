package dev.gramian.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.AtomicFiles;
import dev.gramian.io.internal.FileErrors;
import dev.gramian.kernels.Certificate;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes and reads a {@link Certificate} as JSON. */
public final class CertificateFile {
    private static final int MOST_BYTES = 4 << 20;

    private static final JSON TREES = JSON.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(JSON.Feature.PRETTY_PRINT_OUTPUT)
            .build();

    private CertificateFile() {}

    /**
     * Writes a certificate. An earlier file is replaced only once the new one is whole.
     *
     * @param certificate the certificate
     * @param file where to write it
     * @throws UncheckedIOException if it can't be written
     */
    public static void write(Certificate certificate, Path file) {
        AtomicFiles.write(
                file, out -> out.write((TREES.asString(certificate.toMap()) + "\n").getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * {@return the certificate in a file, which isn't checked yet}
     *
     * @param file a certificate, or a verdict's JSON that has one
     * @throws InvalidInputException if it can't be read, or isn't a certificate
     */
    public static Certificate read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw new InvalidInputException(FileErrors.reading(file.toString(), e), e);
        }
    }

    /**
     * {@return the same as {@link #read(Path)}, from a stream}
     *
     * @param in the stream, which is left open
     * @param source what messages call it
     */
    public static Certificate read(InputStream in, String source) {
        Map<?, ?> map;
        try {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new TooLargeException(
                        source + " is larger than " + Numbers.bytes(MOST_BYTES) + ", which no certificate is.");
            }
            try (JsonParser parser = TREES.createParser(bytes)) {
                map = Objects.requireNonNullElse(TREES.mapFrom(parser), Map.of());
                if (parser.nextToken() != null) {
                    throw new InvalidInputException(
                            notJson(source, parser.currentLocation(), "There is more after its end."));
                }
            }
        } catch (JsonProcessingException e) {
            String fault = e instanceof JsonEOFException
                    ? "It ends too soon."
                    : "It is malformed, repeats a key, or isn't an object.";
            throw new InvalidInputException(notJson(source, e.getLocation(), fault), e);
        } catch (IOException e) {
            throw new InvalidInputException(FileErrors.reading(source, e), e);
        }
        if (map.containsKey("certificate") && map.get("certificate") == null) {
            throw new InvalidInputException(source + " is a verdict that has no certificate.");
        }
        try {
            return Certificate.fromMap(map.get("certificate") instanceof Map<?, ?> inner ? inner : map);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(source + ": " + e.getMessage(), e);
        }
    }

    private static String notJson(String source, @Nullable JsonLocation place, String fault) {
        return source + (place == null ? "" : ", line " + place.getLineNr()) + ": this isn't a certificate's JSON. "
                + fault;
    }
}
