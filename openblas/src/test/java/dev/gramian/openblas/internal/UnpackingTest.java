package dev.gramian.openblas.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.execution.Execution;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Where the library unpacks for a user with no passwd entry, whose name and home Java gives as "?". */
@DisabledOnOs(OS.WINDOWS)
class UnpackingTest {
    @TempDir
    Path working;

    @TempDir
    Path temporary;

    static final class Program {
        public static void main(String[] arguments) {
            System.out.print(Execution.defaults().engine().name());
        }
    }

    private void load(Path home) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Duser.name=?",
                "-Duser.home=?",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Program.class.getName());
        builder.environment().put("HOME", home.toString());
        Process process =
                builder.directory(working.toFile()).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).endsWith("OPENBLAS");
        assertThat(process.waitFor()).isZero();
        assertThat(working).isEmptyDirectory();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void underHome(@TempDir Path home) throws Exception {
        load(home);
        assertThat(home.resolve(".javacpp/cache")).isNotEmptyDirectory();
    }

    @Test
    void withNoHomeInAFolderThatIsRemoved() throws Exception {
        load(working.resolve("missing"));
    }
}
