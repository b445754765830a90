package dev.gramian.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterProvider;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import dev.gramian.core.error.InvalidInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands' JSON. A stream is an array, an empty optional is null, and any of Gramian's objects is its text. */
public final class Json {
    private Json() {}

    /** A JSON object, whose keys stay in order. */
    @SuppressWarnings("serial") // It is never serialised by Java.
    public static final class Fields extends LinkedHashMap<String, Object> {
        /** Adds a key, and returns this object. */
        public Fields with(String key, Object value) {
            put(key, value);
            return this;
        }
    }

    public static Fields object() {
        return new Fields();
    }

    public static Fields object(String key, Object value) {
        return object().with(key, value);
    }

    private record Later(Supplier<?> value) {}

    /** Returns a value that is worked out only if it is printed. */
    public static Object later(Supplier<?> value) {
        return new Later(value);
    }

    public static String text(Object value) {
        StringWriter text = new StringWriter();
        print(new PrintWriter(text), value);
        return text.toString();
    }

    /** Returns the maps, lists and values that some JSON stands for. */
    public static Optional<Object> parse(String text) {
        try {
            return Optional.ofNullable(OtherValues.MAPPER.anyFrom(text));
        } catch (IOException e) {
            throw new InvalidInputException("The model has a note of its report that isn't JSON.", e);
        }
    }

    public static void print(PrintWriter out, Object value) {
        try (JsonGenerator json = OtherValues.MAPPER
                .getStreamingFactory()
                .createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            OtherValues.MAPPER.write(value, json.useDefaultPrettyPrinter());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
    }

    /** Writes the values that Jackson would take for beans. It is a class of its own so that plain reports never load it. */
    private static final class OtherValues extends ReaderWriterProvider implements ValueWriter {
        static final JSON MAPPER = JSON.builder()
                .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
                .register(new JacksonJrExtension() {
                    @Override
                    protected void register(ExtensionContext context) {
                        context.insertProvider(new OtherValues());
                    }
                })
                .build();

        @Override
        public @Nullable ValueWriter findValueWriter(JSONWriter writer, Class<?> type) {
            boolean own = type.getName().startsWith("dev.gramian.")
                    && type != Fields.class
                    && !Iterable.class.isAssignableFrom(type);
            return own || Stream.class.isAssignableFrom(type) || type == Optional.class || type == OptionalDouble.class
                    ? this
                    : null;
        }

        @Override
        public void writeValue(JSONWriter writer, JsonGenerator json, Object value) throws IOException {
            if (value instanceof Later later) {
                writer.writeValue(later.value.get());
            } else if (value instanceof Stream<?> stream) {
                json.writeStartArray();
                for (Iterator<?> elements = stream.iterator(); elements.hasNext(); ) {
                    writer.writeValue(elements.next());
                }
                json.writeEndArray();
            } else if (value instanceof Optional<?> optional) {
                writer.writeValue(optional.orElse(null));
            } else if (value instanceof OptionalDouble optional) {
                writer.writeValue(optional.isPresent() ? optional.getAsDouble() : null);
            } else {
                json.writeString(value.toString());
            }
        }

        @Override
        public Class<?> valueType() {
            return Object.class;
        }
    }
}
