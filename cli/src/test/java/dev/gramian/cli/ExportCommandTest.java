package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    private static final String ROWS = "a,b,y\n0,1,3\n1,0,3\n5,4,-1\n4,6,-1\n";

    @TempDir
    Path folder;

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void anUnscaledModelGoesToLibsvmAndComesBack() {
        Run.withInput(ROWS, "train", "-", "--label", "y", "--scale", "none", "-o", file("m"));
        assertThat(Run.of("export", file("m"), "--format", "libsvm", "-o", file("svm"))
                        .out())
                .contains("1:a, 2:b");
        assertThat(Run.withInput("0 2:1\n0 1:5 2:4\n", "predict", file("svm"), "-")
                        .out())
                .isEqualTo("prediction\n3\n-1\n");
        assertThat(Run.of("explain", file("svm")).out()).contains("gaussian(gamma=");
        assertThat(Run.of("export", file("svm"), "--format", "onnx", "-o", file("onnx"), "--json")
                        .json()
                        .get("classes"))
                .hasSize(2);
    }

    @Test
    void aRefusalLeavesTheEarlierFile() throws IOException {
        Run.withInput(ROWS, "train", "-", "--label", "y", "--kernel", "cauchy", "-o", file("m"));
        Path earlier = Files.writeString(folder.resolve("out"), "earlier");
        Run.of("export", file("m"), "--format", "libsvm", "-o", file("out")).assertRefused("scaling", "--scale none");
        Run.of("export", file("m"), "--format", "onnx", "-o", file("out")).assertRefused("the kernel cauchy");
        Run.of("export", file("m"), "--format", "onnx").assertRefused("-o");
        assertThat(earlier).hasContent("earlier");
    }
}
