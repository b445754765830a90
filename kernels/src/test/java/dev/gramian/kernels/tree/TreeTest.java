package dev.gramian.kernels.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.error.ExpressionException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeTest {
    @Test
    void treesAreEqualWhenTheirShapesAndLabelsAre() {
        Tree tree = Tree.of("A", List.of(Tree.parse("(B a)"), Tree.parse("b")));

        assertThat(Tree.parse("( (A (B a) b) )"))
                .isEqualTo(tree)
                .hasSameHashCodeAs(tree)
                .isNotEqualTo(Tree.parse("(A (B a b))"));
        // These labels share a hash code.
        assertThat(Tree.parse("(Aa x)")).isNotEqualTo(Tree.parse("(BB x)"));
    }

    @ParameterizedTest
    @CsvSource({"(A ((B b))), 3", "((A a) (B b)), 0", "'  )', 2", "(A (B b, 3"})
    void aFaultyBracketIsPointedAt(String text, int position) {
        assertThatThrownBy(() -> Tree.parse(text))
                .isInstanceOfSatisfying(
                        ExpressionException.class, e -> assertThat(e.position()).isEqualTo(position));
    }
}
