package dev.gramian.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, arrays, numbers and text as JSON. */
public final class Json {
    private Json() {}

    /** Returns an object, in order, from alternating keys and values. More can be put in it. */
    public static Map<String, Object> object(Object... pairs) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            object.put((String) pairs[i], pairs[i + 1]);
        }
        return object;
    }

    public static String text(Object value) {
        StringWriter text = new StringWriter();
        print(new PrintWriter(text), value);
        return text.toString();
    }

    /** Returns JSON text as a value that {@link #print} copies. */
    public static Object parse(String text) {
        return new Parsed(text);
    }

    private record Parsed(String text) {}

    public static void print(PrintWriter out, Object value) {
        try (JsonGenerator json = new JsonFactory()
                .createGenerator(out)
                .useDefaultPrettyPrinter()
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            write(json, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(entry.getKey().toString());
                write(json, entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            write(json, list.stream());
        } else if (value instanceof Stream<?> stream) {
            json.writeStartArray();
            for (Iterator<?> elements = stream.iterator(); elements.hasNext(); ) {
                write(json, elements.next());
            }
            json.writeEndArray();
        } else if (value instanceof Parsed parsed) {
            try (JsonParser parser = new JsonFactory().createParser(parsed.text)) {
                parser.nextToken();
                json.copyCurrentStructure(parser);
            }
        } else if (value instanceof double[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Optional<?> optional) {
            write(json, optional.orElse(null));
        } else if (value instanceof OptionalDouble optional) {
            write(json, optional.isPresent() ? optional.getAsDouble() : null);
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            json.writeString(value.toString());
        }
    }
}
