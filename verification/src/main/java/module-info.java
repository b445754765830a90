/** Proves or refutes kernels. The law kit also needs jqwik or JUnit 5, and its assertions AssertJ. */
module dev.gramian.verification {
    requires transitive dev.gramian.kernels;
    requires hipparchus.core;
    // Not transitive, so that a module that uses only the verifier compiles without them.
    requires static net.jqwik.api;
    requires static org.assertj.core;
    // JUnit is not named here: Surefire would move its API to a user's module path and leave its engine on the class
    // path, and the two can't run apart. DynamicLaws reads it at run time.

    exports dev.gramian.verification;
    exports dev.gramian.verification.laws;

    // jqwik calls the laws and their hooks by reflection.
    opens dev.gramian.verification.laws;
}
