package dev.gramian.core.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuggestionsTest {
    @ParameterizedTest
    @CsvSource({
        "sgima, sigma",
        "SIGMA, sigma",
        "rat, rational_quadratic",
        "ratonal_quadatc, rational_quadratic",
        "xxsigma, sigma",
        "gma, sigma",
        "mu, nu",
        "gamma, gamma"
    })
    void aNearNameIsOffered(String wrong, String right) {
        assertThat(Suggestions.offer(wrong, List.of("nu", "sigma", "gamma", "gammas", "rational_quadratic")))
                .isEqualTo("Did you mean '" + right + "'?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "ra", "xxxsigma", "sxxxa"})
    void otherwiseTheChoicesAreListed(String wrong) {
        assertThat(Suggestions.offer(wrong, List.of("sigma", "rational")))
                .isEqualTo("The choices are sigma, rational.");
    }

    @Test
    void aLongListIsCutShort() {
        List<String> letters =
                "abcdefghijklmn".chars().mapToObj(Character::toString).toList();

        assertThat(Suggestions.offer("?", letters)).endsWith("k, l and 2 more.");
        assertThat(Suggestions.offer("?", letters.subList(0, 12))).endsWith("k, l.");
        assertThat(Suggestions.offer("?", List.of())).isEqualTo("There are none.");
    }
}
