package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gramian.io.internal.TextType;
import dev.gramian.verification.Verifier;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerifyCommandTest {
    @Test
    void aWitnessCanBeRecomputedFromTheJson() {
        Run run = Run.of("verify", "gaussian(sigma=1) - gaussian(sigma=2)", "--dim", "2", "--json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().get("verdict").asText()).isEqualTo("refuted");
        JsonNode witness = run.json().get("witness");
        JsonNode points = witness.get("points");
        assertThat(points.size()).isBetween(2, 3);
        double form = 0;
        for (int i = 0; i < points.size(); i++) {
            for (int j = 0; j < points.size(); j++) {
                double r = Math.hypot(
                        points.get(i).get(0).asDouble() - points.get(j).get(0).asDouble(),
                        points.get(i).get(1).asDouble() - points.get(j).get(1).asDouble());
                form += witness.get("weights").get(i).asDouble()
                        * witness.get("weights").get(j).asDouble()
                        * (Math.exp(-r * r / 2) - Math.exp(-r * r / 8));
            }
        }
        assertThat(witness.get("value").asDouble()).isNegative().isCloseTo(form, within(1e-14));
    }

    @Test
    void aProofAndAnEmptySearchBothExitWithZero() {
        Run proved = Run.of("verify", "2*gaussian(sigma=1) + linear");
        assertThat(proved.status()).isZero();
        assertThat(proved.out()).startsWith("Proved").contains("a sum of kernels");
        Run unrefuted = Run.of("verify", "2*assume(linear) - assume(linear)", "--dim", "1");
        assertThat(unrefuted.status()).isZero();
        assertThat(unrefuted.out()).startsWith("Unrefuted").contains("not a proof", "Tried");
    }

    @Test
    void anExpressionMayStartWithAMinusSign() {
        assertThat(Run.of("verify", "-linear").status()).isEqualTo(1);
        assertThat(Run.of("verify", "-1", "--conditional", "--dim", "1").status())
                .isZero();
    }

    @Test
    void aWitnessFromDataConsistsOfItsRows() {
        Run run = Run.withInput("x,y\n5,a\n7,b\n", "verify", "linear - 1", "--data", "-", "--ignore", "y", "--json");
        assertThat(run.json().get("witness").get("points")).hasToString("[[5.0],[7.0]]");
    }

    @Test
    void badUsageIsRefused() {
        Run.of("verify", "gausian(sigma=1)").assertRefused("Did you mean 'gaussian'?", "^");
        Run.of("verify", "linear", "--dim", "0").assertRefused("dimension");
        Run.of("verify", "on(linear, 3)", "--dim", "2").assertRefused("column 3");
        Run.of("verify", "linear", "--dimm", "2").assertRefused("--dimm");
        Run.of().assertRefused("Usage");
        for (String command : List.of("verify", "gram", "train")) {
            assertThat(Run.of(command, "--help").out()).contains("Example:", "gramian " + command);
        }
    }

    @Test
    void everyTypeOfTextCanBeVerified() {
        assertThat(TextType.all())
                .isNotEmpty()
                .allSatisfy(text -> assertThat(isRefuted(text.type())).isTrue());
    }

    private static <T> boolean isRefuted(Class<T> type) {
        return Verifier.overAll(type).check((x, z) -> -1).isRefuted();
    }
}
