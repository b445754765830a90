package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import java.util.List;

/**
 * All that an on-line hypernetwork held at one moment, including the rows that it remembered. Save it like any model, and
 * go on from it with {@link OnlineHypernet#resume} or {@link OnlineHypernetRegressor#resume}. It makes no predictions
 * itself, and is immutable.
 */
public final class StreamCheckpoint implements Model {
    /** Empty for a stream of numbers. */
    private final List<?> classes;

    private final Archive memory;

    StreamCheckpoint(List<?> classes, StreamMemory<?> memory) {
        this.classes = classes;
        this.memory = memory.store();
    }

    /** Returns a model as the checkpoint of a stream of the wanted kind. */
    static StreamCheckpoint of(Model model, boolean ofClasses) {
        if (model instanceof StreamCheckpoint checkpoint && checkpoint.classes.isEmpty() != ofClasses) {
            return checkpoint;
        }
        throw new InvalidInputException("A stream of " + (ofClasses ? "classes" : "numbers")
                + " can go on only from its checkpoint(), but this is: " + Values.brief(model.toString()));
    }

    <L> List<L> classes(Class<L> labelType) {
        for (Object label : classes) {
            if (!labelType.isInstance(label)) {
                throw new InvalidInputException("The stream's labels are of type "
                        + label.getClass().getSimpleName() + ", not " + labelType.getSimpleName() + ".");
            }
        }
        return classes.stream().map(labelType::cast).toList();
    }

    <M extends Model> StreamMemory<M> memory(Execution execution) {
        return StreamMemory.restore(memory, execution);
    }

    /** {@return the evidence of the model that the stream had last learned} */
    @Override
    public Evidence evidence() {
        return memory.has("model") ? memory.<Model>part("model").evidence() : Evidence.of(true, 0, 0);
    }

    @Override
    public InputSpace inputSpace() {
        return InputSpace.of(double[].class);
    }

    @Override
    public String toString() {
        return "Checkpoint of a stream of " + (classes.isEmpty() ? "numbers" : "classes") + ", after "
                + Numbers.count(memory(Workspace.PLAIN).rowsSeen(), "row");
    }

    static {
        Kinds.register("streamCheckpoint", StreamCheckpoint.class, StreamCheckpoint::store, StreamCheckpoint::restore);
    }

    private Archive store() {
        Archive archive = new Archive().put("memory", memory);
        return classes.isEmpty() ? archive : archive.put("classes", new Archive.Values<>(classes));
    }

    private static StreamCheckpoint restore(Archive archive) {
        return new StreamCheckpoint(
                archive.has("classes") ? archive.values("classes") : List.of(),
                StreamMemory.restore(archive.part("memory"), Workspace.PLAIN));
    }
}
