package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.cli.console.Wording;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The library recommends its own settings, and the command its flags. */
class RemediesTest {
    static Stream<Arguments> faults() {
        String names = IntStream.range(0, 30).mapToObj(i -> "name" + i + ",1\n").collect(Collectors.joining());
        return Stream.of(
                Arguments.of("x,y\n1,1\n2,1\nabc,2\n", "--categorical"),
                Arguments.of("x,y\n5%,1\n7%,2\n", "--decimal"),
                Arguments.of("x;y\n1,234;1\n", "--decimal"),
                Arguments.of("x,x\n1,2\n", "--no-header"),
                Arguments.of("north,7\nsouth,9\n", "--header or --no-header"),
                Arguments.of("x,y\n1,2\n3,4\n5,6,7\n", "--delimiter"),
                Arguments.of("x,y\n1,2\n3,4\n5,6,7\n", "--skip-lines"),
                Arguments.of("x\n1,5\n2,5\n", "--delimiter ';'"),
                Arguments.of("x,y\n1,2\n\0,4\n", "--encoding"),
                Arguments.of("x,y\n,2\n,4\n", "--ignore"),
                Arguments.of("x,y\n" + names, "--ignore"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void eachNamesWhatItsUserCanSet(String text, String flag) {
        Run run = Run.withInput(text, "gram", "-", "--kernel", "linear");
        run.assertRefused("(" + flag + ")");
        assertThat(run.err()).doesNotContain("TableFormat", "Schema");
        assertThatThrownBy(() -> {
                    Table table = Table.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "t");
                    Schema.infer(table, table.columnNames()).rows(table);
                })
                .message()
                .containsAnyOf("TableFormat.with", "Schema.infer")
                .doesNotContain("--");
    }

    @Test
    void moreMemoryComesFromJavaOpts() {
        assertThat(Wording.withFlags("Give Java more memory with -Xmx, or use fewer rows."))
                .isEqualTo("Give Java more memory, as with JAVA_OPTS=-Xmx8g, or use fewer rows.");
    }
}
