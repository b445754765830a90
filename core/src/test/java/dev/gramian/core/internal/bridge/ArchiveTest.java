package dev.gramian.core.internal.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ArchiveTest {
    private final double[][] triangle = {{1}, {2, 3}};
    private final Archive archive = new Archive()
            .put("text", "a")
            .put("yes", true)
            .put("no", false)
            .put("count", 3)
            .put("doubles", new double[] {1.5})
            .put("ints", new int[] {4})
            .put("triangle", triangle)
            .put("square", new double[2][2])
            .put("table", new int[][] {{5}})
            .put("list", List.of("b"))
            .put("values", new Archive.Values<>(List.of('c')));

    @Test
    void givesBackWhatWasPut() {
        assertThat(archive.entries().keySet()).startsWith("text", "yes", "no").hasSize(11);
        assertThat(List.of(archive.has("text"), archive.has("other"), archive.flag("yes"), archive.flag("no")))
                .containsExactly(true, false, true, false);
        assertThat(List.<Object>of(
                        archive.text("text"),
                        archive.integer("count"),
                        archive.number("count"),
                        archive.doubles("doubles")[0],
                        archive.ints("ints")[0],
                        archive.intMatrix("table")[0][0]))
                .containsExactly("a", 3, 3.0, 1.5, 4, 5);
        assertThat(archive.list("list", String.class)).containsExactly("b");
        assertThat(archive.<Character>values("values")).containsExactly('c');
        assertThat(archive.triangle("triangle", 2)).isSameAs(triangle);
    }

    @Test
    void namesWhatIsMissingOrMisshapen() {
        assertThatThrownBy(() -> archive.text("other")).hasMessage("'other' is missing");
        assertThatThrownBy(() -> archive.triangle("triangle", 3))
                .hasMessage("the rows of triangle are of the wrong size");
        assertThatThrownBy(() -> archive.triangle("square", 2)).hasMessage("the rows of square are of the wrong size");
    }
}
