package org.example.meetings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.machines.Model;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.verification.Verifier;
import dev.gramian.verification.laws.KernelAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;

class MeetingTest {
    private static final List<Meeting> MEETINGS = IntStream.range(0, 60)
            .mapToObj(i -> new Meeting(8 + i / 7.0, 9 + i / 7.0 + i % 3))
            .toList();
    private static final Meeting LUNCH = new Meeting(11.5, 13.5);

    private static ModelFile reloaded(Model model) {
        Path file = Path.of("target/model.gramian");
        Meeting.STORE.save(model, file);
        return Meeting.STORE.load(file);
    }

    @Example
    void gramianIsOnThePathThatIsMeant() {
        assertThat(Kernel.class.getModule().isNamed()).isEqualTo(Boolean.getBoolean("named"));
    }

    @Example
    void touchingIsNoKernel() {
        Similarity<Meeting> touches = (a, b) -> a.overlap(b) > 0 ? 1 : 0;
        KernelAssertions.assertThat(Verifier.overSample(MEETINGS).check(touches))
                .isRefutedOnAtMost(3);
    }

    @Example
    void anSvmLearnsAndReloads() {
        List<String> kinds = MEETINGS.stream()
                .map(m -> m.overlap(new Meeting(12, 13)) > 0 ? "lunch" : "other")
                .toList();
        SvmModel<Meeting, String> svm = Svm.of(Meeting.KERNEL).fit(MEETINGS, kinds);
        assertThat(svm.predictAll(List.of(LUNCH, new Meeting(15, 16)))).containsExactly("lunch", "other");
        assertThat(reloaded(svm).classifier(Meeting.class, String.class).scores(LUNCH))
                .containsExactly(svm.scores(LUNCH));
    }

    @Example
    void aProcessTunesAndReloads() {
        double[] starts = MEETINGS.stream().mapToDouble(Meeting::start).toArray();
        GaussianProcessModel<Meeting> process = GaussianProcess.of(Meeting.KERNEL.scale(1))
                .withTuning(Tuning.defaults())
                .fit(MEETINGS, starts);
        assertThat(process.kernel().hyperparameters().get("apart.width")).isNotEqualTo(2);
        assertThat(process.predict(LUNCH)).isCloseTo(11.5, within(0.2));

        ProbabilisticRegressor<Meeting> loaded =
                (ProbabilisticRegressor<Meeting>) reloaded(process).regressor(Meeting.class);
        assertThat(loaded.predict(LUNCH)).isEqualTo(process.predict(LUNCH));
        assertThat(loaded.variance(LUNCH)).isEqualTo(process.variance(LUNCH));
    }

    /** Loading reaches into each module that has a kind of part, so this shows that all of them are open to it. */
    @Example
    void everyKindOfModelOpens() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("models")))) {
            assertThat(files.filter(file -> file.toString().endsWith(".gramian")
                            && !file.toString().contains("-own-")))
                    .hasSizeGreaterThan(25)
                    .allSatisfy(file -> assertThat(ModelStore.defaults()
                                    .load(file)
                                    .model()
                                    .evidence()
                                    .converged())
                            .isTrue());
        }
    }
}
