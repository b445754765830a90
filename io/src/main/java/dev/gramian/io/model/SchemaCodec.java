package dev.gramian.io.model;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.io.DateOrder;
import dev.gramian.io.Schema;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.Locale;

/** A schema's entries in a model file. */
final class SchemaCodec {
    /** How cells are written. It is a kind of its own, so that a release that would ignore it refuses the file. */
    private record SavedConventions(Archive entries) {}

    private SchemaCodec() {}

    static void register() {
        Kinds.register("conventions", SavedConventions.class, SavedConventions::entries, SavedConventions::new);
    }

    static void write(Schema schema, Archive root) {
        root.put("columns", schema.variables());
        if (!schema.ranges().isEmpty()) {
            root.put("ranges", schema.ranges().toArray(new double[0][]));
        }
        Archive conventions = new Archive();
        schema.missingWords().ifPresent(words -> conventions.put("missing", words));
        schema.dateOrder().ifPresent(order -> conventions.put("dateOrder", order.toString()));
        if (!conventions.entries().isEmpty()) {
            root.put("conventions", new SavedConventions(conventions));
        }
    }

    static Schema read(Archive root) {
        Schema schema = Schema.of(root.list("columns", Variable.class));
        schema = root.has("ranges") ? schema.withRanges(List.of(root.matrix("ranges"))) : schema;
        Archive conventions =
                root.has("conventions") ? root.get("conventions", SavedConventions.class).entries : new Archive();
        schema = conventions.has("missing")
                ? schema.withMissingWords(conventions.list("missing", String.class))
                : schema;
        return conventions.has("dateOrder")
                ? schema.withDateOrder(DateOrder.valueOf(
                        conventions.text("dateOrder").toUpperCase(Locale.ROOT).replace('-', '_')))
                : schema;
    }
}
