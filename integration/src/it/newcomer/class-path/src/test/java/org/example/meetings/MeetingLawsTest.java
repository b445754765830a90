package org.example.meetings;

import dev.gramian.core.Similarity;
import dev.gramian.verification.laws.KernelLaws;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

class MeetingLawsTest implements KernelLaws<Meeting> {
    @Override
    public Similarity<Meeting> subject() {
        return Meeting.KERNEL;
    }

    @Override
    public Arbitrary<Meeting> inputs() {
        return Arbitraries.doubles().between(0, 8).tuple2().map(t -> new Meeting(t.get1(), t.get1() + t.get2()));
    }
}
