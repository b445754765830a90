package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Example;

/** No law goes missing between the kit and the tests that run it by hand. */
class ClaimTest {
    interface LaterLaws {
        @Example
        default void addedLater() {
            throw new AssertionError("the later law ran");
        }
    }

    interface StrongerLaws extends LaterLaws {}

    @Example
    void aLawThatNothingListsIsRun() {
        assertThatThrownBy(() -> Laws.run(StrongerLaws.class, new StrongerLaws() {}, "k"))
                .hasMessageContaining("the later law ran");
    }

    @Example
    void aLostCapabilityFails() {
        assertThatThrownBy(new Claim<double[]>((x, z) -> x[0] * z[0], Generators.vectors(2), 0, 1)::holdsExcept)
                .hasMessageContainingAll(
                        "explicitMapEqualsKernel", "gradientEqualsFiniteDifferences", "textRoundTrips", "\"KernelLaws");
    }
}
