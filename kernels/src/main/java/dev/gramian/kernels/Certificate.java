package dev.gramian.kernels;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.kernels.internal.proof.CertificateData;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A written proof that a kernel is valid, or that it isn't, which can be checked with no search. A verdict gives one. It
 * is immutable, and prints as a proof for a reader.
 *
 * <p>One that was read from elsewhere is only a claim until {@link #fault} finds nothing.
 */
public final class Certificate {
    private final CertificateData data;

    private Certificate(CertificateData data) {
        this.data = data;
    }

    /**
     * {@return the certificate that some data describes, which isn't checked yet}
     *
     * @param map what {@link #toMap} gave, or a JSON library has read
     * @throws InvalidInputException if an entry is missing or of the wrong kind
     */
    public static Certificate fromMap(Map<?, ?> map) {
        return new Certificate(CertificateData.fromMap(map));
    }

    /** {@return a copy of it as maps, lists, texts and whole numbers, which any JSON library can write} */
    public Map<String, Object> toMap() {
        return data.toMap();
    }

    /** {@return the expression of the kernel that it is about} */
    public String kernel() {
        return data.claim().kernel();
    }

    /** {@return what it says of the kernel, such as {@code not positive semi-definite on vectors of 4 dimensions}} */
    public String claim() {
        return data.claim().toString();
    }

    /** {@return why it doesn't hold, or nothing if every step holds and they show the claim} */
    public Optional<String> fault() {
        return fault(Kernels.catalogue());
    }

    /**
     * {@return the same, for a kernel whose text has other names than Gramian's own}
     *
     * @param catalogue the names
     */
    public Optional<String> fault(Catalogue catalogue) {
        try {
            data.check(catalogue);
            return Optional.empty();
        } catch (Undecided e) {
            return Optional.of(e.getMessage() + ".");
        } catch (InvalidInputException e) {
            return Optional.of("its kernel is refused. " + e.getMessage());
        }
    }

    /** {@return the steps, numbered, each with its finding and its theorem} */
    @Override
    public String toString() {
        return IntStream.range(0, data.steps().size())
                .mapToObj(k -> data.steps().get(k).describe(k + 1))
                .collect(Collectors.joining("\n"));
    }
}
