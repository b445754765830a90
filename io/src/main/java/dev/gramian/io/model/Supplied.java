package dev.gramian.io.model;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** What a store knows besides the file: names of kernels, parts that exist only as code, and types of value. */
record Supplied(Catalogue catalogue, Map<String, Object> parts, List<Codec<?>> codecs) {
    Supplied with(String name, Object part) {
        Map<String, Object> more = new TreeMap<>(parts);
        more.put(Objects.requireNonNull(name, "name"), part);
        return new Supplied(catalogue, more, codecs);
    }

    Optional<String> nameOf(Object part) {
        return parts.entrySet().stream()
                .filter(entry -> entry.getValue() == part)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    Codec<?> codecFor(List<?> values) {
        return codecs.stream()
                .filter(codec -> values.stream().allMatch(codec.type()::isInstance))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("A value of "
                        + values.get(0).getClass() + " can't be saved. Give the store a codec for it, by withCodec."));
    }
}
