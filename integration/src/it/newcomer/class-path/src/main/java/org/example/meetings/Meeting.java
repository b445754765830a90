package org.example.meetings;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.Kernel;
import dev.gramian.io.model.ModelStore;

/** A span of hours. */
record Meeting(double start, double end) {
    /** Falls with the hours that only one of two meetings covers. */
    static final Kernel<Meeting> KERNEL = Kernel.assume(
            "apart",
            CustomSimilarity.<Meeting>of("apart", (p, a, b) -> Math.exp(-a.apart(b) / p.get("width")))
                    .withHyperparameter("width", 2)
                    .build());

    static final ModelStore STORE = ModelStore.defaults()
            .withKernel("apart", KERNEL)
            .withCodec("meeting", Meeting.class, meeting -> meeting.start + " " + meeting.end, Meeting::parse);

    static Meeting parse(String text) {
        String[] hours = text.split(" ", -1);
        return new Meeting(Double.parseDouble(hours[0]), Double.parseDouble(hours[1]));
    }

    double overlap(Meeting other) {
        return Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
    }

    double apart(Meeting other) {
        return overlap(this) + other.overlap(other) - 2 * overlap(other);
    }
}
