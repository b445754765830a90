package dev.gramian.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.components.KernelPcaModel;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.ridge.LeastSquares;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.svm.Svm;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Kernels, maps and types that exist only as code. */
class OwnCodeTest {
    private record Stick(double length, double width) {}

    private static final List<Stick> STICKS = IntStream.range(0, 14)
            .mapToObj(i -> new Stick(1 + i * 0.37, i * 5 % 7))
            .toList();
    private static final double[] Y =
            STICKS.stream().mapToDouble(s -> Math.sin(s.length) + s.width / 3).toArray();
    private static final Stick QUERY = new Stick(2.5, 2.5);
    private static final ModelStore TYPED = storeWith(Double::toString);

    private static final Kernel<Stick> SHORTER = Kernel.assume("shorter", (a, b) -> Math.min(a.length, b.length));
    private static final Kernel<Stick> LENGTHS = Kernels.gaussian(1).compose(s -> new double[] {s.length});
    private static final Kernel<Stick> WIDTHS = Kernels.gaussian(1).compose(s -> new double[] {s.width});
    private static final FeatureMap<Stick> MAP =
            FeatureMap.of(List.of("length", "width"), s -> new double[] {s.length, s.width});

    private static ModelStore storeWith(DoubleFunction<String> spelling) {
        return ModelStore.defaults()
                .withCodec("stick", Stick.class, s -> spelling.apply(s.length) + " " + s.width, text -> {
                    String[] parts = text.split(" ", -1);
                    return new Stick(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
                });
    }

    private static Kernel<Stick> decay(ToDoubleFunction<Stick> size) {
        return Kernel.assume(
                "decay",
                CustomSimilarity.<Stick>of(
                                "decay",
                                (p, a, b) -> Math.exp(
                                        -Math.abs(size.applyAsDouble(a) - size.applyAsDouble(b)) / p.get("width")))
                        .withHyperparameter("width", 2)
                        .build());
    }

    private static byte[] bytes(ModelStore store, Model model) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        store.save(ModelFile.of(model), out);
        return out.toByteArray();
    }

    private static Regressor<Stick> load(ModelStore store, byte[] bytes) {
        return store.load(new ByteArrayInputStream(bytes), "m").regressor(Stick.class);
    }

    static Stream<Arguments> aTunedKernelReloadsFromItsUntunedParts() {
        Kernel<Stick> whole = LENGTHS.times(WIDTHS).plus(SHORTER);
        Kernel<Stick> along = decay(Stick::length);
        Kernel<Stick> across = decay(Stick::width);
        Similarity<Stick> bare = (a, b) -> a.width * b.width;
        return Stream.of(
                arguments(LENGTHS, TYPED.withKernel("lengths", LENGTHS)),
                arguments(whole, TYPED.withKernel("whole", whole)),
                arguments(
                        whole,
                        TYPED.withKernel("a", WIDTHS).withKernel("b", LENGTHS).withKernel("c", SHORTER)),
                arguments(along.plus(across), TYPED.withKernel("a", across).withKernel("b", along)),
                arguments(
                        Kernel.assume("twice less once", LENGTHS.scale(2).minus(LENGTHS.scale(1e-9))),
                        TYPED.withKernel("lengths", LENGTHS)),
                arguments(Kernel.assume("widths", bare), TYPED.withKernel("bare", bare)),
                arguments(Kernels.gaussian(1, InnerProductSpace.of(MAP.kernel())), TYPED.withFeatureMap("map", MAP)));
    }

    @ParameterizedTest
    @MethodSource
    void aTunedKernelReloadsFromItsUntunedParts(Kernel<Stick> kernel, ModelStore store) {
        GaussianProcessModel<Stick> process = GaussianProcess.of(kernel.scale(1))
                .withTuning(Tuning.defaults())
                .fit(STICKS, Y);
        assertThat(process.kernel().hyperparameters())
                .isNotEqualTo(kernel.scale(1).hyperparameters());

        GaussianProcessModel<Stick> loaded = (GaussianProcessModel<Stick>) load(store, bytes(store, process));
        assertThat(loaded.predict(QUERY)).isEqualTo(process.predict(QUERY));
        assertThat(loaded.variance(QUERY)).isEqualTo(process.variance(QUERY));
        assertThat(loaded.kernel().hyperparameters()).isEqualTo(process.kernel().hyperparameters());
        assertThat(loaded.kernel().derivation())
                .hasToString(process.kernel().derivation().toString());
    }

