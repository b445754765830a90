package dev.gramian.machines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.PipelineRegressor;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.Ridge;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputSpaceTest {
    /** More rows than one block holds, so that the last is met in a later block. */
    private static final List<double[]> ROWS =
            IntStream.range(0, 300).mapToObj(i -> new double[] {i}).toList();

    private static final double[] TARGETS =
            ROWS.stream().mapToDouble(x -> x[0] % 7).toArray();

    // A Gaussian with sigma 1 is 1% of its peak at the distance sqrt(2 ln 100) = 3.035.
    private static final List<double[]> QUERIES = Stream.of(-3.04, -3.03, 150.5, 302.03, 302.04)
            .map(x -> new double[] {x})
            .toList();

    @Test
    void aRowIsFarWhereTheKernelHasFadedAgainstEveryKeptRow() {
        Kernel<double[]> kernel = Kernels.gaussian(1).scale(50);
        for (Regressor<double[]> model : List.of(
                Ridge.of(kernel).withLambda(1).fit(ROWS, TARGETS),
                Ridge.of(Nystroem.of(kernel, ROWS).featureMap()).withLambda(1).fit(ROWS, TARGETS),
                NearestNeighbors.of(kernel).fit(ROWS, TARGETS))) {
            assertThat(model.inputSpace().kernel().orElseThrow()).hasToString("50*gaussian(sigma=1)");
            assertThat(model.inputSpace().farRows(QUERIES, Execution.defaults()).stream())
                    .containsExactly(0, 4);
            assertThatThrownBy(() -> model.inputSpace().farRows(List.of("text"), Execution.defaults()))
                    .hasMessageContaining("of type double[]");
        }
    }

    @Test
    void noRowIsFarUnderAKernelThatDoesNotFade() {
        InputSpace space =
                Ridge.of(Kernels.linear()).withLambda(1).fit(ROWS, TARGETS).inputSpace();
        assertThat(space.farRows(List.of(new double[] {0}, new double[] {1e9}), Execution.defaults()).stream())
                .isEmpty();
    }

    @Test
    void aPipelineKnowsItsRawRowsOnlyIfThePreparationIsKnown() {
        Regressor<double[]> model = Ridge.of(Kernels.linear()).withLambda(1).fit(ROWS, TARGETS);
        assertThat(PipelineRegressor.of(Standardizer.fit(ROWS), model)
                        .inputSpace()
                        .type())
                .contains(double[].class);
        assertThat(PipelineRegressor.of(Function.identity(), model).inputSpace().type())
                .contains(double[].class);
        assertThat(PipelineRegressor.of((String text) -> new double[1], model)
                        .inputSpace()
                        .type())
                .isEmpty();
    }
}
