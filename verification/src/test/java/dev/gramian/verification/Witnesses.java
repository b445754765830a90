package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.Similarity;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** Recomputes witnesses without the library. */
public final class Witnesses {
    private Witnesses() {}

    /** Recomputes a witness from the similarity's values, exactly. */
    public static <T> void assertHolds(Similarity<T> similarity, Verdict<T> verdict) {
        assertThat(verdict.status()).as("%s", verdict).isEqualTo(Verdict.Status.REFUTED);
        Witness<T> witness = verdict.witness().orElseThrow();
        List<T> points = witness.points();
        double[] u = witness.weights();
        BigDecimal[] exact = Arrays.stream(u).mapToObj(BigDecimal::new).toArray(BigDecimal[]::new);
        BigDecimal form = BigDecimal.ZERO;
        for (int i = 0; i < u.length; i++) {
            for (int j = 0; j < u.length; j++) {
                double value = similarity.apply(points.get(i), points.get(j));
                form = value == 0 ? form : form.add(new BigDecimal(value).multiply(exact[i].multiply(exact[j])));
            }
        }
        assertThat(form.doubleValue()).isNegative().isEqualTo(witness.value());
    }
}