    @Test
    void whatIsMissingOrChangedIsNamed() {
        Model model = Ridge.of(SHORTER).fit(STICKS, Y);
        assertThatThrownBy(() -> bytes(TYPED, model)).hasMessageContainingAll("shorter", "withKernel");
        assertThatThrownBy(() -> bytes(TYPED, Ridge.of(decay(Stick::length)).fit(STICKS, Y)))
                .hasMessageContainingAll("decay(width=2)", "withKernel");
        assertThatThrownBy(() -> bytes(ModelStore.defaults().withKernel("mine", SHORTER), model))
                .hasMessageContaining("withCodec");
        // Other code that prints alike is not taken for this.
        assertThatThrownBy(() -> bytes(
                        TYPED.withKernel("other", WIDTHS), Ridge.of(LENGTHS).fit(STICKS, Y)))
                .hasMessageContaining("only as code");

        byte[] saved = bytes(TYPED.withKernel("mine", SHORTER), model);
        assertThatThrownBy(() -> load(TYPED, saved)).hasMessageContaining("needs the kernel 'mine'");
        Similarity<Stick> unassumed = (a, b) -> Math.min(a.length, b.length);
        Kernel<Stick> offOnOneRow = SHORTER.weighted(stick -> stick.equals(STICKS.get(5)) ? 2 : 1);
        for (Similarity<?> other : List.of(SHORTER.scale(1.001), offOnOneRow, unassumed, Kernels.spectrum(2))) {
            assertThatThrownBy(() -> load(TYPED.withKernel("mine", other), saved))
                    .hasMessageContaining("another kernel");
        }
    }

    @Test
    void aCodecThatLosesAnythingIsRefusedAtTheSave() {
        ModelStore lossy = storeWith(length -> Double.toString(length == STICKS.get(5).length ? 0.5 : length));
        assertThatThrownBy(() -> bytes(
                        lossy.withKernel("mine", SHORTER), Ridge.of(SHORTER).fit(STICKS, Y)))
                .hasMessageContainingAll("The codec 'stick' doesn't read back", "length=0.5");
        // What the kernel doesn't look at may be lost.
        RidgeModel<Stick> onWidths = Ridge.of(WIDTHS).fit(STICKS, Y);
        ModelStore store = lossy.withKernel("widths", WIDTHS);
        assertThat(load(store, bytes(store, onWidths)).predict(QUERY)).isEqualTo(onWidths.predict(QUERY));

        Model byUnit = Svm.of(WIDTHS).fit(STICKS.subList(0, 2), List.of(TimeUnit.DAYS, TimeUnit.HOURS));
        assertThatThrownBy(() -> bytes(
                        store.withCodec("unit", TimeUnit.class, unit -> unit.name() + "!", TimeUnit::valueOf), byUnit))
                .hasMessageContaining("The codec 'unit' doesn't read back HOURS");
    }

    @Test
    @SuppressWarnings("unchecked")
    void theSameValuesFromOtherCodeGiveTheSameComponents() {
        Kernel<Stick> composed = Kernels.linear().compose(s -> new double[] {s.length, s.width});
        KernelPcaModel<Stick> pca = KernelPca.of(composed, 2).fit(STICKS);
        byte[] saved = bytes(TYPED.withKernel("k", composed), pca);
        Kernel<Stick> written = Kernel.assume("dot", (a, b) -> a.length * b.length + a.width * b.width);
        Model loaded = TYPED.withKernel("k", written)
                .load(new ByteArrayInputStream(saved), "m")
                .model();
        assertThat(((KernelPcaModel<Stick>) loaded).transform(QUERY))
                .containsExactly(pca.transform(QUERY), within(1e-10));
    }

    @Test
    void namingACatalogueKernelBindsNoFileToThatName() {
        Model model =
                Ridge.of(Kernels.gaussian(3)).fit(List.of(new double[] {1}, new double[] {2}), new double[] {0, 1});
        assertThat(bytes(ModelStore.defaults().withKernel("g", Kernels.gaussian(1)), model))
                .isEqualTo(bytes(ModelStore.defaults(), model));
    }

    @Test
    void anAssumedLambdaDoesNotPassForTheKernelOfItsName() {
        Similarity<double[]> named = CustomSimilarity.<double[]>of(
                        "cosine", (p, x, z) -> Kernels.cosine().apply(x, z))
                .build();
        for (Similarity<double[]> code :
                List.of(named, (x, z) -> Kernels.cosine().apply(x, z))) {
            Model model = Ridge.of(Kernel.assume("cosine", code))
                    .fit(List.of(new double[] {1, 2}, new double[] {2, 1}), new double[] {0, 1});
            assertThatThrownBy(() -> bytes(ModelStore.defaults(), model)).hasMessageContaining("only as code");
        }
    }

    @Test
    void aFeatureMapIsStoredByName() {
        FeatureMap<Stick> length = FeatureMap.of(List.of("length"), stick -> new double[] {stick.length});
        ModelStore store = ModelStore.defaults().withFeatureMap("map", length);
        byte[] saved = bytes(store, LeastSquares.of(length).fit(List.of(new Stick(2, 0)), new double[] {6}));
        assertThat(load(store, saved).predict(new Stick(5, 0))).isEqualTo(15);
        assertThatThrownBy(() -> load(TYPED, saved)).hasMessageContaining("withFeatureMap");
        assertThatThrownBy(() -> load(TYPED.withFeatureMap("map", MAP), saved)).hasMessageContaining("1 coordinate");
        FeatureMap<Stick> width = FeatureMap.of(List.of("width"), stick -> new double[] {stick.width});
        assertThatThrownBy(() -> load(TYPED.withFeatureMap("map", width), saved))
                .hasMessageContaining("other names");
    }
}
