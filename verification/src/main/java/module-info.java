/** Proves or refutes kernels. The law kit also needs jqwik or JUnit 5, and its assertions AssertJ. */
module dev.gramian.verification {
    requires transitive dev.gramian.kernels;
    requires hipparchus.core;
    // Not transitive, so that a module that uses only the verifier compiles without them.
    requires static net.jqwik.api;
    requires static org.junit.jupiter.api;
    requires static org.assertj.core;

    exports dev.gramian.verification;
    exports dev.gramian.verification.laws;

    // jqwik calls the laws and their hooks by reflection.
    opens dev.gramian.verification.laws;
}
